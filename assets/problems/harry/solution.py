from math import inf

class Solution:
    def calculateMinimumHP(self, dungeon):
        rows, cols = len(dungeon), len(dungeon[0])
        # need[r][c] is the least strength with which to enter that cell.
        need = [[inf] * (cols + 1) for _ in range(rows + 1)]
        need[rows][cols - 1] = 1  # Past the Stone he only has to be alive.
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                after = min(need[r + 1][c], need[r][c + 1])
                need[r][c] = max(1, after - dungeon[r][c])
        return need[0][0]
