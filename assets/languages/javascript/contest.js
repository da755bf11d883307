{{code}}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;
const nextWord = () => words[wordsRead++];
const nextNumber = () => Number(nextWord());

for (let boards = nextNumber(); boards > 0; boards--) {
  const rows = nextNumber();
{% if takes_letters %}
  nextNumber(); // The number of columns, which the rows tell too.
  const {{parameter}} = Array.from({ length: rows }, nextWord);
{% else %}
  const cols = nextNumber();
  const nextRow = () => Array.from({ length: cols }, nextNumber);
  const {{parameter}} = Array.from({ length: rows }, nextRow);
{% endif %}
{% if returns_truths %}
  const answers = {{function}}({{parameter}});
  console.log(answers.map((answer) => (answer ? "yes" : "no")).join(" "));
{% else %}
  console.log({{function}}({{parameter}}));
{% endif %}
}
