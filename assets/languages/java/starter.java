class Solution {
{% filter comment("    // ") %}
{{parameter}}[r]{{ ".charAt(c)" if takes_letters else "[c]" }} {{cell}}
{{task}}
{% endfilter %}
    public {{ "boolean[]" if returns_truths else "int" }} {{function}}({{ "String[]" if takes_letters else "int[][]" }} {{parameter}}) {
        return {{ "new boolean[] {false, false, false}" if returns_truths else "0" }};
    }
}
