func calculateMinimumHP(dungeon [][]int) int {
	rows, cols := len(dungeon), len(dungeon[0])
	// need[c] is the least strength with which to enter column c, in the
	// row that is being filled or else in the row below it.
	need := make([]int, cols+1)
	for c := range need {
		need[c] = 1 << 30
	}
	need[cols-1] = 1 // Past the Stone he only has to be alive.
	for r := rows - 1; r >= 0; r-- {
		for c := cols - 1; c >= 0; c-- {
			after := need[c]
			if need[c+1] < after {
				after = need[c+1]
			}
			need[c] = after - dungeon[r][c]
			if need[c] < 1 {
				need[c] = 1
			}
		}
	}
	return need[0]
}
