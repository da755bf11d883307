import { readFileSync } from "fs";

const lines = readFileSync("/dev/stdin", "utf8").trim().split("\n");
for (let t = Number(lines.shift()); t > 0; t--) {
  const [n, m] = lines.shift().split(" ").map(Number);
  const need = Array(m + 1).fill(Infinity);
  need[m - 1] = 1;
  for (const line of lines.splice(0, n).reverse()) {
    const row = line.split(" ").map(Number);
    for (let j = m - 1; j >= 0; j--) need[j] = Math.max(1, Math.min(need[j], need[j + 1]) - row[j]);
  }
  console.log(need[0]);
}
