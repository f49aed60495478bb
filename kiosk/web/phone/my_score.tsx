import type { Game, View } from "../shared/view.ts";

export function MyScore({ view, game }: { view: View; game: Game }) {
  const score = game.scores?.[view.you ?? ""];
  if (score === undefined) return null;
  return <p data-testid="my-score">{score} {score === 1 ? "point" : "points"}</p>;
}
