class Solution:
    def {{function}}(self, {{parameter}}):
{% filter comment("        # ") %}
{{parameter}}[r][c] {{cell}}
{{task}}
{% endfilter %}
        return {{ "[False, False, False]" if returns_truths else "0" }}
