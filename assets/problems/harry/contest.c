#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

{{function}}

int main(void) {
    static int cells[500][500];
    int *dungeon[500], lengths[500], boards, rows, cols;
    for (scanf("%d", &boards); boards > 0; boards--) {
        scanf("%d %d", &rows, &cols);
        for (int r = 0; r < rows; r++) {
            dungeon[r] = cells[r];
            lengths[r] = cols;
            for (int c = 0; c < cols; c++) scanf("%d", &dungeon[r][c]);
        }
        printf("%d\n", calculateMinimumHP(dungeon, rows, lengths));
    }
}
