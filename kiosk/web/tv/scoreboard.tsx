import type { ComponentChildren } from "preact";
import { Mover } from "../shared/mover.tsx";
import type { Game, Person, View } from "../shared/view.ts";
import { Away } from "./frame.tsx";
import { SmallQr } from "./invite.tsx";

interface Props {
  view: View;
  game: Game;
  active: (string | null)[];
  /** What goes between a name and its score. */
  marks?: (player: Person) => ComponentChildren;
  children?: ComponentChildren;
}

export function Scoreboard({ view, game, active, marks, children }: Props) {
  return (
    <aside class="scoreboard">
      <ul class={view.players.length > 8 ? "crowded" : ""}>
        {view.players.map((player) => (
          <li
            key={player.id}
            class={`${active.includes(player.id) ? "active" : ""} ${player.present ? "" : "away"}`}
          >
            <Mover mover={player.mover} />
            <span class={`name ${player.name.length > 12 ? "long" : ""}`}>{player.name}</span>
            <Away person={player} />
            {marks?.(player)}
            <b data-testid={`score-${player.id}`}>{game.scores?.[player.id]}</b>
          </li>
        ))}
      </ul>
      <footer>
        <div>{children}</div>
        <SmallQr view={view} />
      </footer>
    </aside>
  );
}
