import { GameState } from "../../../gen/bullscows/game/v1/game_pb.ts";
import type { Lookup } from "../../../i18n/phrases.ts";
import { count } from "../../../i18n/ru/count.ts";

export default {
  newTitle: "Новая игра",
  firstMove: "Загадано. Ваш ход!",
  firstMoveNoZero: "Первая цифра не 0. Ваш ход!",
  movesLeft: (moves: number) => `В запасе ${count.moves(moves)}.`,
  hint: "Подсказка",
  hinted: (secrets: number) =>
    `Попробуйте так: ещё ${count.secrets(secrets)}. В рейтинге подсказка стоит один ход.`,
  giveUp: "Сдаться",
  confirmGiveUp: {
    title: "Сдаться?",
    body: "Вы увидите ответ. Сделанные ходы всё равно пойдут в рейтинг.",
    action: "Сдаться",
  },
  confirmGiveUpDaily: {
    title: "Сдаться?",
    body: "Вы увидите ответ, но второй попытки не будет, а серия прервётся.",
    action: "Сдаться",
  },
  confirmGiveUpPuzzle: {
    title: "Сдаться?",
    body: "Второй попытки не будет, и это увидят в результатах.",
    action: "Сдаться",
  },
  endings: {
    [GameState.WON]: "Победа!",
    [GameState.LOST]: "Ходы закончились",
    [GameState.GIVEN_UP]: "Вы сдались",
    [GameState.ABANDONED]: "Вы оставили эту игру ради другой",
  } as Lookup,
  states: {
    [GameState.LOST]: "Ходы закончились",
    [GameState.GIVEN_UP]: "Вы сдались",
    [GameState.ABANDONED]: "Брошена",
  } as Lookup,
  secretWas: "Было загадано",
  solvedIn: (moves: number) => `Отгадано за ${count.moves(moves)}`,
  playRated: "Сыграть на рейтинг",
  share: "Поделиться результатом",
  endedBySetter: "Загадку закрыли или ваш результат удалили",
  keptBack: "Ответ и разбор появятся, когда загадка закроется.",
  seeResults: "К результатам",
  tryMyCode: "Загадать это друзьям",
  dare: "Отгадайте мой код",
  dareToBeat: (moves: number) => `Отгадайте мой код. Мой результат: ${count.moves(moves)}`,
  seeStreak: "Ваша серия",
  noGames: "Пока пусто. Первая законченная игра появится здесь.",
  bullShort: "Бык: есть, и на своём месте",
  cowShort: "Корова: есть, но не на месте",
};
