// A game in play. Without a scene of its own, a game gets its headline, `display` and offers.
import { useEffect, useRef } from "preact/hooks";
import { isQuelf } from "../shared/quelf.ts";
import { isRolf } from "../shared/rolf.ts";
import { Timer } from "../shared/time.tsx";
import { findOffer, type Game, type Offer } from "../shared/view.ts";
import { belongsInMenu } from "./menu.tsx";
import { MyScore } from "./my_score.tsx";
import { OfferControl } from "./offers.tsx";
import { CatchButton } from "./quelf/catch.tsx";
import { QuelfScene } from "./quelf/scene.tsx";
import { DRAWN_BY_ROLF, rolfLook, RolfScene } from "./rolf/scene.tsx";
import type { Table } from "./table.ts";

const LOOKS: Record<string, string> = {
  right: "big yes",
  did_it: "big yes",
  made_it: "big yes",
  wrong: "big no",
  nope: "big no",
  out: "big no",
  resume: "big",
  give_up: "small",
  pass: "small",
  nobody_guessed: "small",
  name_category: "",
};

function Scene({ table, game }: { table: Table; game: Game }) {
  if (isQuelf(game)) return <QuelfScene table={table} game={game} />;
  if (isRolf(game)) return <RolfScene table={table} game={game} />;
  return (
    <>
      <div class="standing quiet">
        <MyScore view={table.view} game={game} />
      </div>
      <div class="look-up">
        <p data-testid="display">{game.display ?? "Look up!"}</p>
      </div>
    </>
  );
}

export function Play({ table, game }: { table: Table; game: Game }) {
  const { view } = table;
  const scroller = useRef<HTMLElement>(null);
  useEffect(() => scroller.current?.scrollTo(0, 0), [game.headline]);

  const inScene = isRolf(game) ? DRAWN_BY_ROLF : isQuelf(game) ? ["catch", "draw"] : [];
  const moves = view.offers.filter((offer) =>
    !belongsInMenu(offer) && !inScene.includes(offer.type)
  );
  // The pad needs the room.
  const drawing = findOffer(view, "draw") !== undefined;
  const awaited = game.waiting_for.includes(view.you ?? "");
  const lookOf = (offer: Offer) =>
    (isRolf(game) ? rolfLook(offer, awaited) : undefined) ?? LOOKS[offer.type] ??
      (offer.kind === "turn" ? "big" : "small");
  // The main move goes last, so that it stays put under the thumb as the small ones come and go.
  const isSmall = (offer: Offer) => lookOf(offer) === "small";
  const rows = [moves.filter(isSmall), moves.filter((offer) => !isSmall(offer))];
  return (
    <>
      <section class="status" aria-label="Now">
        <h1 data-testid="headline">{view.pause_reason ?? game.headline}</h1>
        <Timer view={view} />
      </section>
      <main ref={scroller} tabIndex={0}>
        <Scene table={table} game={game} />
      </main>
      <footer class="dock">
        {rows.map((row, at) =>
          row.length > 0 && (
            <div class="moves" key={at}>
              {row.map((offer) => (
                <OfferControl
                  key={offer.id}
                  table={table}
                  offer={offer}
                  look={lookOf(offer)}
                  folded={drawing}
                />
              ))}
            </div>
          )
        )}
        {isQuelf(game) && !drawing && <CatchButton table={table} game={game} />}
      </footer>
    </>
  );
}
