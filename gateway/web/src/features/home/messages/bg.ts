import { count } from "../../../i18n/bg/count.ts";

export default {
  hello: (name: string) => `Здравейте, ${name}!`,
  helloGuest: "Здравейте!",
  ready: "Нова загадка вече ви очаква.",
  inProgress: (rules: string, moves: number) =>
    `Чака ви започната игра: ${rules}, ${count.moves(moves)}.`,
  history: "История на игрите",
  yourTurn: "Дуели, които ви чакат",
  friendPitch: "Пратете връзка и вижте кой ще познае пръв.",
  newPuzzlePitch: "Една тайна за клас или чат, с резултати на живо.",
  puzzlesPitch: "Вашите и изиграните загадки, вход с код.",
  computerPitch: "Три нива: от разсеян до безмилостен.",
  solvePitch: "Вие намисляте число и броите биковете и кравите.",
  duelsPitch: "Търсене на съперник, вашите дуели и вход с код.",
  leaderboardPitch: "На кого му трябват най-малко ходове?",
  variants: "Изберете свои правила",
  practice: "Тренировка",
  practicePitch: "Без рейтинг и с подсказки.",
  dailyPitch: "Едно число за всички, една игра на ден.",
  dailyUnfinished: "Днешната още не е решена.",
  dailyDone: "Готово за днес.",
  streakOf: (days: number) => `Серия: ${count.days(days)}.`,
  sampleWord: "СЕЛО",
};
