{% filter comment("// ") %}
{{parameter}}[r][c] {{cell}}
There are {{parameter}}Size {{ "strings" if takes_letters else "rows of " ~ parameter ~ "ColSize[0] cells" }}.
{{task}}
{% endfilter %}
{{ "bool*" if returns_truths else "int" }} {{function}}(
    {{ "char" if takes_letters else "int" }}** {{parameter}}, int {{parameter}}Size
    {%- if not takes_letters %}, int* {{parameter}}ColSize{% endif %}
    {%- if returns_truths %}, int* returnSize{% endif %}) {
{% if returns_truths %}
    bool* answers = calloc(3, sizeof *answers);
    *returnSize = 3;
    return answers;
{% else %}
    return 0;
{% endif %}
}
