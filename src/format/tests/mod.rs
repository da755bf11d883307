mod large;
mod pastes;
mod rule;

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::*;
use crate::grid::{Board, Cell, Size};

const NUMBERS: Alphabet = Alphabet::NUMBERS;
const BITS: Alphabet = Alphabet::spaced(b"01")
    .or_drawn(b".#", &[0, 1])
    .with_corner_letters(Cell(0));
const LETTERS: Alphabet = Alphabet::unspaced(b".AB");

fn parse(bytes: &[u8], alphabet: Alphabet) -> Result<Reading, ReadError> {
    read(&Text::new(decode(bytes.to_vec())?)?, alphabet, Layout::Auto)
}

fn place_of(error: &ReadError) -> (usize, usize) {
    let position = error.position().unwrap();
    (position.line, position.column)
}

fn assert_reads(alphabet: Alphabet, rows: &[&[i32]], spellings: &[&str]) {
    for text in spellings {
        let boards = parse(text.as_bytes(), alphabet)
            .map(|reading| reading.boards)
            .map_err(|error| error.to_string());
        assert_eq!(boards, Ok(vec![Board::literal(rows)]), "{text}");
    }
}

#[test]
fn numbers_are_read_however_they_are_spelled() {
    assert_reads(
        NUMBERS,
        &[&[0, -5, 31], &[8, -2, 0]],
        &[
            "1\n2 3\n0 -5 31\n8 -2 0\n",
            "2 3\r\n0 -5 31\r\n8 -2 0",
            "1 2 3 0 -5 31 8 -2 0",
            "0,(5),31\n8,(2),0",
            "0.00e+00 -5.00e+00 3.10e+01\n8.00E+00 -2.00E+00 0.00E+00",
            "2x3\n0 -5 31\n8 -2 0",
            ",,,\n,0,-5,31\n,8,-2,0",
            "0 -5 +31\r8 -2 0\r",
            "\u{feff}0\t-5\t31\n8\t-2\t0\n\n",
            "A,B,C\n0,-5,31,\n8,-2,0,\n",
            "\"0\";\"-5\";\"31\"\n\"8\";\"-2\";\"0\"\n",
            "0.0,-5.0,31.0\n8.0,-2.0,0.0",
            "Input: dungeon = [[0,-5,31],[8,-2,0]]\nOutput: 3",
            "int g[2][3] = {{0, -5, 31}, /* top */ {8, -2, 0}};",
            "int[][] g = new int[][]{{0,-5,31},{8,-2,0}};",
            "let g = vec![vec![0, -5, 31], vec![8, -2, 0]]; // two rows",
            "g := [][]int{{0, -5, 31}, {8, -2, 0}}",
            "np.array([[ 0 -5 31]\n [ 8 -2  0]])",
            "((0, -5, 31), (8, -2, 0))",
            "[0 -5 31; 8 -2 0]",
            "{\"grid\": [[0,-5,31],[8,-2,0]]}",
            "My board\n\n```text\n0 -5 31\n8 -2 0\n```\n",
            "| a | b | c |\n|---|---|---|\n| 0 | -5 | 31 |\n| 8 | -2 | 0 |",
            "输入：［［０，－５，３１］，［８，－２，０］］\n输出：3",
            "0 −5 31\n8 –2 0",
            "Sample Input\n1\n2 3\n0 -5 31\n8 -2 0\nSample Output\n3\n",
        ],
    );
}

#[test]
fn symbols_are_read_with_or_without_separators() {
    assert_reads(
        BITS,
        &[&[0, 1, 1], &[1, 0, 0]],
        &[
            "011\n100",
            "2 3\n011\n100",
            "[\"011\",\"100\"]",
            "[['0','1','1'],['1','0','0']]",
        ],
    );
    assert_reads(
        LETTERS,
        &[&[0, 1, 0], &[2, 0, 0]],
        &[
            ".A.\nB..",
            "1\n2 3\n.a.\nb..",
            ". A .\nB . .",
            "[\".A.\", \"B..\"]",
        ],
    );
}

#[test]
fn utf16_is_read_in_either_order() {
    let units = || "\u{feff}0 -5\r\n8 0".encode_utf16();
    for bytes in [
        units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(
            parse(&bytes, NUMBERS).unwrap().boards,
            [Board::literal(&[&[0, -5], &[8, 0]])]
        );
    }
}

#[test]
fn a_typo_is_an_error_at_its_place() {
    for (text, alphabet, place, cause) in [
        ("0 x 3\n1 2 3\n4 5 6", NUMBERS, (1, 3), "not a whole number"),
        (
            "0 1 3\n1 2 3\n4 5 6a",
            NUMBERS,
            (3, 5),
            "not a whole number",
        ),
        ("0 1 3\n1 2\n4 5 6", NUMBERS, (2, 4), "row 2 has 2 cells"),
        (",1,2\n3,4,5", NUMBERS, (1, 1), "empty"),
        (
            "#REF!,1,2\n3,4,5\n6,7,8",
            NUMBERS,
            (1, 1),
            "not a whole number",
        ),
        ("0 1e3\n2 3", NUMBERS, (1, 3), "not a whole number"),
        ("0 [1] 2\n3 4 5", NUMBERS, (1, 3), "not a whole number"),
        ("...\n##B\n..A", LETTERS, (2, 1), "not a cell"),
        (
            "0 1 2\n3 4 5\nNaN NaN -9",
            NUMBERS,
            (3, 1),
            "not a whole number",
        ),
        ("010\n011\n0xx1", BITS, (3, 2), "not a cell"),
        ("0,1\n2,,3", NUMBERS, (2, 3), "empty"),
        ("[[0,1],\n [2,3]", NUMBERS, (1, 1), "never closed"),
        ("0 1000000001", NUMBERS, (1, 3), "over the limit"),
        ("1\n9000 9000\n0 0", NUMBERS, (2, 1), "over the limit"),
        ("010\n0l0", BITS, (2, 2), "not a cell"),
        ("..X\n...", LETTERS, (1, 3), "not a cell"),
    ] {
        let error = parse(text.as_bytes(), alphabet).unwrap_err();
        assert!(
            place_of(&error) == place && error.cause.contains(cause),
            "{text}: {error}"
        );
    }
}

