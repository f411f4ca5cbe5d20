import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { formatClock } from "../i18n/format.ts";
import { useInterval } from "./hooks.ts";
import { Icon } from "./Icon.tsx";

export const URGENT_MS = 10_000;

export function Countdown({ label, msLeft }: { label: string; msLeft(): number }): VNode {
  const [, setTicks] = useState(0);
  const tick = useCallback(() => setTicks((ticks) => ticks + 1), []);
  useInterval(tick, 500);
  const left = Math.max(msLeft(), 0);
  return (
    <span class={left < URGENT_MS ? "countdown urgent" : "countdown"} role="timer">
      <Icon name="clock" />
      <span>
        {label} <strong>{formatClock(left)}</strong>
      </span>
    </span>
  );
}
