import { count } from "../../../i18n/ru/count.ts";

export default {
  hello: (name: string) => `Привет, ${name}!`,
  helloGuest: "Привет!",
  ready: "Новая загадка уже ждёт вас.",
  inProgress: (rules: string, moves: number) =>
    `Вас ждёт начатая игра: ${rules}, ${count.moves(moves)}.`,
  history: "История игр",
  yourTurn: "Вас ждут в дуэлях",
  friendPitch: "Отправьте ссылку и узнайте, кто отгадает первым.",
  newPuzzlePitch: "Одна загадка для класса или чата, с живой таблицей.",
  puzzlesPitch: "Ваши и сыгранные загадки, вход по коду.",
  computerPitch: "Три уровня: от забывчивого до беспощадного.",
  solvePitch: "Вы загадываете число и считаете быков и коров.",
  duelsPitch: "Поиск соперника, ваши дуэли и вход по коду.",
  leaderboardPitch: "Кому нужно меньше всего ходов?",
  variants: "Выберите свои правила",
  practice: "Тренировка",
  practicePitch: "Без рейтинга и с подсказками.",
  dailyPitch: "Одно число для всех, одна игра в день.",
  dailyUnfinished: "Сегодняшняя ещё не разгадана.",
  dailyDone: "На сегодня всё.",
  streakOf: (days: number) => `Серия: ${count.days(days)}.`,
  sampleWord: "ЛУГА",
};
