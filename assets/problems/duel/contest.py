{{function}}


def main():
    for _ in range(int(input())):
        rows, cols = map(int, input().split())
        board = [input().strip() for _ in range(rows)]
        answers = Solution().canForce(board)
        print(*("yes" if answer else "no" for answer in answers))


main()
