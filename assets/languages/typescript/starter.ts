{% filter comment("// ") %}
{{parameter}}[r][c] {{cell}}
{{task}}
{% endfilter %}
function {{function}}({{parameter}}: {{ "string[]" if takes_letters else "number[][]" }}): {{ "boolean[]" if returns_truths else "number" }} {
  return {{ "[false, false, false]" if returns_truths else "0" }};
}
