import { MinPriorityQueue } from "@datastructures-js/priority-queue";

function minimumObstacles(grid) {
  const waiting = new MinPriorityQueue((entry) => entry[0]);
  waiting.enqueue([0, 0, 0]);
  while (true) {
    const [cost, r, c] = waiting.dequeue();
    if (r === grid.length - 1 && c === grid[0].length - 1) return cost;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (grid[y]?.[x] >= 0) {
        waiting.enqueue([cost + grid[y][x], y, x]);
        grid[y][x] = -1;
      }
    }
  }
}
