import { GameState } from "../../../gen/bullscows/game/v1/game_pb.ts";
import { count } from "../../../i18n/en/count.ts";
import type { Lookup } from "../../../i18n/phrases.ts";

export default {
  newTitle: "New game",
  firstMove: "The secret is set. Your move!",
  firstMoveNoZero: "The secret doesn’t start with 0. Your move!",
  movesLeft: (moves: number) => `${count.moves(moves)} left.`,
  hint: "Hint",
  hinted: (secrets: number) =>
    `Try this: ${count.secrets(secrets)} left. Your rating counts a hint as a move.`,
  giveUp: "Give up",
  confirmGiveUp: {
    title: "Give up this game?",
    body: "You will see the secret. The moves you made still count in your rating.",
    action: "Give up",
  },
  confirmGiveUpDaily: {
    title: "Give up this puzzle?",
    body: "You will see the secret, but there is no second attempt, and your streak ends.",
    action: "Give up",
  },
  confirmGiveUpPuzzle: {
    title: "Give up this puzzle?",
    body: "There is no second attempt, and the results will show it.",
    action: "Give up",
  },
  endings: {
    [GameState.WON]: "You won!",
    [GameState.LOST]: "Out of moves",
    [GameState.GIVEN_UP]: "You gave up",
    [GameState.ABANDONED]: "You left this game for another",
  } as Lookup,
  states: {
    [GameState.LOST]: "Out of moves",
    [GameState.GIVEN_UP]: "Given up",
    [GameState.ABANDONED]: "Abandoned",
  } as Lookup,
  secretWas: "The secret was",
  solvedIn: (moves: number) => `Solved in ${count.moves(moves)}`,
  playRated: "Play a rated game",
  share: "Share result",
  endedBySetter: "The puzzle closed, or your entry was removed",
  keptBack: "The secret and the review come when the puzzle closes.",
  seeResults: "See the results",
  tryMyCode: "Dare friends: try my code",
  dare: "Try my code",
  dareToBeat: (moves: number) => `Try my code: I needed ${count.moves(moves)}`,
  seeStreak: "Your streak",
  noGames: "None yet. The first one you finish will appear here.",
  bullShort: "Bull: right symbol, right place",
  cowShort: "Cow: right symbol, wrong place",
};
