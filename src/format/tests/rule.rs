//! The reader's rule: a board comes back as it was written, and damage never changes it in silence.

use super::*;

/// The alphabets of puzzles that `format` knows nothing about, beside the first three.
const ARROWS: Alphabet = Alphabet::spaced(b"1234").or_drawn(b"><v^", &[0, 1, 2, 3]);
const HEIGHTS: Alphabet = Alphabet::numbers(0, 1_000_000_000);
const COINS: Alphabet = NUMBERS.or_drawn(b"+-", &[1, -1]);

/// A way to write a board. In `around`, `@` stands for the rows and `$` for the sizes. In `row`,
/// `@` stands for the cells and `$` for the row's number.
#[derive(Clone, Copy, Debug)]
struct Spelling {
    around: &'static str,
    row: &'static str,
    between_rows: &'static str,
    between_cells: &'static str,
}

const fn spelling(
    around: &'static str,
    row: &'static str,
    between_rows: &'static str,
    between_cells: &'static str,
) -> Spelling {
    Spelling {
        around,
        row,
        between_rows,
        between_cells,
    }
}

const SPELLINGS: [Spelling; 30] = [
    spelling("@", "@", "\n", " "),
    spelling("@", "@", "\r\n", ","),
    spelling("@", "@", "\n", ";"),
    spelling("@", "@", "\n", "\t"),
    spelling("@", "@", "\n\n", "  "),
    spelling("@", "\"@\"", "\n", "\",\""),
    spelling("@", "| @ |", "\n", " | "),
    spelling("@", "$. @", "\n", " "),
    spelling("@", "Row $: @", "\n", " "),
    spelling("@", "[@]", "\n", ", "),
    spelling("$\n@\n", "@", "\n", " "),
    spelling("1\n$\n@\n", "@", "\n", " "),
    spelling("Homework\n\n@\n\nThanks", "@", "\n", ", "),
    spelling("```text\n@\n```", "@", "\n", " "),
    spelling("예제 입력 1\n$\n@\n예제 출력 1\n7", "@", "\n", " "),
    spelling(
        "Входные данные\n1\n$\n@\nВыходные данные\n7",
        "@",
        "\n",
        " ",
    ),
    spelling("## Entrada\n@\n## Salida\n7", "@", "\n", " "),
    spelling(
        "/*\n@\n*/\nint main() {\n  return f();\n}",
        " * @",
        "\n",
        " ",
    ),
    spelling("text = \"\"\"@\"\"\"", "@", "\n", " "),
    spelling("[@]", "[@]", ",", ","),
    spelling("[\n@\n]", "  [@]", ",\n", ", "),
    spelling("[@]", "[@]", "\n ", " "),
    spelling("(@)", "(@)", ", ", ", "),
    spelling("M = [@];", "@", "; ", " "),
    spelling("Eingabe: grid = [@]\nAusgabe: 7", "[@]", ",", ","),
    spelling("seen = [@]", "['@']", ", ", "', '"),
    spelling("int a[][] = {@};", "{@}", ", ", ", "),
    spelling("let a = vec![@];", "vec![@]", ", ", ", "),
    spelling("val a = listOf(@)", "listOf(@)", ", ", ", "),
    spelling("［@］", "［@］", "，", "，"),
];

/// Ways to write rows whose symbols run together.
const DRAWN_SPELLINGS: [Spelling; 5] = [
    spelling("@", "@", "\n", ""),
    spelling("$\n@\n", "@", "\n", ""),
    spelling("入力例 1\n$\n@\n出力例 1\n7", "@", "\n", ""),
    spelling("[@]", "\"@\"", ", ", ""),
    spelling("board = [\n@\n]", "    '@',", "\n", ""),
];

impl Spelling {
    fn write(self, size: Size, rows: &[Vec<String>]) -> String {
        let write_row = |(cells, number): (&Vec<String>, usize)| {
            let row = self.row.replace('$', &number.to_string());
            row.replace('@', &cells.join(self.between_cells))
        };
        let rows: Vec<String> = rows.iter().zip(1..).map(write_row).collect();
        let around = self
            .around
            .replace('$', &format!("{} {}", size.rows, size.cols));
        around.replace('@', &rows.join(self.between_rows))
    }
}

/// A board with the text of each cell, and a way to write them.
#[derive(Clone, Debug)]
struct Written {
    alphabet: Alphabet,
    board: Board,
    rows: Vec<Vec<String>>,
    spelling: Spelling,
}

