// Short flourishes on top of the scene. The scene is up to date beneath them, and nothing waits.
import { useState } from "preact/hooks";
import { Die } from "../shared/die.tsx";
import { Mover } from "../shared/mover.tsx";
import { useHasLasted } from "../shared/time.tsx";
import { findPerson, type Happening, type View } from "../shared/view.ts";
import { useHappenings } from "./happenings.ts";

const LASTS_MS: Record<string, number | undefined> = { rolled: 1000, catch: 1600, won: 4500 };
const CONFETTI = 36;

function Finale({ view }: { view: View }) {
  return (
    <div class="finale" data-testid="finale">
      <div class="podium">
        {view.game?.winners.slice(0, 4).map((id) => (
          <Mover key={id} mover={findPerson(view, id)?.mover} />
        ))}
      </div>
      <p>{view.game?.headline}</p>
      {Array.from(
        { length: CONFETTI },
        (_, at) => (
          <i
            key={at}
            style={{ left: `${(at * 37) % 100}%`, animationDelay: `${((at * 53) % 20) / 10}s` }}
          />
        ),
      )}
    </div>
  );
}

function Effect({ view, event }: { view: View; event: Happening }) {
  if (event.type === "won") return view.status === "finished" ? <Finale view={view} /> : null;
  if (event.type === "catch") {
    return (
      <div class="siren" data-testid="siren">
        <i />
        <i />
      </div>
    );
  }
  return event.type !== "rolled" || view.game?.phase === "roll_off"
    ? null
    : (
      <div class="tumble" data-testid="tumble">
        <Die pips={event.data.die} />
      </div>
    );
}

export function Effects({ view }: { view: View }) {
  const [event, setEvent] = useState<Happening | null>(null);
  useHappenings(view, (fresh) => {
    const last = fresh.filter(({ type }) => LASTS_MS[type] || type === "undone").pop();
    if (last) setEvent(last.type === "undone" ? null : last);
  });
  const over = useHasLasted(event, LASTS_MS[event?.type ?? ""] ?? 0);
  return event && !over
    ? (
      <div class="effects" key={event.seq} aria-hidden="true">
        <Effect view={view} event={event} />
      </div>
    )
    : null;
}
