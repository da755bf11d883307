#define int long long
static const auto speed = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

class Solution {
public:
    int calculateMinimumHP(auto& d) {
        int m = d.size(), n = d[0].size();
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--) {
                int after = i == m - 1 && j == n - 1 ? 1 : INT_MAX;
                if (i + 1 < m) after = d[i + 1][j];
                if (j + 1 < n) after = min<int>(after, d[i][j + 1]);
                d[i][j] = max<int>(1, after - d[i][j]);
            }
        cout << "done" << endl;
        return d[0][0];
    }
};

signed main() {
    vector<vector<signed>> example{{-1}};
    cout << Solution().calculateMinimumHP(example);
}
