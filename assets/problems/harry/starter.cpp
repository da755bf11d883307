class Solution {
public:
    // dungeon[r][c] is added to Harry's strength when he is there. He
    // goes right or down, from the top left to the bottom right. Return
    // the least starting strength that can keep him above 0 all the way.
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        return 0;
    }
};
