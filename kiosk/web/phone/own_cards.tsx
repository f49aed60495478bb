// In the lobby: writing a card for tonight, and the host keeping them all.
import { useState } from "preact/hooks";
import { blankRow, type DeckGame, filledIn, GAME_NAMES, useColumns } from "../editor/columns.ts";
import { CardForm } from "../editor/form.tsx";
import { useDraft } from "../shared/draft.ts";
import { PinInput } from "../shared/inputs.tsx";
import { Sheet } from "../shared/sheet.tsx";
import { choicesOf, findOffer, type Offer } from "../shared/view.ts";
import { OfferControl } from "./offers.tsx";
import type { Table } from "./table.ts";

interface SheetProps {
  table: Table;
  offer: Offer;
  onClose: () => void;
}

function WriteCard({ table, offer, game, onClose }: SheetProps & { game: DeckGame }) {
  const [row, setRow, forget] = useDraft(`${game}-card`, "", blankRow(game));
  const all = useColumns(game);
  const columns = offer.fields.flatMap(({ name }) => all.filter((column) => column.name === name));

  async function send() {
    if (!await table.act(offer, filledIn(row, columns))) return;
    forget();
    onClose();
  }

  const add = (
    <button type="button" class="big" data-testid={`offer-${offer.type}`} onClick={send}>
      Add it to the game
    </button>
  );
  return (
    <Sheet title={offer.label} onClose={onClose} action={add}>
      <CardForm
        game={game}
        columns={columns}
        row={row}
        onChange={setRow}
      />
    </Sheet>
  );
}

function KeepCards({ table, offer, onClose }: SheetProps) {
  const [title, setTitle] = useState("Our cards");
  const [pin, setPin] = useState("");
  const send = async () => await table.act(offer, { title, pin }) && onClose();
  const keep = (
    <button type="button" class="big" data-testid="offer-keep_cards" disabled={!pin} onClick={send}>
      Keep them
    </button>
  );
  return (
    <Sheet title="Keep tonight's cards" onClose={onClose} action={keep}>
      <label class="line">
        The deck's name. If there is one already, they are added to it
        <input
          value={title}
          maxLength={offer.fields[0]?.max_length}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
      </label>
      <PinInput value={pin} onChange={setPin} />
    </Sheet>
  );
}

export function OwnCards({ table }: { table: Table }) {
  const [open, setOpen] = useState<DeckGame | "keep" | null>(null);
  const { cards_written: written, viewer } = table.view;
  const [takeBack, keep, clear] = ["take_back_card", "keep_cards", "clear_cards"].map((type) =>
    findOffer(table.view, type)
  );
  const offer = open === "keep" ? keep : open && findOffer(table.view, `write_${open}_card`);
  const sheet = offer && { table, offer, onClose: () => setOpen(null) };
  return (
    <section class="own-cards">
      <h2>Write your own card</h2>
      <p class="quiet">
        It turns up early in tonight's game.{written > 0 && ` ${written} written so far.`}
      </p>
      <div class="moves">
        {(["quelf", "rolf"] as const).map((game) => (
          <button
            type="button"
            key={game}
            data-testid={`write-${game}`}
            onClick={() => setOpen(game)}
          >
            For {GAME_NAMES[game]}
          </button>
        ))}
      </div>
      <ul class="seats">
        {takeBack && choicesOf(takeBack, "card").map(({ value, label }) => (
          <li key={label}>
            <span class="name">{label}</span>
            <button
              type="button"
              class="small"
              data-testid="offer-take_back_card"
              onClick={() => table.act(takeBack, { card: value })}
            >
              Take back
            </button>
          </li>
        ))}
      </ul>
      <div class="moves">
        {keep && <button type="button" onClick={() => setOpen("keep")}>{keep.label}</button>}
        {clear && <OfferControl key={clear.id} table={table} offer={clear} look="small" />}
      </div>
      {viewer.host && <a href="/decks">Edit, import or export decks</a>}
      {sheet && open &&
        (open === "keep" ? <KeepCards {...sheet} /> : <WriteCard {...sheet} game={open} />)}
    </section>
  );
}
