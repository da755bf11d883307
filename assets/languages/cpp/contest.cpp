#include <bits/stdc++.h>
using namespace std;

{{code}}

int main() {
    ios::sync_with_stdio(false);
    int boards, rows, cols;
    for (cin >> boards; boards > 0; boards--) {
        cin >> rows >> cols;
{% if takes_letters %}
        vector<string> {{parameter}}(rows);
        for (string& row : {{parameter}}) cin >> row;
{% else %}
        vector<vector<int>> {{parameter}}(rows, vector<int>(cols));
        for (auto& row : {{parameter}})
            for (int& cell : row) cin >> cell;
{% endif %}
{% if returns_truths %}
        vector<bool> answers = Solution().{{function}}({{parameter}});
        for (int goal = 0; goal < 3; goal++) {
            cout << (answers[goal] ? "yes" : "no");
            cout << (goal < 2 ? ' ' : '\n');
        }
{% else %}
        cout << Solution().{{function}}({{parameter}}) << '\n';
{% endif %}
    }
}