fn any_written() -> impl Strategy<Value = Written> {
    let numbers = |numbers: &[i32]| numbers.iter().map(|&n| (n, n.to_string())).collect();
    let symbols = |symbols: &str, cells: &[i32]| {
        let texts = symbols.chars().map(String::from);
        cells.iter().copied().zip(texts).collect()
    };
    let cell_sets: Vec<(Alphabet, Vec<(i32, String)>)> = vec![
        (NUMBERS, numbers(&[0, 1, -1, 7, -25, 300, -1_000_000_000])),
        (HEIGHTS, numbers(&[0, 8, 25, 1_000_000_000])),
        (BITS, symbols("01", &[0, 1])),
        (BITS, symbols(".#", &[0, 1])),
        (LETTERS, symbols(".AB", &[0, 1, 2])),
        (ARROWS, symbols("><v^", &[0, 1, 2, 3])),
        (COINS, symbols("+-", &[1, -1])),
    ];
    (select(cell_sets), 2..6_usize, 2..6_usize).prop_flat_map(|((alphabet, cells), rows, cols)| {
        let mut spellings = Vec::new();
        if cells.iter().all(|(_, text)| text.len() == 1) {
            spellings.extend(DRAWN_SPELLINGS);
        }
        // A picture is not written in numbered rows or in comments, where its signs mean other things.
        let is_picture = alphabet.cell(&cells[0].1).is_none();
        spellings.extend(&SPELLINGS[..if is_picture { 7 } else { SPELLINGS.len() }]);
        (vec(select(cells), rows * cols), select(spellings)).prop_map(move |(cells, spelling)| {
            let texts = |row: &[(i32, String)]| row.iter().map(|cell| cell.1.clone()).collect();
            let values = cells.iter().map(|cell| Cell(cell.0)).collect();
            Written {
                alphabet,
                board: Board::from_cells(Size::of(rows, cols), values),
                rows: cells.chunks(cols).map(texts).collect(),
                spelling,
            }
        })
    })
}

