//! Boards among other things: programs, problem pages and printouts.

use super::*;

const BOARD: &[&[i32]] = &[&[0, -5, 31], &[8, -2, 0]];

/// Programs full of small lists, none of which is a board.
const PROGRAMS: [&str; 5] = [
    "#include <deque>\nint dx[] = {0, 1, 0, -1};\nint dy[] = {1, 0, -1, 0};\nint seen[99][99] = {{0}};\n\
     int f() {\n  deque<pair<int,int>> q{{0, 0}};\n  pq.push({0, {0, 0}}); // in [0, n)\n}\n",
    "import heapq\nAROUND = [(0, 1), (1, 0), (0, -1), (-1, 0)]\ndef f(g):\n  d = [[0] * n for _ in g]\n\
     \x20 h = [(g[0][0], 0, 0)]\n  m = a[n // 2]\n  for x, y in ((0, 1), (1, 0)):\n    go(0, 1)\n",
    "function f(g) {\n  const todo = [[0, 0]];\n  const [a, b] = [0, 1];\n  return g[0][0];\n}\n",
    "func f() {\n\tnext := []pair{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}\n\td := make([][]int, 3)\n}\n",
    "fn f() {\n    let d = vec![vec![0; 3]; 2];\n    let q = VecDeque::from([(0, 0)]);\n}\n",
];

fn sizes(text: &str, alphabet: Alphabet) -> Vec<String> {
    let boards = parse(text.as_bytes(), alphabet).unwrap().boards;
    boards
        .iter()
        .map(|board| board.size().to_string())
        .collect()
}

fn notes(text: &str) -> Vec<String> {
    parse(text.as_bytes(), NUMBERS).unwrap().notes
}

#[test]
fn code_with_no_board_is_refused() {
    let snippets = [
        "show(go(1, 1))",
        "dirs = [[0,1],[1,0]]\nstart = go(0, 0)\nshow(start)",
        "f((0,0),(1,1))",
        "print(max([1, 0, 1]))",
        "// none",
    ];
    for text in PROGRAMS.into_iter().chain(snippets) {
        for alphabet in [NUMBERS, BITS, LETTERS] {
            let error = parse(text.as_bytes(), alphabet).unwrap_err();
            assert_eq!(error.fault, Fault::NoBoard, "{text}: {error}");
        }
    }
}

#[test]
fn a_board_is_found_in_a_program_or_its_comments() {
    for program in PROGRAMS {
        for board in [
            "check(f([[0,-5,31],[8,-2,0]]), 3);",
            "expect(route([[0,-5,31],[8,-2,0]])).toEqual([[0,0],[1,0],[1,1],[1,2]]);",
            "int b[2][3] = {0,-5,31,8,-2,0};",
            "// try [[0,-5,31],[8,-2,0]]",
            "# 0 -5 31\n# 8 -2 0",
            "/*\n * 0 (start) -5 31\n * 8 -2 0 (end)\n */",
            "/*\n1\n2 3\n0 -5 31\n8 -2 0\n\n1\n*/",
            "text = \"\"\"0 -5 31\n8 -2 0\"\"\"",
            "// was [[1,2],[3,4]]\nb = [[0,-5,31],[8,-2,0]]",
        ] {
            assert_reads(
                NUMBERS,
                BOARD,
                &[&format!("{program}{board}"), &format!("{board}\n{program}")],
            );
        }
        assert_eq!(
            sizes(&format!("{program}show(f([[0,1],[1,0]]))"), BITS),
            ["2x2"]
        );
        assert_eq!(
            sizes(&format!("{program}show(f(['.A.', 'B..']))"), LETTERS),
            ["2x3"]
        );
    }
}

#[test]
fn rows_of_dots_are_found_in_hash_comments() {
    assert_reads(
        LETTERS,
        &[&[0, 1], &[0, 0], &[2, 0]],
        &["# .A\n# ..\n# B.\nimport sys"],
    );
}

#[test]
fn one_list_takes_the_sizes_near_it() {
    assert_reads(
        NUMBERS,
        BOARD,
        &[
            "long b[][3] = {0,-5,31,8,-2,0};",
            "#define W 3\n#define H 2\nint b[H][W] = {0,-5,31,8,-2,0};",
            "width, height = 3, 2\nv = [0,-5,31,8,-2,0]",
            "{\"cells\": [0,-5,31,8,-2,0], \"rows\": 2, \"cols\": 3}",
            "np.array([0,-5,31,8,-2,0]).reshape(-1, 3)",
            "int b[] = {\n  0, -5, 31,\n  8, -2, 0\n};",
            "m <- matrix(c(0,-5,31,8,-2,0), nrow = 2, byrow = TRUE)",
            "m <- matrix(c(0,8,-5,-2,31,0), nrow = 2)",
            "M = reshape([0 8 -5 -2 31 0], 2, 3)",
        ],
    );
}

#[test]
fn the_frame_of_a_printout_is_not_cells() {
    assert_reads(
        NUMBERS,
        BOARD,
        &[
            "   0  1   2\n0  0 -5  31\n1  8 -2   0",
            "   x  y   z\n0  0 -5  31\n1  8 -2   0",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,-5,31\n\"2\",8,-2,0",
            "id,x,y,z\n1,0,-5,31\n2,8,-2,0",
            "     [,1] [,2] [,3]\n[1,]    0   -5   31\n[2,]    8   -2    0",
            "M =\n\n     0    -5    31\n     8    -2     0\n",
        ],
    );
    assert_eq!(sizes("My board\n0 1 -3\n1 -2 0", NUMBERS), ["2x3"]);
}

