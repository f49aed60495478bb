// Before a game, and after one. The host orders the seats, sets the options and starts.
import { useState } from "preact/hooks";
import { Mover } from "../shared/mover.tsx";
import { useHasLasted } from "../shared/time.tsx";
import { type Field, findOffer, type GameOnShelf, type Values } from "../shared/view.ts";
import { MoverPicker } from "./mover_picker.tsx";
import { ChoiceInput } from "./offers.tsx";
import type { Table } from "./table.ts";

const PACE: Field = {
  name: "pace",
  kind: "choice",
  label: "Timers",
  required: false,
  default: "1",
  choices: [
    { value: "1", label: "Normal" },
    { value: "1.5", label: "Relaxed" },
    { value: "2", label: "Double" },
  ],
};

function Seats({ table }: { table: Table }) {
  const { players, audience } = table.view;
  const [move, unseat] = ["move_seat", "unseat"].map((type) => findOffer(table.view, type));
  return (
    <section>
      <h2>{move ? "Match the seats to the room" : "At the table"}</h2>
      {move && <p class="quiet">Clockwise: each player sits on the left of the one above.</p>}
      {unseat && <p class="waiting">Too many? Tap Watch to move somebody to the audience.</p>}
      <ul class="seats">
        {players.map(({ id, name, mover }, at) => (
          <li key={id}>
            <Mover mover={mover} />
            <span class="name">{name}</span>
            {unseat && (
              <button
                type="button"
                class="small"
                data-testid="offer-unseat"
                onClick={() => table.act(unseat, { player: id })}
              >
                Watch
              </button>
            )}
            {move && ([["up", at], ["down", at + 2]] as const).map(([way, seat]) => (
              <button
                type="button"
                key={way}
                class={`arrow ${way}`}
                aria-label={`Move ${name} ${way}`}
                data-testid="offer-move_seat"
                disabled={seat < 1 || seat > players.length}
                onClick={() => table.act(move, { player: id, seat })}
              />
            ))}
          </li>
        ))}
      </ul>
      {audience.length > 0 && (
        <p class="quiet">Audience: {audience.map((person) => person.name).join(", ")}</p>
      )}
    </section>
  );
}

function optionFields(game: GameOnShelf): Field[] {
  const withEstimates = (field: Field): Field => ({
    ...field,
    choices: field.choices?.map(({ value, label }) => {
      const minutes = field.name === "length" && game.minutes[String(value)];
      return { value, label: minutes ? `${label}\n~${minutes} min` : label };
    }),
  });
  return [...game.options.filter((field) => field.kind === "choice").map(withEstimates), PACE];
}

export function Lobby({ table }: { table: Table }) {
  const { view } = table;
  const [options, setOptions] = useState<Values>({});
  const game = view.games.find((each) => each.id === view.game?.id) ?? view.games[0]!;
  const start = findOffer(view, "start");
  // A late tap meant for the game must not sweep its winner off the TV.
  const tooSoon = !useHasLasted(view.status, 1500) && view.game !== null;
  const host = view.players.find((player) => player.host)?.name ?? "the host";
  return (
    <>
      <main>
        {view.game && <h1 class="result" data-testid="headline">{view.game.headline}</h1>}
        {!view.game && !view.viewer.host && <h1 class="result">You're in!</h1>}
        <Seats table={table} />
        {view.viewer.host && optionFields(game).map((field) => (
          <ChoiceInput
            key={field.name}
            field={field}
            value={options[field.name] ?? field.default}
            onChange={(value) => setOptions({ ...options, [field.name]: value })}
          />
        ))}
        <MoverPicker table={table} />
      </main>
      <footer class="dock">
        {(game.problem || !view.viewer.host) && (
          <p class="waiting">{game.problem ?? `Waiting for ${host} to start ${game.title}.`}</p>
        )}
        {view.viewer.host && (
          <button
            type="button"
            class="offer big"
            data-testid={start && "offer-start"}
            disabled={!start || game.problem !== null || tooSoon}
            onClick={() => start && table.act(start, { game: game.id, options })}
          >
            {view.game ? "Play again" : `Start ${game.title}`}
          </button>
        )}
      </footer>
    </>
  );
}
