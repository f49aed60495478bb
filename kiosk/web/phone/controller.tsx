// A seated phone: who I am at the top, the game in the middle, and what I can do at the bottom.
import { useEffect, useState } from "preact/hooks";
import { call, type Refused, useFeed } from "../shared/hub.ts";
import { Mover } from "../shared/mover.tsx";
import { useHasLasted } from "../shared/time.tsx";
import { findPerson, type Offer, type Values, type View } from "../shared/view.ts";
import { Lobby } from "./lobby.tsx";
import { Menu } from "./menu.tsx";
import { Play } from "./play.tsx";
import type { Seat } from "./seat.ts";

const GONE = "You're no longer at this table. Join again if you like.";

export function Controller({ seat, onLost }: { seat: Seat; onLost: (why: string) => void }) {
  const feed = useFeed(
    seat.code,
    seat.token,
    (refusal) => onLost(refusal.status === 401 ? GONE : refusal.message),
  );
  const [toast, setToast] = useState<{ text: string } | null>(null);
  const [menuOpen, setMenuOpen] = useState(false);
  const toastIsOld = useHasLasted(toast, 4000);
  const offline = useHasLasted(feed.connected, 1500) && !feed.connected;
  const view = feed.view;
  const me = view && findPerson(view, view.viewer.id);

  useEffect(() => {
    if (view && !me) onLost(GONE);
  }, [view]);

  async function act(offer: Offer, values: Values = {}) {
    try {
      const action = { type: offer.type, offer: offer.id, values };
      feed.offer(await call<View>(`/tables/${seat.code}/actions`, action, seat.token));
      return true;
    } catch (error) {
      const { message, status } = error as Refused;
      // Somebody else got there first, and the screen already shows what happened.
      if (status !== 409 || offer.kind !== "turn") setToast({ text: message });
      return false;
    }
  }

  const banner = offline && <p class="offline">Reconnecting… your seat is safe.</p>;
  if (!view || !me) return banner || null;
  const table = { view, act };
  const myMove = view.status === "playing" && view.game?.waiting_for.includes(me.id);
  return (
    <div class={`controller ${myMove ? "my-move" : ""}`} data-version={view.version}>
      <header class="me">
        <Mover mover={me.mover} />
        <span class="name" data-testid="me">{me.name}</span>
        {!view.you && <span class="tag">audience</span>}
        {myMove && <span class="tag">you're up</span>}
        <button type="button" class="small" data-testid="menu" onClick={() => setMenuOpen(true)}>
          {me.host ? "Host menu" : "Menu"}
        </button>
      </header>
      {view.game && view.status !== "finished"
        ? <Play table={table} game={view.game} />
        : <Lobby table={table} />}
      {menuOpen && <Menu table={table} onClose={() => setMenuOpen(false)} />}
      {toast && !toastIsOld && <p class="toast problem" role="alert">{toast.text}</p>}
      {banner}
    </div>
  );
}
