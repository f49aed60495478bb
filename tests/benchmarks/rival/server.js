// boardgame.io in memory, with a small game in which everyone hands in secret words.
const { Server } = require("boardgame.io/server");

const RECENT = 8;

const event = (seq) => ({ seq, type: "handed_in", text: "Somebody handed in.", data: {} });

const game = {
  name: "words",
  disableUndo: true,
  // `filler` is how many bytes of scenery bring its views to the size of the hub's.
  setup({ ctx }, { filler }) {
    const scenery = [];
    while (JSON.stringify(scenery).length < filler) {
      scenery.push({ id: `s${scenery.length}`, label: "Something to look at", shown: true });
    }
    return {
      scenery,
      scores: Object.fromEntries(ctx.playOrder.map((id) => [id, 0])),
      recent: Array.from({ length: RECENT }, (_, seq) => event(seq)),
      words: {},
    };
  },
  turn: { activePlayers: { all: "" } },
  moves: {
    answer: {
      client: false,
      redact: true,
      move({ G, playerID }, word) {
        G.words[playerID] = word;
        G.scores[playerID] += 1;
        G.recent = [...G.recent.slice(1), event(G.recent.at(-1).seq + 1)];
      },
    },
  },
  playerView: ({ G: { words, ...open }, playerID }) => ({ ...open, sent: words[playerID] ?? null }),
};

const server = Server({ games: [game], origins: [] });
// Its own `run` would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