#[test]
fn an_error_shows_a_caret_and_no_control_characters() {
    let error = parse(b"0 1\n2 \x1b3", NUMBERS).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 3: `?3` is not a whole number\n  2 ?3\n    ^"
    );
}

#[test]
fn a_second_reading_is_noted_and_can_be_chosen() {
    let text = Text::new("2 2\n0 1\n3 0").unwrap();
    let sized = read(&text, NUMBERS, Layout::Auto).unwrap();
    assert_eq!(sized.boards[0].size(), Size::of(2, 2));
    assert!(sized.notes[0].contains("--layout rows"));
    assert_eq!(
        read(&text, NUMBERS, Layout::Rows).unwrap().boards[0].size(),
        Size::of(3, 2)
    );
    assert!(parse(b"5 2\n0 1\n3 0", NUMBERS).unwrap().notes[0].contains("--layout sizes"));
}

fn any_board() -> impl Strategy<Value = (Alphabet, Board)> {
    let cells = prop_oneof![
        Just((BITS, 0..=1)),
        Just((LETTERS, 0..=2)),
        Just((NUMBERS, -3..=3)),
        Just((NUMBERS, NUMBERS.range()))
    ];
    (cells, 1..6_usize, 1..6_usize).prop_flat_map(|((alphabet, cells), rows, cols)| {
        vec(cells.prop_map(Cell), rows * cols)
            .prop_map(move |cells| (alphabet, Board::from_cells(Size::of(rows, cols), cells)))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_written_reads_back((alphabet, board) in any_board()) {
        let contest = write::contest([&board].into_iter(), alphabet);
        let brackets = write::brackets(&board, alphabet);
        let mut rows = String::new();
        write::push_aligned(&mut rows, &board, alphabet);
        for (text, layout) in [(contest, Layout::Auto), (brackets, Layout::Auto), (rows, Layout::Rows)] {
            let boards = read(&Text::new(&text).unwrap(), alphabet, layout).map(|reading| reading.boards).ok();
            prop_assert_eq!(boards, Some(vec![board.clone()]), "{}", text);
        }
    }

    #[test]
    fn a_typo_in_any_cell_is_an_error(
        cells in vec(-9..10, 12),
        place in 0..12_usize,
        typo in "x|O|1O|3a|\\?|#|=4|--2|NaN|oops|1\\.5",
        spelling in 0..4_usize,
    ) {
        let mut fields: Vec<String> = cells.iter().map(i32::to_string).collect();
        fields[place] = typo;
        let rows = |separator| fields.chunks(4).map(|row| row.join(separator)).collect::<Vec<_>>();
        let text = match spelling {
            0 => rows(" ").join("\n"),
            1 => format!("Homework\n\n{}\n\nThanks", rows(";").join("\n")),
            2 => format!("Sample Input\n1\n3 4\n{}\nSample Output\n1", rows(" ").join("\n")),
            _ => format!("// was [[1,2],[3,4]]\nint f();\nint a[3][4] = {{{{{}}}}};", rows(",").join("},{")),
        };
        prop_assert!(parse(text.as_bytes(), NUMBERS).is_err(), "{}", text);
    }

    #[test]
    fn any_input_gives_a_board_or_a_short_safe_error(bytes in prop_oneof![
        vec(any::<u8>(), 0..60),
        "[-0-3 ,;.AB\n\\[\\]{}()\"|#/*=:x−【\\\\]{0,50}".prop_map(String::into_bytes),
        "(\\[|\\]|\\(|\\)|\\{|\\}|0|1|2|,| |\n|;|\"|'|//|/\\*|\\*/|# |\\.|A|输入|Output|:|=|grid|rows|vec!|c|é|x){0,40}".prop_map(String::into_bytes),
    ]) {
        for alphabet in [NUMBERS, BITS, LETTERS] {
            match parse(&bytes, alphabet) {
                Ok(reading) => prop_assert!(!reading.boards.is_empty()),
                Err(error) => prop_assert!(error.to_string().len() < 700 && !error.to_string().contains(|c: char| c.is_control() && c != '\n')),
            }
        }
    }

    #[test]
    fn the_fast_reader_takes_only_what_the_general_one_does(row in prop_oneof![
        "(-?[0-9]{1,4} ){0,60}-?[0-9]{1,6}", "[-0-9 ]{1,140}", "[01]( [01]){0,140}", "[.AB]{1,140}", "[01 .ABx]{1,5}",
    ]) {
        use stream::RowSink;
        for alphabet in [NUMBERS, BITS, LETTERS] {
            let fields: Vec<_> = row::cells(&row, alphabet).map(|field| alphabet.cell(field)).collect();
            let mut collector = Collector::new(alphabet);
            collector.start(Size::of(1, fields.len().max(1)));
            let fast = collector.row(row.trim().as_bytes()).map(|()| collector.take().cells().to_vec());
            let general: Option<Vec<_>> = fields.into_iter().collect();
            prop_assert!(fast == general || (fast.is_none() && (alphabet != NUMBERS || row.trim().is_empty())), "{:?} {:?}", fast, general);
        }
    }
}
