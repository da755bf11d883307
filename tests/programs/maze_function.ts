// It uses a queue that is provided, and has a class with the name of another.
class Queue {}

function minimumObstacles(grid: number[][]): number {
  const waiting: MinPriorityQueue<number[]> = new MinPriorityQueue<number[]>((entry) => entry[0]);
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
