package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

{{code}}

func main() {
	input := bufio.NewScanner(os.Stdin)
	input.Split(bufio.ScanWords)
	nextWord := func() string {
		input.Scan()
		return input.Text()
	}
	nextNumber := func() int {
		number, _ := strconv.Atoi(nextWord())
		return number
	}
	for boards := nextNumber(); boards > 0; boards-- {
{% if takes_letters %}
		rows, _ := nextNumber(), nextNumber()
		{{parameter}} := make([]string, rows)
		for r := range {{parameter}} {
			{{parameter}}[r] = nextWord()
		}
{% else %}
		rows, cols := nextNumber(), nextNumber()
		{{parameter}} := make([][]int, rows)
		for r := range {{parameter}} {
			{{parameter}}[r] = make([]int, cols)
			for c := range {{parameter}}[r] {
				{{parameter}}[r][c] = nextNumber()
			}
		}
{% endif %}
{% if returns_truths %}
		spell := map[bool]string{true: "yes", false: "no"}
		can := {{function}}({{parameter}})
		fmt.Println(spell[can[0]], spell[can[1]], spell[can[2]])
{% else %}
		fmt.Println({{function}}({{parameter}}))
{% endif %}
	}
}
