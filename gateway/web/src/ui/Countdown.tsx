import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { formatDuration } from "../i18n/format.ts";
import { useInterval } from "./hooks.ts";
import { Icon } from "./Icon.tsx";

const HOUR_MS = 3_600_000;
export const URGENT_MS = 10_000;

function formatLeft(ms: number): string {
  if (ms >= HOUR_MS) return formatDuration(ms);
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function Countdown({ label, msLeft }: { label: string; msLeft(): number }): VNode {
  const [, setTicks] = useState(0);
  const tick = useCallback(() => setTicks((ticks) => ticks + 1), []);
  useInterval(tick, 500);
  const left = Math.max(msLeft(), 0);
  return (
    <span class={left < URGENT_MS ? "countdown urgent" : "countdown"} role="timer">
      <Icon name="clock" />
      <span>
        {label} <strong>{formatLeft(left)}</strong>
      </span>
    </span>
  );
}
