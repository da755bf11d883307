{% filter comment("// ") %}
{{parameter}}[r][c] {{cell}}
{{task}}
{% endfilter %}
function {{function}}({{parameter}}) {
  return {{ "[false, false, false]" if returns_truths else "0" }};
}
