func minimumObstacles(grid [][]int) int {
	type cell struct{ r, c int }
	rows, cols := len(grid), len(grid[0])
	seen := make([]bool, rows*cols)
	// The two ends of a deque. waiting[1] costs 1 more than waiting[0].
	waiting := [2][]cell{{{0, 0}}, nil}
	for cost := grid[0][0]; ; cost++ {
		for i := 0; i < len(waiting[0]); i++ {
			r, c := waiting[0][i].r, waiting[0][i].c
			if r == rows-1 && c == cols-1 {
				return cost
			}
			for _, n := range []cell{{r-1, c}, {r+1, c}, {r, c-1}, {r, c+1}} {
				inside := n.r >= 0 && n.r < rows && n.c >= 0 && n.c < cols
				if inside && !seen[n.r*cols+n.c] {
					seen[n.r*cols+n.c] = true
					toll := grid[n.r][n.c]
					waiting[toll] = append(waiting[toll], n)
				}
			}
		}
		waiting = [2][]cell{waiting[1], nil}
	}
}
