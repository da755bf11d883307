{% filter comment("// ") %}
{{parameter}}[r][c] {{cell}}
{{task}}
{% endfilter %}
func {{function}}({{parameter}} {{ "[]string" if takes_letters else "[][]int" }}) {{ "[]bool" if returns_truths else "int" }} {
	return {{ "[]bool{false, false, false}" if returns_truths else "0" }}
}
