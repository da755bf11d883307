{{function}}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;
const nextWord = () => words[wordsRead++];

for (let boards = Number(nextWord()); boards > 0; boards--) {
  const rows = Number(nextWord());
  nextWord(); // The number of columns, which the rows tell too.
  const answers = canForce(Array.from({ length: rows }, nextWord));
  console.log(answers.map((answer) => (answer ? "yes" : "no")).join(" "));
}
