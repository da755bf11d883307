func canForce(board []string) []bool {
	rows, cols := len(board), len(board[0])
	answers := []bool{}
	for _, goal := range []byte("A.B") {
		can := make([]bool, cols+1) // This row, or else the row below it.
		for r := rows - 1; r >= 0; r-- {
			for c := cols - 1; c >= 0; c-- {
				down, right := r+1 < rows, c+1 < cols
				switch {
				case board[r][c] != '.' || !down && !right: // The end.
					can[c] = board[r][c] == goal
				case (r+c)%2 == 0: // Alice needs one good move.
					can[c] = down && can[c] || right && can[c+1]
				default: // Bob must have no way out.
					can[c] = (!down || can[c]) && (!right || can[c+1])
				}
			}
		}
		answers = append(answers, can[0])
	}
	return answers
}
