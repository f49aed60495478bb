// A bot that takes a seat and plays one game, on the official Socket.IO client. Node 18 or newer.
//
//   npm install
//   node bot.js http://localhost:4545 CODE [NAME] [SECONDS TO THINK]
import process from "node:process";
import { io } from "socket.io-client";

const [hub, code, name = "Node Bot", seconds = "2"] = process.argv.slice(2);
if (!code) fail("Usage: node bot.js HUB CODE [NAME] [SECONDS TO THINK]");

function fail(message) {
  console.error(message);
  process.exit(1);
}

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

// A view lists what its player may do, and what each move needs, so the bot knows no rules.
function anyAction(view) {
  const offer = anyOf(view.offers.filter((offer) => offer.kind === "turn"));
  if (!offer) return;
  const values = {};
  for (const field of offer.fields.filter((field) => field.required)) {
    if (field.kind === "choice") values[field.name] = anyOf(field.choices).value;
    else if (field.kind === "number") values[field.name] = field.min;
    else values[field.name] = anyOf(["socks", "custard", "a tuba"]);
  }
  // With its id, an offer counts once even if the socket sends it again.
  return { type: offer.type, offer: offer.id, values };
}

// Joining is one REST call, and its token is the seat.
const joined = await fetch(new URL(`/api/v1/tables/${code}/players`, hub), {
  method: "POST",
  body: JSON.stringify({ name }),
}).catch(() => fail(`No hub answers at ${hub}.`));
const { token, message } = await joined.json();
if (!joined.ok) fail(message);

const socket = io(hub, { auth: { table: code, token } });
const leave = () => socket.timeout(2000).emit("act", { type: "leave" }, () => process.exit());
process.on("SIGINT", leave);

// The hub's own refusals carry `data`. After any other error the socket tries again by itself.
socket.on("connect_error", (error) => error.data && fail(error.message));

// The whole view comes at once, and again after every change.
let thinking;
let hasPlayed = false;
socket.on("view", (view) => {
  clearTimeout(thinking);
  hasPlayed ||= view.status === "playing";
  if (hasPlayed && view.status === "finished") {
    console.log(view.game.headline);
    leave();
  } else if (view.game?.waiting_for.includes(view.viewer.id)) {
    // It moves only when it is awaited, so that it never cuts short what others are reading.
    const action = anyAction(view);
    if (!action) return;
    const report = (reply) => console.log(reply.ok ? action.type : reply.message);
    thinking = setTimeout(() => socket.emit("act", action, report), seconds * 1000);
  }
});
