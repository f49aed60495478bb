// A card as a row of columns, which the hub describes.
import { useEffect, useState } from "preact/hooks";
import { call } from "../shared/hub.ts";
import type { Api, Values } from "../shared/view.ts";

export type DeckGame = Api["Deck"]["game"];

export const GAME_NAMES: Record<DeckGame, string> = { quelf: "Quelf", rolf: "Rolf" };

export type Column = Api["Column"];

export function useColumns(game: DeckGame): Column[] {
  const [columns, setColumns] = useState<Record<string, Column[]>>({});
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    const tryAgain = () => setTimeout(() => setFailures(failures + 1), 1000);
    call<typeof columns>("/card-columns").then(setColumns, tryAgain);
  }, [failures]);
  return columns[game] ?? [];
}

export function applies(column: Column, row: Values): boolean {
  return column.only_for.length === 0 || column.only_for.includes(String(row.type));
}

/** Without what was left empty, or typed before the kind of card was changed. */
export function filledIn(row: Values, columns: Column[]): Values {
  const kept = columns.filter((column) => applies(column, row) && row[column.name]);
  return Object.fromEntries(kept.map(({ name }) => [name, row[name]]));
}

export function blankRow(game: DeckGame): Values {
  return game === "quelf" ? { type: "stuntz" } : {};
}
