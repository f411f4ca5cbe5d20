import { GameState } from "../../../gen/bullscows/game/v1/game_pb.ts";
import { count } from "../../../i18n/bg/count.ts";
import type { Lookup } from "../../../i18n/phrases.ts";

export default {
  newTitle: "Нова игра",
  firstMove: "Тайната е избрана. Ваш ред е!",
  firstMoveNoZero: "Първата цифра не е 0. Ваш ред е!",
  movesLeft: (moves: number) => `Имате още ${count.moves(moves)}.`,
  hint: "Подсказка",
  hinted: (secrets: number) =>
    `Пробвайте това: още ${count.secrets(secrets)}. В рейтинга подсказката струва един ход.`,
  giveUp: "Предавам се",
  confirmGiveUp: {
    title: "Предавате ли се?",
    body: "Ще видите тайната. Направените ходове пак се броят в рейтинга ви.",
    action: "Предавам се",
  },
  confirmGiveUpDaily: {
    title: "Предавате ли се?",
    body: "Ще видите тайната, но втори опит няма, а серията ви ще прекъсне.",
    action: "Предавам се",
  },
  confirmGiveUpPuzzle: {
    title: "Предавате ли се?",
    body: "Втори опит няма и това ще се види в резултатите.",
    action: "Предавам се",
  },
  endings: {
    [GameState.WON]: "Победа!",
    [GameState.LOST]: "Ходовете свършиха",
    [GameState.GIVEN_UP]: "Предадохте се",
    [GameState.ABANDONED]: "Оставихте тази игра заради друга",
  } as Lookup,
  states: {
    [GameState.LOST]: "Без ходове",
    [GameState.GIVEN_UP]: "Предадена",
    [GameState.ABANDONED]: "Изоставена",
  } as Lookup,
  secretWas: "Тайната беше",
  solvedIn: (moves: number) => `Решена с ${count.moves(moves)}`,
  playRated: "Играй за рейтинг",
  share: "Сподели резултата",
  endedBySetter: "Загадката е затворена или резултатът ви е премахнат",
  keptBack: "Тайната и анализът ще се появят, когато загадката се затвори.",
  seeResults: "Към резултатите",
  tryMyCode: "Задай я на приятели",
  dare: "Познайте моя код",
  dareToBeat: (moves: number) => `Познайте моя код. Моят резултат: ${count.moves(moves)}`,
  seeStreak: "Вашата серия",
  noGames: "Още няма. Първата завършена игра ще се появи тук.",
  bullShort: "Бик: има го, на точното място",
  cowShort: "Крава: има го, но другаде",
};
