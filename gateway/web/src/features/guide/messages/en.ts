export default {
  classic: "The classic game",
  more: [
    {
      title: "Entering a guess",
      body: "Type it, paste it, tap the keypad or open the list in each position. Enter sends it. A guess that breaks the rules, or that you have made before, costs nothing.",
    },
    {
      title: "Notes",
      body: "Switch Notes on, with its button or the full stop key. Press a key once to rule it out, twice if it is in the code, and again to clear it. For a note about one position, first pick the box under that position, or use ← and →. A right click marks a key at any time.",
    },
    {
      title: "Colours, pictograms and words",
      body: "They are scored just like digits. Where repeats are allowed, each symbol of the secret counts only once, and bulls are counted first.",
    },
    {
      title: "Duels",
      body: "A lot decides who starts. If the starter finds the secret first, the other player gets one last guess to earn a draw. Whoever lets the clock run out loses.",
    },
  ],
};
