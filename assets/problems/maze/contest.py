{{function}}


def main():
    for _ in range(int(input())):
        rows, cols = map(int, input().split())
        grid = [list(map(int, input().split())) for _ in range(rows)]
        print(Solution().minimumObstacles(grid))


main()
