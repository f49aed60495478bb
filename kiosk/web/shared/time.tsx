import { useEffect, useState } from "preact/hooks";
import { hubNow } from "./hub.ts";
import type { View } from "./view.ts";

/** Whether `subject` has stayed the same for this long. */
export function useHasLasted(subject: unknown, milliseconds: number): boolean {
  const [lasted, setLasted] = useState<{ subject: unknown } | null>(null);
  useEffect(() => {
    setLasted(null);
    const timeout = setTimeout(() => setLasted({ subject }), milliseconds);
    return () => clearTimeout(timeout);
  }, [subject]);
  return lasted !== null && lasted.subject === subject;
}

const RING = 2 * Math.PI * 42;

export function Timer({ view }: { view: View }) {
  const [, redraw] = useState(0);
  const deadline = view.game?.deadline ?? null;
  useEffect(() => {
    if (deadline === null) return;
    const interval = setInterval(() => redraw(performance.now()), 100);
    return () => clearInterval(interval);
  }, [deadline]);

  const timer = view.game?.timer;
  if (!timer) return null;
  const left = Math.max(deadline === null ? timer.frozen_at ?? 0 : deadline - hubNow(view), 0);
  // A pause for show awaits nobody, so it gets no alarming numbers.
  const idle = view.game?.waiting_for.length === 0;
  return (
    <svg class={`timer ${left <= 5 && !idle ? "urgent" : ""}`} viewBox="0 0 100 100" role="timer">
      <circle class="timer-face" cx="50" cy="50" r="42" />
      <circle
        class="timer-sand"
        cx="50"
        cy="50"
        r="42"
        stroke-dasharray={`${(RING * left) / timer.length} ${RING}`}
        transform="rotate(-90 50 50)"
      />
      {!idle && <text x="50" y="66">{Math.ceil(left)}</text>}
    </svg>
  );
}
