class Solution:
    memo = {}

    def calculateMinimumHP(self, dungeon, i=0, j=0):
        if i == len(dungeon) or j == len(dungeon[0]):
            return inf
        if (i, j) not in self.memo:
            after = min(self.calculateMinimumHP(dungeon, i + 1, j), self.calculateMinimumHP(dungeon, i, j + 1))
            self.memo[i, j] = max(1, (1 if after == inf else after) - dungeon[i][j])
        return self.memo[i, j]
