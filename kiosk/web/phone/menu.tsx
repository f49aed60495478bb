// Everything that isn't the game's next move.
import { findOffer, type Offer } from "../shared/view.ts";
import { MoverPicker } from "./mover_picker.tsx";
import { OfferControl } from "./offers.tsx";
import { Sheet } from "./sheet.tsx";
import type { Table } from "./table.ts";

const OWN = ["pause", "discard_roolz", "leave"];
const DRAWN_IN_LOBBY = ["start", "move_seat", "unseat"];

/** Whether this offer is kept out of the way of the game's own buttons. */
export function belongsInMenu(offer: Offer): boolean {
  return offer.kind === "host" || OWN.includes(offer.type) || offer.type === "pick_mover";
}

export function Menu({ table, onClose }: { table: Table; onClose: () => void }) {
  const control = (offer: Offer | undefined) =>
    offer && <OfferControl key={offer.id} table={table} offer={offer} look="" onDone={onClose} />;
  const [pause, discard, leave] = OWN.map((type) => findOffer(table.view, type));
  const powers = table.view.offers.filter((offer) =>
    offer.kind === "host" && !DRAWN_IN_LOBBY.includes(offer.type)
  );
  return (
    <Sheet title={`Table ${table.view.code}`} onClose={onClose}>
      {control(pause)}
      {powers.map(control)}
      {control(discard)}
      <MoverPicker table={table} />
      {control(leave)}
    </Sheet>
  );
}
