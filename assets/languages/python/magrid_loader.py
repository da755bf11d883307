"""Checks or runs solution.py, with room for deep recursion and with errors about it alone."""
import sys

# Deeper than any path through the largest board.
RECURSION_LIMIT = 550_000
MOST_FRAMES = 2


def compiled():
    with open("solution.py", encoding="utf-8") as file:
        return compile(file.read(), "solution.py", "exec")


def load(name, source_folder, provided):
    """Runs the file as a module that starts with the provided names."""
    module = type(sys)(name)
    vars(module).update(provided, __name__=name, __file__="solution.py")
    sys.modules[name] = module
    sys.path.append(source_folder)
    sys.setrecursionlimit(RECURSION_LIMIT)
    exec(compiled(), vars(module))
    return module


def show_error(kind, error, trace):
    import traceback

    frames = traceback.extract_tb(trace, limit=-50)
    own_frames = [frame for frame in frames if frame.filename == "solution.py"]
    lines = traceback.format_list(own_frames[-MOST_FRAMES:])
    sys.stderr.writelines(lines + traceback.format_exception_only(kind, error))


def use_cache_without_c():
    """Python 3.12 and 3.13 allow only a few thousand nested calls through C, whatever the recursion
    limit. `@cache` is written in C, but functools also has it in Python, for when that is missing."""
    import functools
    import runpy

    in_c = sys.modules["_functools"]
    sys.modules["_functools"] = None
    without_c = runpy.run_module("functools")
    sys.modules["_functools"] = in_c
    functools._lru_cache_wrapper = without_c["_lru_cache_wrapper"]


sys.excepthook = show_error
if sys.version_info[:2] in [(3, 12), (3, 13)]:
    use_cache_without_c()

if __name__ == "__main__":
    if sys.argv[1] == "check":
        compiled()
    else:
        source_folder = sys.argv[2]
        sys.argv = ["solution.py"]
        # The module that `load` replaces must outlive this script.
        loader = sys.modules["__main__"]
        load("__main__", source_folder, {})
