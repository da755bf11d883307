#include <bits/stdc++.h>
using namespace std;

{{function}}

int main() {
    ios::sync_with_stdio(false);
    int boards, rows, cols;
    for (cin >> boards; boards > 0; boards--) {
        cin >> rows >> cols;
        vector<vector<int>> dungeon(rows, vector<int>(cols));
        for (auto& row : dungeon)
            for (int& cell : row) cin >> cell;
        cout << Solution().calculateMinimumHP(dungeon) << '\n';
    }
}
