// A bot in another language. Try it: serai arena vegas --bots "cmd:node examples/bot.js,random" --games 20
// It answers each line of JSON on standard input with one on standard output. Log with console.error.

const WISHES = ["write", "start", "add", "place build", "buy", "place base", "place turret", "place trunk"];
let state = 0;

function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

function choose(view) {
  const wished = WISHES.map((wish) => view.legal_moves.filter((move) => move.startsWith(wish)));
  const moves = wished.find((some) => some.length) ?? view.legal_moves;
  return moves[Math.floor(random() * moves.length)];
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const { seed, view } = JSON.parse(line);
    if (seed !== undefined) state = seed; // A new game begins.
    console.log(JSON.stringify(view ? { move: choose(view) } : {}));
  });
