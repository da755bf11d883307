#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

{{code}}

int main(void) {
{% if takes_letters %}
    static char cells[{{longest_side}}][{{longest_side + 1}}];
    char* {{parameter}}[{{longest_side}}];
{% else %}
    static int cells[{{longest_side}}][{{longest_side}}];
    int *{{parameter}}[{{longest_side}}], lengths[{{longest_side}}];
{% endif %}
    int boards, rows, cols;
    for (scanf("%d", &boards); boards > 0; boards--) {
        scanf("%d %d", &rows, &cols);
        for (int r = 0; r < rows; r++) {
            {{parameter}}[r] = cells[r];
{% if takes_letters %}
            scanf("%{{longest_side}}s", {{parameter}}[r]);
{% else %}
            lengths[r] = cols;
            for (int c = 0; c < cols; c++) scanf("%d", &{{parameter}}[r][c]);
{% endif %}
        }
{% set arguments = parameter ~ (", rows" if takes_letters else ", rows, lengths") %}
{% if returns_truths %}
        int count;
        bool* answers = {{function}}({{arguments}}, &count);
        for (int goal = 0; goal < count; goal++)
            printf("%s%s", goal ? " " : "", answers[goal] ? "yes" : "no");
        printf("\n");
        free(answers);
{% else %}
        printf("%d\n", {{function}}({{arguments}}));
{% endif %}
    }
}
