// The board: straight runs joined by hairpins, with the spaces evenly spread along them.
import { Glyph } from "../../shared/card.tsx";
import { MoverShape } from "../../shared/mover.tsx";
import type { Quelf } from "../../shared/quelf.ts";
import type { Person } from "../../shared/view.ts";

const WIDTH = 920;
const HEIGHT = 500;
const MARGIN = 56;

interface Track {
  path: string;
  spaceSize: number;
  place: (space: number) => [x: number, y: number];
}

function layTrack(spaces: number, rows: number): Track {
  const gap = (HEIGHT - 2 * MARGIN) / (rows - 1);
  const radius = gap / 2;
  const [left, right] = [MARGIN + radius, WIDTH - MARGIN - radius];
  const run = right - left;
  const lap = run + Math.PI * radius;
  // The first and last runs reach out past the hairpins, to the board's edge.
  const step = ((rows - 1) * lap + run + 2 * radius) / (spaces - 1);

  function place(space: number): [number, number] {
    const distance = space * step - radius;
    const row = Math.min(Math.max(Math.floor(distance / lap), 0), rows - 1);
    const along = distance - row * lap;
    const angle = row < rows - 1 ? Math.max(along - run, 0) / radius : 0;
    const across = angle ? run + radius * Math.sin(angle) : along;
    const y = MARGIN + row * gap + radius * (1 - Math.cos(angle));
    return [row % 2 ? right - across : left + across, y];
  }

  const points = Array.from({ length: (spaces - 1) * 6 + 1 }, (_, at) => place(at / 6).join(" "));
  return { path: `M${points.join("L")}`, spaceSize: Math.min(step * 0.84, gap * 0.68, 84), place };
}

function roomiestTrack(spaces: number): Track {
  const tracks = [3, 4, 5].map((rows) => layTrack(spaces, rows));
  return tracks.reduce((best, track) => (track.spaceSize > best.spaceSize ? track : best));
}

/** Movers that share a space stand in rows of up to three, so that each can be seen. */
function huddle(position: number, sharing: number, size: number): [number, number] {
  const columns = Math.min(sharing, sharing < 5 ? 2 : 3);
  const row = Math.floor(position / columns);
  const inRow = Math.min(columns, sharing - row * columns);
  const rows = Math.ceil(sharing / columns);
  return [
    ((position % columns) - (inRow - 1) / 2) * size * 0.8,
    (row - (rows - 1) / 2) * size * 0.8,
  ];
}

export function Board({ game, players }: { game: Quelf; players: Person[] }) {
  const { path, spaceSize, place } = roomiestTrack(game.board.length);
  return (
    <svg class="board" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="The board">
      <path class="road" d={path} stroke-width={spaceSize * 1.22} />
      {game.board.map((type, space) => (
        <g
          key={space}
          class={`space ${type}`}
          transform={`translate(${place(space)}) scale(${spaceSize / 100})`}
        >
          <circle r="50" />
          <g transform="scale(0.66) translate(-50 -50)">
            <Glyph type={type} />
          </g>
        </g>
      ))}
      {players.map((player) => {
        const space = game.positions[player.id] ?? 0;
        const sharing = players.filter((other) => game.positions[other.id] === space);
        const size = spaceSize * (sharing.length === 1 ? 1.15 : sharing.length < 5 ? 0.8 : 0.66);
        const [x, y] = place(space);
        const [dx, dy] = huddle(sharing.indexOf(player), sharing.length, size);
        const corner = `${x + dx - size / 2}px, ${y + dy - size / 2}px`;
        return (
          <g
            key={player.id}
            class={`piece ${player.id === game.turn ? "active" : ""}`}
            style={{ transform: `translate(${corner}) scale(${size / 100})` }}
          >
            <circle cx="50" cy="50" r="54" />
            <MoverShape mover={player.mover} />
          </g>
        );
      })}
    </svg>
  );
}
