#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

{{function}}

int main(void) {
    static char cells[500][501];
    char* board[500];
    int boards, rows, cols, count;
    for (scanf("%d", &boards); boards > 0; boards--) {
        scanf("%d %d", &rows, &cols);
        for (int r = 0; r < rows; r++) {
            board[r] = cells[r];
            scanf("%500s", board[r]);
        }
        bool* answers = canForce(board, rows, &count);
        for (int goal = 0; goal < count; goal++)
            printf("%s%s", goal ? " " : "", answers[goal] ? "yes" : "no");
        printf("\n");
        free(answers);
    }
}
