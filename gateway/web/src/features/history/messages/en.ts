export default {
  heading: "Game history",
  rating: "Rating",
  ratingHelp:
    "Games won, divided by the moves in all your finished games under these rules. Higher is better. Games you lose or leave count too, and a hint counts as a move.",
  won: "Games won",
  finished: "Games finished",
  totalMoves: "Total moves",
  average: "Moves per win",
  fewest: "Shortest win",
  inProgress: "You have a game in progress.",
  noneInProgress: "No game is in progress.",
  games: "Finished games",
};
