export default {
  about:
    "Everybody gets the same four digits today. You have one attempt and no hints. Solve it each day to build a streak.",
  play: "Play today’s puzzle",
  continue: "Continue today’s puzzle",
  finishYesterday: "Finish yesterday’s puzzle",
  next: "Next puzzle:",
  streak: "Current streak",
  longest: "Longest streak",
  solved: "Solved",
  played: "Played",
  past: "Your puzzles",
};
