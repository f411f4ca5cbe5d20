import type { VNode } from "preact";

/** Stands for the name while a message is put together. No message contains it. */
const SLOT = "\0";

/** The name that a backend has given to a player, or else their username. */
export function shownName(player: { displayName: string; username: string }): string {
  return player.displayName || player.username;
}

/** A message with a name in it. A right-to-left name cannot reorder the words around it. */
export function withName(message: (name: string) => string, name: string): VNode {
  const [before, after] = message(SLOT).split(SLOT);
  return (
    <span>
      {before}
      <bdi>{name}</bdi>
      {after}
    </span>
  );
}
