#include <bits/stdc++.h>
using namespace std;

{{function}}

int main() {
    ios::sync_with_stdio(false);
    int boards, rows, cols;
    for (cin >> boards; boards > 0; boards--) {
        cin >> rows >> cols;
        vector<string> board(rows);
        for (string& row : board) cin >> row;
        vector<bool> answers = Solution().canForce(board);
        for (int goal = 0; goal < 3; goal++) {
            cout << (answers[goal] ? "yes" : "no");
            cout << (goal < 2 ? ' ' : '\n');
        }
    }
}
