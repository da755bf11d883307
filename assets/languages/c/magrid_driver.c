// Calls the function in solution.c on each board, and writes what it returns to a file.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The driver comes before the solution, out of the reach of its macros. A board is never freed,
// since the function may have done that.
{% set cell = "char" if takes_letters else "int" %}
{% set answer = "bool*" if returns_truths else "int" %}
typedef {{answer}} MagridFunction({{cell}}** board, int rows, int* lengths, int* count);

static void magrid_answer(MagridFunction* function, int rows, int cols, FILE* answers) {
    {{cell}}** board = malloc(rows * sizeof *board);
    int* lengths = malloc(rows * sizeof *lengths);
    for (int row = 0; row < rows; row++) {
        lengths[row] = cols;
{% if takes_letters %}
        board[row] = malloc(cols + 1);
        scanf("%s", board[row]);
{% else %}
        board[row] = malloc(cols * sizeof **board);
        for (int col = 0; col < cols; col++) scanf("%d", &board[row][col]);
{% endif %}
    }
    int count = 0;
    {{answer}} answer = function(board, rows, lengths, &count);
{% if returns_truths %}
    for (int goal = 0; goal < count; goal++) fputs(answer[goal] ? "yes " : "no ", answers);
{% else %}
    fprintf(answers, "%d", answer);
{% endif %}
}

static MagridFunction magrid_call;

int main(void) {
    // Prints must not be lost in a crash.
    setvbuf(stdout, NULL, _IOLBF, 1 << 12);
    FILE* answers = fopen("answers.txt", "w");
    int boards, rows, cols;
    for (scanf("%d", &boards); boards > 0; boards--) {
        scanf("%d %d", &rows, &cols);
        magrid_answer(magrid_call, rows, cols, answers);
        fputs("\n", answers);
    }
    return fclose(answers);
}

#define main unused_main
#include "solution.c"
#undef int

// A call, unlike a cast, has the compiler check the function's parameters.
static {{answer}} magrid_call({{cell}}** magrid_board, int magrid_rows, int* magrid_lengths, int* magrid_count) {
    return {{function}}(magrid_board, magrid_rows
        {%- if not takes_letters %}, magrid_lengths{% endif %}
        {%- if returns_truths %}, magrid_count{% endif %});
}
