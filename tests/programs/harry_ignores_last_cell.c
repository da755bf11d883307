#include <stdio.h>
int a[502][502], need[502][502];
int main(void) {
    int t, n, m;
    for (scanf("%d", &t); t--;) {
        scanf("%d%d", &n, &m);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
        for (int i = n - 1; i >= 0; i--)
            for (int j = m - 1; j >= 0; j--) {
                int below = i + 1 < n ? need[i + 1][j] : 1e9, right = j + 1 < m ? need[i][j + 1] : 1e9;
                int here = (below < right ? below : right) - a[i][j];
                need[i][j] = here < 1 || (i == n - 1 && j == m - 1) ? 1 : here;
            }
        printf("%d\n", need[0][0]);
    }
    return 0;
}
