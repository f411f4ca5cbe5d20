import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Failure } from "../api/failure.ts";

export interface Action {
  busy: boolean;
  failure: Failure | undefined;
  /** Does the work, unless some is under way. Leaving the screen aborts it. */
  run(work: (signal: AbortSignal) => Promise<void> | void): Promise<void>;
  setFailure(failure?: Failure): void;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | undefined>(undefined);
  const running = useRef(false);
  const lifetime = useMemo(() => new AbortController(), []);
  useEffect(() => () => lifetime.abort(), [lifetime]);

  async function run(work: (signal: AbortSignal) => Promise<void> | void): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await work(lifetime.signal);
    } catch (error) {
      setFailure(Failure.from(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return { busy, failure, run, setFailure };
}

/** Calls `tick` every `ms` while the tab is visible. */
export function useInterval(tick: () => void, ms: number): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || tick(), ms);
    return () => clearInterval(timer);
  }, [tick, ms]);
}
