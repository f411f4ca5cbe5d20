export default {
  playAgain: "Play again",
  moves: "Moves",
  noMoves: "No moves were made.",
  yourSecret: "Your secret",
  entry: {
    yourGuess: "Your guess",
    position: (number: number) => `Position ${number}`,
    empty: "Empty",
    keypad: "Keypad",
    erase: "Erase",
    guess: "Guess",
    help: "Type, tap or pick from the lists.",
    notes: "Notes",
    markingHelp: "Press a key once to rule it out, twice if certain.",
    marks: {
      out: "ruled out",
      certain: "certain",
      none: "not marked",
    },
    accepted: (score: string) => `Guess accepted: ${score}`,
    scored: (number: number, guess: string, score: string) => `Move ${number}, ${guess}: ${score}.`,
  },
  proof: {
    fair: "Checked: the secret never changed",
    unfair: "The check failed: the secret doesn’t match",
    explanation:
      "Before your first move, the server gave a fingerprint of the secret. Your browser has now worked it out again, and has rechecked every score.",
    commitment: "Commitment, from the start",
    revealed: "Salt and secret, from the end",
    digest: "Their SHA-256, from this browser",
  },
};
