mod game_codes;
mod progress;
mod released;
mod saves;
mod unfinished;

use std::path::Path;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    engine::{
        generate::ProgressMeter,
        puzzle::{Goal, Level},
    },
    format::Layout,
    grid::{Board, Cell, Size},
    puzzles,
};

fn saves_in(folder: impl AsRef<Path>) -> Saves {
    Saves::new(Some(Home::at(folder.as_ref())))
}

fn load(text: &str) -> Result<Vec<Loaded>, String> {
    Source::reading("file", text.as_bytes()).load(None, Layout::Auto)
}

fn open(path: &Path) -> Vec<Level> {
    Source::open(path, &ProgressMeter::default())
        .unwrap()
        .load(None, Layout::Auto)
        .unwrap()
        .remove(0)
        .levels
}

#[test]
fn the_campaign_is_what_the_folder_holds() {
    for kind in puzzles::ALL {
        let folder = Path::new("levels").join(kind.name());
        if !folder.exists() {
            continue;
        }
        assert_eq!(
            Home::files(&folder).len(),
            campaign::course(kind).count() + 1
        );
        for entry in campaign::course(kind) {
            let file = folder.join(entry.number()).with_extension("toml");
            assert_eq!(open(&file)[0], *entry.level);
        }
    }
}

#[test]
fn a_level_file_is_forgiving_in_form() {
    let level = &load(
        "\u{feff}puzzle = \"DUEL\"\r\ngoal = 'Lose'\r\ntitle = \"a\\u001b[1m\"\r\ngrid = \"\"\"\r\n.a\r\nb.\r\n\"\"\"",
    )
    .unwrap()[0]
        .levels[0];
    assert_eq!(
        (level.terms, &*level.title, &*level.board),
        (
            Goal::Lose.terms(),
            "a?[1m",
            &Board::literal(&[&[0, 1], &[2, 0]])
        )
    );
    assert_eq!(
        load("```toml\npuzzle\u{a0}= 'harry'\ngrid = [[2, 1], [3, 4]]\n```").unwrap()[0].levels[0]
            .board
            .size(),
        Size::of(2, 2)
    );
}

#[test]
fn a_level_file_is_strict_in_substance() {
    for (text, expected) in [
        (
            "puzzle = 'maze'\ntitel = 'x'\ngrid = '0'",
            "line 2, column 1: unknown key `titel`",
        ),
        (
            "puzzle = 'maze'\ngrid = '''\n0 1\n0 2\n'''",
            "line 4, column 3: `2` is not a cell",
        ),
        (
            "[[level]]\npuzzle = 'maze'\ngrid = '0'\n[[level]]\npuzzle = 'maze'\ngrid = '''\n0 2\n'''",
            "line 7, column 3",
        ),
        (
            "puzzle = 'maze'\ngoal = 'win'\ngrid = '0'",
            "maze has no goal",
        ),
        (
            "puzzle = 'harry'\nstrength = 0\ngrid = '0'",
            "a strength is",
        ),
        ("puzzle = 'chess'\ngrid = '0'", "must be maze, harry, duel"),
        ("puzzle = 'maze'", "has no `grid`"),
        (
            "version = 2\npuzzle = 'maze'\nportals = 3",
            "needs a newer magrid",
        ),
    ] {
        let error = load(text).err().unwrap();
        assert!(
            error.starts_with("file: ") && error.contains(expected),
            "{error}"
        );
    }
}

#[test]
fn the_cells_settle_the_puzzle_where_they_can() {
    let kinds = |text| {
        load(text)
            .unwrap()
            .iter()
            .map(|reading| reading.levels[0].kind.name())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [kinds("0 1\n1 0"), kinds("0 -1\n1 0"), kinds(".A\nB.")],
        [vec!["maze", "harry"], vec!["harry"], vec!["duel"]]
    );
}

#[test]
fn any_one_wrong_character_in_a_code_is_reported() {
    let code = code::encode(&campaign::find("harry/11").unwrap().level);
    for (at, wrong) in
        (3..code.len()).flat_map(|at| ["", "A", "z", "-", "!", "AA"].map(|wrong| (at, wrong)))
    {
        let typed = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
        assert!(
            typed == code || code::decode(&typed).unwrap_err().contains("mistyped"),
            "{typed}"
        );
    }
}

fn any_level() -> impl Strategy<Value = Level> {
    let terms = prop_oneof![
        (1..=crate::puzzles::harry::MAX_PLEDGE).prop_map(crate::puzzles::harry::pledge),
        (0..3_usize).prop_map(|goal| Goal::ALL[goal].terms())
    ];
    (
        0..puzzles::ALL.len(),
        1..9_usize,
        1..9_usize,
        0..31,
        terms,
        "\\PC{0,9}|\"\"\"|---",
    )
        .prop_flat_map(|(kind, rows, cols, bits, terms, title)| {
            let kind = puzzles::ALL[kind];
            let (low, high) = kind.profile().alphabet.range().into_inner();
            vec(
                (low.max(-1 << bits)..=high.min(1 << bits)).prop_map(Cell),
                rows * cols,
            )
            .prop_map(move |cells| Level {
                title: crate::format::printable(&title).trim().into(),
                ..Level::new(kind, Board::from_cells(Size::of(rows, cols), cells))
                    .on(kind.admit(terms).unwrap_or_default())
            })
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn files_and_codes_read_back(level in any_level()) {
        let twice = level_file::write(&[level.clone(), level.clone()]);
        prop_assert_eq!(&load(&twice).unwrap()[0].levels, &[level.clone(), level.clone()]);
        prop_assert_eq!(code::decode(&code::encode(&level)), Ok(Level { title: String::new(), ..level }));
    }

    #[test]
    fn a_forged_code_gives_a_valid_level_or_none(bytes in vec(prop_oneof![0..4_u8, 0..40_u8, any::<u8>()], 0..16)) {
        if let Some(level) = code::unpack(&bytes) {
            prop_assert_eq!(level_file::parse(&level_file::write(std::slice::from_ref(&level))).ok(), Some(vec![level]));
        }
    }
}
