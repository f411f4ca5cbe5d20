import { useEffect } from "preact/hooks";
import { user } from "../../api/session.ts";
import { variants } from "../../play/variants.ts";
import type { Position } from "../game/position.ts";
import { keepBoard } from "./lastBoard.ts";

/** Makes this the board that the app opens on when it has no signal. */
export function useKeptOffline({ game, moves }: Position): void {
  const [player, known] = [user.value, variants.value];
  useEffect(() => {
    if (player) keepBoard({ player, position: { game, moves }, variants: known });
  }, [player, game, moves, known]);
}
