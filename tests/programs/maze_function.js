/**
 * @param {number[][]} grid
 * @return {number}
 */
var minimumObstacles = function (grid) {
  const m = grid.length, n = grid[0].length;
  const queue = new MinPriorityQueue((entry) => entry[0]);
  queue.enqueue([0, 0, 0]);
  grid[0][0] = -1;
  while (!queue.isEmpty()) {
    const [cost, r, c] = queue.dequeue();
    if (r === m - 1 && c === n - 1) return cost;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (!(grid[y]?.[x] >= 0)) continue;
      queue.enqueue([cost + grid[y][x], y, x]);
      grid[y][x] = -1;
    }
  }
};
module.exports = { minimumObstacles };
