// The deck routes, as the owner calls them.
import { request } from "../shared/hub.ts";
import type { Api, Values } from "../shared/view.ts";

// Thousands of cards, over Wi-Fi, to a small computer.
const PATIENCE_MS = 120_000;

export type Deck = Api["Deck"];
export type WholeDeck = Omit<Api["WholeDeck"], "rows"> & { rows: Values[] };

export class Owner {
  constructor(readonly pin: string) {}

  send(method: string, path: string, body?: object): Promise<Response> {
    const sent = body instanceof File ? body : JSON.stringify(body);
    return request(
      path,
      { method, body: sent, headers: { "X-Hijinks-Pin": this.pin } },
      PATIENCE_MS,
    );
  }

  async json<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    return (await this.send(method, path, body)).json();
  }

  /** A plain link couldn't carry the PIN. */
  async download(deck: Deck, format: string) {
    const reply = await this.send("GET", `/decks/${deck.id}/export?format=${format}`);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await reply.blob());
    link.download = `${deck.title}.${format}`;
    link.click();
  }
}

/** What just happened, shown at the foot of the page. */
export interface Notice {
  text: string;
  bad?: boolean;
  undo?: () => Promise<unknown>;
}

/** What every part of the page is given. */
export interface Desk {
  owner: Owner;
  open: (id: string | null) => void;
  tell: (notice: Notice) => void;
  /** Runs the work, and tells the owner if it is refused. */
  attempt: (work: () => Promise<unknown>) => void;
}

export const countOf = (cards: number) => `${cards} ${cards === 1 ? "card" : "cards"}`;
