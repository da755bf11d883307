class Solution {
public:
{% filter comment("    // ") %}
{{parameter}}[r][c] {{cell}}
{{task}}
{% endfilter %}
    {{ "vector<bool>" if returns_truths else "int" }} {{function}}({{ "vector<string>" if takes_letters else "vector<vector<int>>" }}& {{parameter}}) {
        return {{ "{false, false, false}" if returns_truths else "0" }};
    }
};
