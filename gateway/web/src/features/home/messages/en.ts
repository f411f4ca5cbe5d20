import { count } from "../../../i18n/en/count.ts";

export default {
  hello: (name: string) => `Hello, ${name}!`,
  helloGuest: "Hello there!",
  ready: "A fresh secret is waiting for you.",
  inProgress: (rules: string, moves: number) =>
    `Your game is waiting: ${rules}, ${count.moves(moves)} so far.`,
  history: "View game history",
  yourTurn: "Duels waiting for you",
  friendPitch: "Send a link, and race for each other’s secret.",
  newPuzzlePitch: "One secret for a class or a chat, with live results.",
  puzzlesPitch: "Yours and those you played, or open one by its code.",
  computerPitch: "Three levels, from forgetful to merciless.",
  solvePitch: "You think of a number and do the scoring.",
  duelsPitch: "Find an opponent, see your duels, or join with a code.",
  leaderboardPitch: "Who needs the fewest moves?",
  variants: "Choose your own rules",
  practice: "Practice",
  practicePitch: "Unrated, with a coach at your side.",
  dailyPitch: "One secret for everybody, one attempt.",
  dailyUnfinished: "Today’s is still open.",
  dailyDone: "Done for today.",
  streakOf: (days: number) => `Streak: ${count.days(days)}.`,
  sampleWord: "FARM",
};
