// Calls the solution's function on each board, and writes what it returns to a file.
const fs = require("fs");

const HAS_LETTERS = {{has_letters}};

function readBoards() {
  const lines = fs.readFileSync(0, "utf8").split("\n");
  const boards = [];
  let next = 1;
  while (boards.length < Number(lines[0])) {
    const height = parseInt(lines[next]);
    const rows = lines.slice(next + 1, next + 1 + height);
    boards.push(HAS_LETTERS ? rows : rows.map((row) => row.split(" ").map(Number)));
    next += 1 + height;
  }
  return boards;
}

function spell(answer) {
  if (HAS_LETTERS && Array.isArray(answer)) return answer.map(spell).join(" ");
  if (HAS_LETTERS && [true, 1].includes(answer)) return "yes";
  if (HAS_LETTERS && [false, 0].includes(answer)) return "no";
  return String(answer).replace(/\s+/g, " ");
}

const boards = readBoards();
Object.assign(globalThis, require("./magrid_queues.cjs"));
import("./solution.{{extension}}").then(() => {
  const answers = boards.map((board) => spell(globalThis.magridFind()(board)) + "\n");
  fs.writeFileSync("answers.txt", answers.join(""));
});
