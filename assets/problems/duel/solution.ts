function canForce(board: string[]): boolean[] {
  const rows = board.length, cols = board[0].length;
  return ["A", ".", "B"].map((goal) => {
    const can: boolean[][] = board.map(() => Array(cols).fill(false));
    for (let r = rows - 1; r >= 0; r--) {
      for (let c = cols - 1; c >= 0; c--) {
        const moves: boolean[] = [];
        if (r + 1 < rows) moves.push(can[r + 1][c]);
        if (c + 1 < cols) moves.push(can[r][c + 1]);
        if (board[r][c] !== "." || moves.length === 0)
          can[r][c] = board[r][c] === goal; // The game ends here.
        else if ((r + c) % 2 === 0)
          can[r][c] = moves.includes(true); // Alice needs one good move.
        else can[r][c] = !moves.includes(false); // Bob has no way out.
      }
    }
    return can[0][0];
  });
}
