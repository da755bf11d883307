"""Calls the function in solution.py on each board, and writes what it returns to a file."""
import importlib
import sys

import magrid_loader

FUNCTION = "{{function}}"
TAKES_LETTERS = {{ "True" if takes_letters else "False" }}
RETURNS_TRUTHS = {{ "True" if returns_truths else "False" }}
# Those of LeetCode's modules that can be of use here. A later one wins a clash of names.
MODULES = """string re collections heapq bisect copy math random itertools functools operator
    io sys builtins typing""".split()


def provided_names():
    names = {}
    for name in MODULES:
        exec(f"from {name} import *", names)
    for name in MODULES:
        names[name] = importlib.import_module(name)
    return names


def read_boards():
    words = iter(sys.stdin.read().split())
    boards = []
    for _ in range(int(next(words))):
        rows = int(next(words))
        cols = int(next(words))
        if TAKES_LETTERS:
            boards.append([next(words) for _ in range(rows)])
        else:
            boards.append([[int(next(words)) for _ in range(cols)] for _ in range(rows)])
    return boards


def find_function(module):
    """A method gets a new object for each board, as on LeetCode."""
    names = vars(module)
    for owner in [names.get("Solution"), *names.values()]:
        if isinstance(owner, type) and hasattr(owner, FUNCTION):
            return lambda board: getattr(owner(), FUNCTION)(board)
    if FUNCTION not in names:
        sys.exit(f"{FUNCTION} is neither a method of a class nor a function at the top level")
    return names[FUNCTION]


def spell(answer):
    if RETURNS_TRUTHS and isinstance(answer, (list, tuple)):
        return " ".join(spell(part) for part in answer)
    if RETURNS_TRUTHS and answer in (True, False):
        return "yes" if answer else "no"
    return " ".join(str(answer).split())


boards = read_boards()
function = find_function(magrid_loader.load("solution", sys.argv[1], provided_names()))
with open("answers.txt", "w", encoding="utf-8") as answers:
    for board in boards:
        print(spell(function(board)), file=answers)
