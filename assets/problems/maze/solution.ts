function minimumObstacles(grid: number[][]): number {
  const rows = grid.length, cols = grid[0].length;
  const cost = grid.map((row) => row.map(() => Infinity));
  cost[0][0] = grid[0][0];
  // The two ends of a deque. The cells in front are the cheapest.
  let front = [[0, 0]], back: number[][] = [];
  while (front.length > 0) {
    const [r, c] = front.pop();
    for (const [y, x] of [[r-1, c], [r+1, c], [r, c-1], [r, c+1]]) {
      if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
      if (cost[r][c] + grid[y][x] >= cost[y][x]) continue;
      cost[y][x] = cost[r][c] + grid[y][x];
      if (grid[y][x] === 0) front.push([y, x]);
      else back.push([y, x]);
    }
    if (front.length === 0) [front, back] = [back, front];
  }
  return cost[rows - 1][cols - 1];
}
