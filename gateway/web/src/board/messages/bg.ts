export default {
  playAgain: "Играй отново",
  moves: "Ходове",
  noMoves: "Не е направен нито един ход.",
  yourSecret: "Вашата тайна",
  entry: {
    yourGuess: "Вашият опит",
    position: (number: number) => `Позиция ${number}`,
    empty: "Празно",
    keypad: "Клавиатура",
    erase: "Изтрий",
    guess: "Провери",
    help: "Пишете, натискайте или избирайте.",
    notes: "Бележки",
    markingHelp: "Едно натискане зачерква, две значат „сигурно“.",
    marks: {
      out: "зачеркнато",
      certain: "сигурно",
      none: "без бележка",
    },
    accepted: (score: string) => `Опитът е приет: ${score}`,
    scored: (number: number, guess: string, score: string) => `Ход ${number}, ${guess}: ${score}.`,
  },
  proof: {
    fair: "Проверено: тайната не е сменяна",
    unfair: "Проверката не мина: има разминаване",
    explanation:
      "Преди първия ви ход сървърът даде отпечатък на тайната. Сега браузърът ви го изчисли наново и провери всеки отговор.",
    commitment: "Отпечатък от началото",
    revealed: "Сол и тайна, разкрити накрая",
    digest: "Техният SHA-256 според браузъра",
  },
};
