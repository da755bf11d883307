class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])

        @lru_cache(None)
        def need(i, j):
            if i == m or j == n:
                return 1 if i + j == m + n - 1 and (i == m - 1 or j == n - 1) else math.inf
            return max(1, min(need(i + 1, j), need(i, j + 1)) - dungeon[i][j])

        print("size", m, n)
        return need(0, 0)


if __name__ == "__main__":
    print(Solution().calculateMinimumHP([[-1]]))
