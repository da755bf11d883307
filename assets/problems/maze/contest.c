#include <stdio.h>
#include <stdlib.h>
#include <string.h>

{{function}}

int main(void) {
    static int cells[500][500];
    int *grid[500], lengths[500], boards, rows, cols;
    for (scanf("%d", &boards); boards > 0; boards--) {
        scanf("%d %d", &rows, &cols);
        for (int r = 0; r < rows; r++) {
            grid[r] = cells[r];
            lengths[r] = cols;
            for (int c = 0; c < cols; c++) scanf("%d", &grid[r][c]);
        }
        printf("%d\n", minimumObstacles(grid, rows, lengths));
    }
}
