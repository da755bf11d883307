class Solution {
public:
    // board[r][c] is 'A', 'B' or '.'. Alice moves first, from the top
    // left. Return whether she can force a win, a draw and a loss, in
    // that order, when Bob plays only to stop her.
    vector<bool> canForce(vector<string>& board) {
        return {false, false, false};
    }
};
