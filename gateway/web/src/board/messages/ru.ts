export default {
  playAgain: "Сыграть ещё",
  moves: "Ходы",
  noMoves: "Не сделано ни одного хода.",
  yourSecret: "Ваша загадка",
  entry: {
    yourGuess: "Ваша попытка",
    position: (number: number) => `Позиция ${number}`,
    empty: "Пусто",
    keypad: "Клавиатура",
    erase: "Стереть",
    guess: "Проверить",
    help: "Печатайте, нажимайте или выбирайте.",
    notes: "Заметки",
    markingHelp: "Одно нажатие — вычеркнуть, два — точно есть.",
    marks: {
      out: "вычеркнуто",
      certain: "точно есть",
      none: "без пометки",
    },
    accepted: (score: string) => `Ход принят: ${score}`,
    scored: (number: number, guess: string, score: string) => `Ход ${number}, ${guess}: ${score}.`,
  },
  proof: {
    fair: "Проверено: загаданное не менялось",
    unfair: "Проверка не пройдена: есть расхождение",
    explanation:
      "До вашего первого хода сервер выдал отпечаток загаданного. Теперь ваш браузер вычислил его заново и перепроверил каждый ответ.",
    commitment: "Отпечаток, выданный в начале",
    revealed: "Соль и ответ, раскрытые в конце",
    digest: "Их SHA-256 по расчёту браузера",
  },
};
