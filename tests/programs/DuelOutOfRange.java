class Solution {
    public boolean[] canForce(String[] board) {
        char start = board[0].charAt(0);
        if (start == '.') start = board[board.length].charAt(0);
        return new boolean[] {start == 'A', start == '.', start == 'B'};
    }
}
