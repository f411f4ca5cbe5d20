import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useResource } from "../../api/store.ts";
import { shownName } from "../../ui/names.tsx";
import { duelApi } from "./api.ts";
import { duelText } from "./messages/index.ts";
import "./duel.css";

interface OpponentPickerProps {
  name: string;
  onChange(name: string): void;
}

/** A player's name, typed or taken from the recent opponents. */
export function OpponentPicker({ name, onChange }: OpponentPickerProps): VNode {
  const text = duelText();
  const id = useId();
  const { data } = useResource({
    key: "recent opponents",
    load: (signal) => duelApi.getRecentOpponents({}, { signal }),
  });
  return (
    <div class="stack tight">
      <div class="field">
        <label for={id}>{text.playerName}</label>
        <div class="field-box">
          <input
            id={id}
            type="text"
            value={name}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </div>
      </div>
      {data && data.opponents.length > 0 && (
        <fieldset>
          <legend>{text.recent}</legend>
          <div class="chips">
            {data.opponents.map((opponent) => (
              <button
                key={opponent.userId}
                type="button"
                class="button"
                aria-pressed={opponent.username === name}
                onClick={() => onChange(opponent.username)}
              >
                <bdi>{shownName(opponent)}</bdi>
              </button>
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}
