// Calls the solution's function on each board, and writes what it returns to a file.
const fs = require("fs");

const TAKES_LETTERS = {{ "true" if takes_letters else "false" }};
const RETURNS_TRUTHS = {{ "true" if returns_truths else "false" }};

function readBoards() {
  const lines = fs.readFileSync(0, "utf8").split("\n");
  const boards = [];
  let next = 1;
  while (boards.length < Number(lines[0])) {
    const height = parseInt(lines[next]);
    const rows = lines.slice(next + 1, next + 1 + height);
    boards.push(TAKES_LETTERS ? rows : rows.map((row) => row.split(" ").map(Number)));
    next += 1 + height;
  }
  return boards;
}

function spell(answer) {
  if (RETURNS_TRUTHS && Array.isArray(answer)) return answer.map(spell).join(" ");
  if (RETURNS_TRUTHS && [true, 1].includes(answer)) return "yes";
  if (RETURNS_TRUTHS && [false, 0].includes(answer)) return "no";
  return String(answer).replace(/\s+/g, " ");
}

const boards = readBoards();
Object.assign(globalThis, require("./magrid_queues.cjs"));
import(process.argv[2]).then(() => {
  // A function that cannot be found is no fault of a board.
  globalThis.magridFind();
  const answers = boards.map((board) => spell(globalThis.magridFind()(board)) + "\n");
  fs.writeFileSync("answers.txt", answers.join(""));
});
