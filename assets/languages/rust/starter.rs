impl Solution {
{% filter comment("    // ") %}
{{parameter}}[r]{{ ".as_bytes()[c] as char" if takes_letters else "[c]" }} {{cell}}
{{task}}
{% endfilter %}
    pub fn {{function}}({{parameter}}: {{ "Vec<String>" if takes_letters else "Vec<Vec<i32>>" }}) -> {{ "Vec<bool>" if returns_truths else "i32" }} {
        {{ "vec![false, false, false]" if returns_truths else "0" }}
    }
}