/// One slip. None of them can turn a board into another sound one.
#[derive(Clone, Debug)]
enum Damage {
    ReplaceCell(&'static str),
    DropCell,
    DoubleCell,
    ReplaceRow(&'static str),
    /// Anywhere in the text.
    Insert(&'static str),
    DropBracket,
}

fn any_damage() -> impl Strategy<Value = Damage> {
    let cells = vec![
        "", "x", "O", "?", "1.5", "NaN", "1O", "--2", "[0]*3", "(1", "é",
    ];
    let rows = vec!["", "?", "oops", "___", "0*3", "x y z"];
    let marks = vec![
        "x", "?", "*", "/", "=", ":", "[", "]", "(", "}", "\"", "\\", "%", "²",
    ];
    prop_oneof![
        3 => select(cells).prop_map(Damage::ReplaceCell),
        1 => Just(Damage::DropCell),
        1 => Just(Damage::DoubleCell),
        1 => select(rows).prop_map(Damage::ReplaceRow),
        4 => select(marks).prop_map(Damage::Insert),
        1 => Just(Damage::DropBracket),
    ]
}

fn damaged(written: &Written, damage: &Damage, place: Index) -> String {
    let size = written.board.size();
    let mut rows = written.rows.clone();
    let cell = place.index(size.cells());
    let (row, col) = (&mut rows[cell / size.cols], cell % size.cols);
    match *damage {
        Damage::ReplaceCell(text) => row[col] = text.into(),
        Damage::DropCell => drop(row.remove(col)),
        Damage::DoubleCell => row.insert(col, row[col].clone()),
        // A row that is wiped out leaves a sound board, so an empty one keeps its separators.
        Damage::ReplaceRow("") if !matches!(written.spelling.between_cells, "," | ";" | "\t") => {}
        Damage::ReplaceRow("") => row.fill(String::new()),
        Damage::ReplaceRow(text) => *row = vec![text.into()],
        Damage::Insert(_) | Damage::DropBracket => {}
    }
    let mut text = written.spelling.write(size, &rows);
    let places_of = |test: fn(char) -> bool| -> Vec<usize> {
        text.match_indices(test).map(|(at, _)| at).collect()
    };
    let (anywhere, brackets) = (places_of(|_| true), places_of(|c| "[]{}()".contains(c)));
    match damage {
        Damage::Insert(mark) => text.insert_str(*place.get(&anywhere), mark),
        Damage::DropBracket if !brackets.is_empty() => drop(text.remove(*place.get(&brackets))),
        _ => {}
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_spelling_reads_back(written in any_written()) {
        let text = written.spelling.write(written.board.size(), &written.rows);
        let reading = parse(text.as_bytes(), written.alphabet).map_err(|error| error.to_string());
        let reading = reading.unwrap_or_else(|error| panic!("{text}\n{error}"));
        // A first row such as `1 1` can be sizes, and then a note must offer the other reading.
        let offers_rows = reading.notes.iter().any(|note| note.contains("--layout rows"));
        prop_assert!(reading.boards == [written.board] || offers_rows, "{}", text);
    }

    #[test]
    fn damage_gives_the_same_board_a_note_or_an_error(written in any_written(), damage in any_damage(), place: Index) {
        let text = damaged(&written, &damage, place);
        match parse(text.as_bytes(), written.alphabet) {
            Ok(reading) => prop_assert!(reading.boards == [written.board] || !reading.notes.is_empty(), "{}", text),
            Err(error) => {
                let quote = error.cause.strip_prefix('`').and_then(|cause| cause.split('`').next());
                let quote = quote.unwrap_or_default().trim_end_matches("...");
                let shown = printable(&text.replace("\r\n", "\n"));
                prop_assert!(shown.contains(quote), "{}\n{}", text, error);
            }
        }
    }
}

fn error(text: &str, alphabet: Alphabet) -> String {
    parse(text.as_bytes(), alphabet).unwrap_err().to_string()
}

fn notes(text: &str, alphabet: Alphabet) -> String {
    parse(text.as_bytes(), alphabet).unwrap().notes.join("\n")
}

#[test]
fn empty_cells_never_vanish() {
    for text in [
        "\t1\t\t\n\t1\t\t1\n\t\t1\t",
        ",1,\n,1,",
        ",,\n1,1,1",
        "|   | 1 |\n|   | 1 |",
    ] {
        assert!(
            error(text, BITS).contains("fill every empty cell with `0`"),
            "{text}"
        );
    }
    assert!(error("5\t\t1\n\t2\t3", NUMBERS).contains("this cell is empty"));
    assert!(notes(",0,-5\n,8,0", NUMBERS).contains("empty cells on line 1"));
    assert!(notes("0,-5\n8,0\n,", NUMBERS).contains("empty cells on line 3"));
}

#[test]
fn whatever_could_part_two_boards_gets_a_note() {
    for gap in ["", ",,", "-----", "\t\t", "# next"] {
        let text = format!("0,-3,5\n-2,4,-4\n{gap}\n0,-9,1\n-8,2,0");
        assert!(notes(&text, NUMBERS).contains("one board"), "{text}");
    }
}

#[test]
fn an_error_quotes_what_was_written() {
    for (text, quote) in [
        ("-1,500\t200\n-300\t1,200", "`-1,500`"),
        ("0 −５ｘ\n1 2", "`−５ｘ`"),
        ("[[0]*3, [-1,-2,-3], [4,5,-6]]", "`*3`"),
        ("vec![vec![0; 3], vec![1, 2]]", "`[0; 3]`"),
        ("long a[2][2] = {{0LL, 1LL}, {2LL, 3LL}};", "`0LL`"),
    ] {
        let error = error(text, NUMBERS);
        assert!(error.contains(quote), "{error}");
    }
}

#[test]
fn the_rows_can_show_that_the_columns_come_first() {
    let text = "4 2\n0110\n1110";
    assert_reads(
        BITS,
        &[&[0, 1, 1, 0], &[1, 1, 1, 0]],
        &[text, "1\n4 2\n0 1 1 0\n1 1 1 0"],
    );
    assert!(notes(text, BITS).contains("columns first"));
    assert!(error("4 3\n0110\n1110\n111", BITS).starts_with("line 4"));
}

#[test]
fn start_and_goal_letters_belong_on_the_corners() {
    assert_reads(
        BITS,
        &[&[0, 1, 1], &[1, 0, 0]],
        &["S##\n#.G", "2 3\nA11\n10B", "s 1 1\n1 0 e"],
    );
    assert!(notes("S##\n#.G", BITS).contains("`S` on line 1 was read as the start"));
    for text in [".#S\n##G", "S#G\n##.", "S##\n##.", "O 1\n1 O"] {
        assert!(
            error(text, BITS).contains("top-left to the bottom-right"),
            "{text}"
        );
    }
}

#[test]
fn a_number_must_be_in_the_range_of_its_puzzle() {
    let wide_row = format!("{}-1", "0 ".repeat(40));
    for text in ["0 1\n2 -1", &wide_row] {
        assert!(
            error(text, HEIGHTS)
                .contains("`-1` is outside the limits of a cell, 0 to 1,000,000,000")
        );
    }
}

#[test]
fn a_fourth_symbol_is_read_in_wide_rows() {
    let cells = [0, 1, 2, 3].repeat(10);
    let spellings = ["1 2 3 4 ".repeat(10), "><v^".repeat(10)];
    assert_reads(ARROWS, &[&cells], &[&spellings[0], &spellings[1]]);
}

#[test]
fn spaces_that_could_be_cells_are_refused() {
    for text in [
        " ##\n## \n## \n",
        "  #\n # \n#  ",
        " # #\n# # \n # #",
        "maze = [\" ##\", \"## \", \"## \"]",
        "#####\n#   #\n#####",
        "## #\n## #",
        "##\n  \n##",
        "3 3\n ##\n## \n## ",
    ] {
        let error = error(text, BITS);
        assert!(
            error.contains("write `.` for every open"),
            "{text}: {error}"
        );
    }
    assert!(error(" A\nB ", LETTERS).contains("write `.`"));
}

#[test]
fn even_spaces_in_a_drawing_are_not_cells() {
    let spellings = ["# #\n# #", "  ##\n  ##", "  # #\n  # #", "##\n    ##"];
    assert_reads(BITS, &[&[1, 1], &[1, 1]], &spellings);
    for text in spellings {
        assert!(notes(text, BITS).contains("not read as cells"), "{text}");
    }
    assert_reads(BITS, &[&[1, 1], &[1, 1]], &["2 2\n ##\n##"]);
    assert_eq!(notes("  . #\n  # .", BITS), "");
}

#[test]
fn a_number_with_marked_thousands_is_quoted_whole() {
    for space in [" ", "\u{a0}", "\u{202f}"] {
        let error = error(
            &"-1 000\t2 000\n3 000\t-4 000\n".replace(' ', space),
            NUMBERS,
        );
        assert!(error.contains(&quoted(&format!("-1{space}000"))), "{error}");
        assert!(error.contains("without spaces"), "{error}");
    }
    assert!(error("1,500 2,000\n-3,000 4,000", NUMBERS).contains("`1,500` is not"));
    assert_reads(NUMBERS, &[&[0, -5, 31], &[8, 2, 0]], &["0 -5\t31\n8\t2 0"]);
}

#[test]
fn a_row_without_one_sound_cell_is_not_dropped_in_silence() {
    let last = "Input:\n-2 -3 3\n-5 -10 1\nl0 3O -S\nOutput: 7";
    assert!(error(last, NUMBERS).contains("`l0` is not a whole number"));
    let first = "l0 3O -S\n-2 -3 3\n-5 -10 1";
    assert!(notes(first, NUMBERS).contains("`l0 3O -S` on line 1 was taken for a label"));
}

#[test]
fn a_note_names_what_changes_the_meaning_of_a_board() {
    for (text, note) in [
        ("1. -3 3\n2. -10 1", "the first column numbers the rows"),
        (
            "np.array([[1,2],[3,4]]).T",
            "`.T` on line 1 was not applied",
        ),
        ("np.array([[1,2],[3,4]], int)[::-1]", "`[::-1]` on line 1"),
        ("np.array([5,6,7,8]).reshape(2, 2).T", "`.T` on line 1"),
        ("M = [1 2; 3 4]';", "`'` on line 1"),
        ("0 (2)\n3 4", "`(2)` on line 1 was read as a negative"),
    ] {
        assert!(notes(text, NUMBERS).contains(note), "{text}");
    }
    assert!(!notes("np.array([5,6,7,8]).reshape(2, 2)", NUMBERS).contains("applied"));
}

#[test]
fn the_rule_of_a_markdown_table_is_no_gap() {
    let table = "|0|2|5|\n|---|---|---|\n|1|2|5|\n|3|4|5|";
    assert!(!notes(table, NUMBERS).contains("gap"));
    assert!(notes(&format!("{table}\n\n|6|7|8|"), NUMBERS).contains("gap above line 6"));
}

#[test]
fn a_maze_in_other_symbols_is_told_the_right_ones() {
    for text in [".XX\nXX.", "[[False,True],[True,False]]"] {
        let cells = "a cell is `0` or `1` (`.` or `#` in a drawing)";
        assert!(error(text, BITS).contains(cells), "{text}");
    }
    assert!(error("S##\n##.\n##.", BITS).contains("the goal letter is missing"));
}
