{{code}}


def main():
    for _ in range(int(input())):
        rows, cols = map(int, input().split())
{% if takes_letters %}
        {{parameter}} = [input().strip() for _ in range(rows)]
{% else %}
        {{parameter}} = [list(map(int, input().split())) for _ in range(rows)]
{% endif %}
{% if returns_truths %}
        answers = Solution().{{function}}({{parameter}})
        print(*("yes" if answer else "no" for answer in answers))
{% else %}
        print(Solution().{{function}}({{parameter}}))
{% endif %}


main()
