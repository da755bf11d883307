export default function canForce(board) {
  const n = board.length, m = board[0].length;
  return [..."A.B"].map((mark) => {
    const memo = board.map(() => Array(m));
    const go = (r, c) => {
      if (board[r][c] !== "." || (r === n - 1 && c === m - 1)) return board[r][c] === mark;
      if (r === n - 1) return go(r, c + 1);
      if (c === m - 1) return go(r + 1, c);
      return (memo[r][c] ??= (r + c) % 2 ? go(r + 1, c) && go(r, c + 1) : go(r + 1, c) || go(r, c + 1));
    };
    return go(0, 0);
  });
}