#[test]
fn the_samples_of_a_page_are_its_boards() {
    let page = "Hard\n412\nInput\nT boards follow.\nOutput\nT lines.\n1 <= T <= 5\n1 ≤ R ≤ 80\n\
        Sample Input\n2\n1 2\n0 -1\n2 1\n0\n4\nSample Output\n2\n1\nint b[2][2] = {{1,2},{3,4}};";
    assert_eq!(sizes(page, NUMBERS), ["1x2", "2x1"]);
    let examples = "Input: g = [[1,2],[3,4]]\nOutput: [[1,1],[1,1]]\nInput: g = [[0]]\nOutput: 1";
    assert_eq!(sizes(examples, NUMBERS), ["2x2", "1x1"]);
    assert_eq!(
        sizes("测试输入\n.A\nB.\n预期输出\nyes no yes", LETTERS),
        ["2x2"]
    );
}

#[test]
fn only_quotes_make_a_comma_part_of_a_number() {
    assert_reads(
        NUMBERS,
        &[&[7, -1_250_000], &[-3000, 0]],
        &[
            "7,\"-1,250,000\"\n\"-3,000\",0",
            "\"7\", \"-1,250,000.00\"\n\"(3,000)\", \"0\"",
        ],
    );
    for text in [
        "7,\"1,25\"\n3,0",
        "7;1,250\n3;0",
        "7,'1,250'\n'3,000',0",
        "7,\"1,250\n3,0",
    ] {
        assert!(parse(text.as_bytes(), NUMBERS).is_err(), "{text}");
    }
}

#[test]
fn a_maze_may_be_a_picture() {
    assert_reads(
        BITS,
        &[&[1, 1], &[0, 1]],
        &[
            "##\n.#",
            "2 2\n# #\n. #",
            "m = [\"##\", \".#\"]",
            "####\n11\n01",
        ],
    );
}

#[test]
fn one_row_of_quoted_symbols_stays_a_row() {
    assert_reads(BITS, &[&[0, 1, 1]], &["[['0','1','1']]"]);
}

#[test]
fn a_broken_board_is_never_read_in_part() {
    for text in [
        "int b[2][2] = {1,2,3};",
        "[[1,2:,[3,4],[5,6]]",
        "[[1,2],[3,4],=5,6]]",
        "[[1,2],[3,4]],[5,6]]",
        "[[1,2],rest,[5,6]]",
        "[1,2]\n[3,4]\n(5,6]",
        "[1,2]\n[3,4]\n5,6",
        "1 2\n\noops\n\n3 4\n\n5 6",
        "The board for today is: 1 2\n3 4\n5 6",
        "1\n2 1\n7",
    ] {
        assert!(parse(text.as_bytes(), NUMBERS).is_err(), "{text}");
    }
}

#[test]
fn a_note_tells_what_was_read_unless_that_was_everything() {
    for text in ["0 -5\n8 0", "1\n2 2\n0 -5\n8 0\n", "[[0,-5],[8,0]]\n"] {
        assert_eq!(notes(text), [""; 0]);
    }
    assert_eq!(
        notes("f();\n\n/*\n0 -5\n8 0\n*/"),
        ["read lines 4 to 5 as a board of 2x2, and passed over the rest"]
    );
    assert!(notes("1 -2 -3\n2 -5 -10\n3 10 30")[0].contains("if it only numbers the rows"));
    assert_eq!(notes("[0, -5, 8]"), ["read line 1 as a board of 1x3"]);
    assert_eq!(
        notes("[[0,-5]]\n[[8],[0]]"),
        ["read line 1 as a board of 1x2 and line 2 as a board of 2x1; --case picks one"]
    );
}

#[test]
fn the_name_of_a_list_does_not_say_what_it_is() {
    for name in ["seen", "dirs", "dp", "Karte"] {
        assert_reads(
            BITS,
            &[&[0, 1], &[1, 0]],
            &[&format!("{name} = [[0,1],[1,0]]")],
        );
    }
    let two_tables = "b = [[0,-5,31],[8,-2,0]]\nexpected = [[1,6,1],[1,3,1]]";
    assert_eq!(sizes(two_tables, NUMBERS), ["2x3", "2x3"]);
    assert!(notes(two_tables)[0].contains("--case picks one"));
}

#[test]
fn a_board_that_is_passed_over_is_named() {
    let page = "Beispiel\n0 -5\n8 0\nErgebnis\n1\nErklärung\n1 6\n1 1";
    assert_eq!(sizes(page, NUMBERS), ["2x2"]);
    assert!(notes(page)[1].contains("line 7 could be a board too"));
}

#[test]
fn lists_on_both_sides_of_a_board_are_not_rows_of_another() {
    let text = "[['.' 'A']\n ['.' '._']\n ['B' '.']]";
    assert!(parse(text.as_bytes(), LETTERS).is_err());
}

#[test]
fn each_row_may_have_a_label_on_the_line_above() {
    let spellings = [
        "Row 1\n0 -5 31\nRow 2\n8 -2 0",
        "Zeile 1:\n0 -5 31\n\nZeile 2:\n8 -2 0",
    ];
    assert_reads(NUMBERS, BOARD, &spellings);
    assert_reads(
        BITS,
        &[&[0, 1], &[1, 0], &[1, 1]],
        &["Row 1\n0 1\nRow 2\n1 0\nRow 3\n1 1"],
    );
}

#[test]
fn a_numbered_label_does_not_name_two_columns() {
    let spellings = ["Example 1\n0 1\n1 0", "Row 1\n0 1\nRow 2\n1 0"];
    assert_reads(BITS, &[&[0, 1], &[1, 0]], &spellings);
}

#[test]
fn outside_a_program_a_list_like_two_steps_is_a_board() {
    let text = "a = [[0,1],[1,0]]\nb = [[0,1,1],[1,1,1],[1,1,0]]";
    assert_eq!(sizes(text, BITS), ["2x2", "3x3"]);
}
