{{function}}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;
const nextNumber = () => Number(words[wordsRead++]);

for (let boards = nextNumber(); boards > 0; boards--) {
  const rows = nextNumber();
  const cols = nextNumber();
  const nextRow = () => Array.from({ length: cols }, nextNumber);
  console.log(calculateMinimumHP(Array.from({ length: rows }, nextRow)));
}
