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
#if {{has_letters}}
typedef bool* MagridFunction(char** board, int boardSize, int* returnSize);

static void magrid_answer(MagridFunction* function, int rows, int cols, FILE* answers) {
    char** board = malloc(rows * sizeof *board);
    for (int row = 0; row < rows; row++) {
        board[row] = malloc(cols + 1);
        scanf("%s", board[row]);
    }
    int length = 0;
    bool* can_force = function(board, rows, &length);
    for (int goal = 0; goal < length; goal++) fputs(can_force[goal] ? "yes " : "no ", answers);
}
#else
typedef int MagridFunction(int** board, int boardSize, int* boardColSize);

static void magrid_answer(MagridFunction* function, int rows, int cols, FILE* answers) {
    int** board = malloc(rows * sizeof *board);
    int* lengths = malloc(rows * sizeof *lengths);
    for (int row = 0; row < rows; row++) {
        board[row] = malloc(cols * sizeof **board);
        lengths[row] = cols;
        for (int col = 0; col < cols; col++) scanf("%d", &board[row][col]);
    }
    fprintf(answers, "%d", function(board, rows, lengths));
}
#endif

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
#if {{has_letters}}
static bool* magrid_call(char** board, int boardSize, int* returnSize) {
    return {{function}}(board, boardSize, returnSize);
}
#else
static int magrid_call(int** board, int boardSize, int* boardColSize) {
    return {{function}}(board, boardSize, boardColSize);
}
#endif
