// The QR code, large for the lobby and small for a game in play, and the Wi-Fi's.
import { useEffect, useState } from "preact/hooks";
import { Logo } from "../shared/logo.tsx";
import type { View } from "../shared/view.ts";

const WIFI_CHECK_MS = 30_000;

function Qr({ view }: { view: View }) {
  // The query makes the browser fetch a new picture when the hub's address changes.
  const source = `/api/v1/tables/${view.code}/qr.svg?for=${encodeURIComponent(view.join_url)}`;
  return <img class="qr" data-testid="qr" src={source} alt={`Join at ${view.join_url}`} />;
}

export function Invite({ view }: { view: View }) {
  if (!view.reachable) {
    return (
      <section class="invite">
        <h2>No network</h2>
        <p>Connect the hub to the Wi-Fi that your phones use, and a code will appear here.</p>
      </section>
    );
  }
  return (
    <section class="invite">
      <h2>{view.locked ? "Table locked" : "Scan to join"}</h2>
      <Qr view={view} />
      <p>
        or open <b>{view.join_url.replace(/^http:\/\/|\/\w+$/g, "")}</b>
      </p>
      <p>
        and type <b class="code">{view.code}</b>
      </p>
    </section>
  );
}

export function SmallQr({ view }: { view: View }) {
  if (!view.reachable) return null;
  return (
    <aside class="small-qr">
      <Qr view={view} />
      <p>{view.locked ? "Locked" : "Join"}: {view.code}</p>
    </aside>
  );
}

export interface Wifi {
  name: string;
  picture: string;
}

/** Nobody can reload a TV, so it keeps asking: the hub may restart with other settings. */
export function useWifi(): Wifi | null {
  const [wifi, setWifi] = useState<Wifi | null>(null);
  useEffect(() => {
    const ask = () =>
      fetch("/wifi.json").then((reply) => reply.json()).then(
        (reply) => setWifi(reply.wifi),
        () => {},
      );
    ask();
    const interval = setInterval(ask, WIFI_CHECK_MS);
    return () => clearInterval(interval);
  }, []);
  return wifi;
}

export function WifiInvite({ wifi, small }: { wifi: Wifi; small: boolean }) {
  return (
    <section class={`wifi ${small ? "small" : ""}`}>
      <div>
        <Logo />
        <p>Need the Wi-Fi? Scan this one first.</p>
        <b>{wifi.name}</b>
      </div>
      <img
        class="qr"
        data-testid="wifi-qr"
        src={wifi.picture}
        alt={`Join the Wi-Fi ${wifi.name}`}
      />
    </section>
  );
}
