import { Die } from "../../shared/die.tsx";
import { Mover } from "../../shared/mover.tsx";
import { type Quelf, type Rule, rulesOf } from "../../shared/quelf.ts";
import type { Person, View } from "../../shared/view.ts";
import { Headline, News } from "../frame.tsx";
import { SmallQr } from "../invite.tsx";
import { Board } from "./board.tsx";
import { Stage } from "./stage.tsx";

function GlobalRule({ rule }: { rule: Rule | undefined }) {
  if (!rule) return <p class="global-rule none">No rule for everyone yet.</p>;
  return (
    <p class="global-rule">
      <b>Everyone</b>
      <span>{rule.text}</span>
    </p>
  );
}

function Seat({ game, player }: { game: Quelf; player: Person }) {
  const onTheSpot = (game.ring?.speaker ?? game.turn) === player.id;
  const caught = game.catches_waiting.some((waiting) => waiting.player === player.id);
  return (
    <li class={`${onTheSpot ? "active" : ""} ${player.present ? "" : "away"}`}>
      <h3>
        <Mover mover={player.mover} />
        <span class="name">{player.name}</span>
        {caught && <span class="tag alarm" data-testid="catch-waiting">caught</span>}
      </h3>
      {rulesOf(game, player.id).map((rule) => (
        <p key={rule.id} class={`own-rule ${rule.suspended_for.length ? "suspended" : ""}`}>
          {rule.reminder}
        </p>
      ))}
    </li>
  );
}

export function QuelfScene({ view, game }: { view: View; game: Quelf }) {
  return (
    <div class="quelf">
      <Headline view={view} game={game}>
        {game.last_call && <span class="tag alarm">last call</span>}
        {!game.roll_off && <Die pips={game.die} />}
      </Headline>
      <section class="table-top">
        <Board game={game} players={view.players} />
        <News view={view} game={game} patient={game.phase === "perform"} />
      </section>
      <Stage view={view} game={game} />
      <footer class="bottom">
        <GlobalRule rule={rulesOf(game, null)[0]} />
        <ul class={`players ${view.players.length > 4 ? "crowded" : ""}`}>
          {view.players.map((player) => <Seat key={player.id} game={game} player={player} />)}
        </ul>
        <SmallQr view={view} />
      </footer>
    </div>
  );
}
