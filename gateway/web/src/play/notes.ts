import { changeSheet, currentSheet, type Mark, type Marks } from "./sheet.ts";

/** A position in the code, from 0, or `undefined` for the code as a whole. */
export type Place = number | undefined;

function keyOf(symbol: string, place: Place): string {
  return place === undefined ? symbol : `${symbol}@${place}`;
}

export function markAt(marks: Marks, symbol: string, place: Place): Mark | undefined {
  return marks[keyOf(symbol, place)];
}

/** Steps a note from none to ruled out, to certain, and back. */
export function cycleMark(id: string, symbol: string, place: Place): void {
  const { marks } = currentSheet(id);
  const next = { none: "out", out: "certain", certain: undefined } as const;
  const mark = next[markAt(marks, symbol, place) ?? "none"];
  changeSheet(id, { marks: { ...marks, [keyOf(symbol, place)]: mark } });
}

/** The classes that draw all that the player has noted about a symbol that stands in a place. */
export function lookOf(marks: Marks, symbol: string, place: Place): string {
  if (marks[symbol] === "out") return "out";
  const here = place === undefined ? undefined : markAt(marks, symbol, place);
  if (here === "certain") return "placed";
  const isPresent = Object.entries(marks).some(
    ([key, mark]) => key[0] === symbol && mark === "certain",
  );
  return `${isPresent ? "present" : ""} ${here ? "not-here" : ""}`;
}
