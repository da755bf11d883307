#include <bits/stdc++.h>
using namespace std;
int n, m, g[505][505];
bool seen[505][505];
vector<pair<int, int>> rim;

// Goes as deep as a white region is large, with a frame that a usual stack has no room for.
void flood(int r, int c) {
    volatile char frame[200] = {};
    for (auto [y, x] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}}) {
        if (y < 0 || x < 0 || y >= n || x >= m || seen[y][x]) continue;
        seen[y][x] = true;
        if (g[y][x]) rim.push_back({y, x});
        else flood(y, x);
    }
    frame[0] = 1;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> g[r][c];
    int cost = g[0][0];
    seen[0][0] = true;
    flood(0, 0);
    while (!seen[n - 1][m - 1]) {
        cost++;
        for (auto [r, c] : exchange(rim, {})) flood(r, c);
    }
    cout << cost + (n * m > 1 && g[n - 1][m - 1]);
}
