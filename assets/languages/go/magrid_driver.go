// Calls the solution's function on each board, and writes what it returns to a file.
package main

// The solution may have names of its own such as `debug`.
import (
	magridBufio "bufio"
	magridFmt "fmt"
	magridOs "os"
	magridDebug "runtime/debug"
	magridStrconv "strconv"
)

func main() {
	// Without a limit, an endless recursion fills a gigabyte.
	magridDebug.SetMaxStack(256 << 20)
	answers, _ := magridOs.Create("answers.txt")
	input := magridBufio.NewScanner(magridOs.Stdin)
	input.Split(magridBufio.ScanWords)
	nextWord := func() string {
		input.Scan()
		return input.Text()
	}
	nextNumber := func() int {
		number, _ := magridStrconv.Atoi(nextWord())
		return number
	}
	for boards := nextNumber(); boards > 0; boards-- {
{% if takes_letters %}
		rows, _ := nextNumber(), nextNumber()
		board := make([]string, rows)
		for r := range board {
			board[r] = nextWord()
		}
{% else %}
		rows, cols := nextNumber(), nextNumber()
		board := make([][]int, rows)
		for r := range board {
			board[r] = make([]int, cols)
			for c := range board[r] {
				board[r][c] = nextNumber()
			}
		}
{% endif %}
{% if returns_truths %}
		for _, can := range {{function}}(board) {
			magridFmt.Fprint(answers, map[bool]string{true: "yes ", false: "no "}[can])
		}
		magridFmt.Fprintln(answers)
{% else %}
		magridFmt.Fprintln(answers, {{function}}(board))
{% endif %}
	}
}
