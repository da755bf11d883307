use std::{collections::HashSet, fs, path::Path, thread};

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use tempfile::TempDir;

use super::{practice::Attempt, *};
use crate::{
    engine::{
        BoardRequest, Goal, Kind, Level, ProgressMeter, Seats, SolvedLevel, Stars, Terms, Tier,
    },
    format::Layout,
    grid::{Board, Cell, Size},
    puzzles::{self, named},
};

const TODAY: Date = date(2026, 3, 1);

fn saves(folder: &Path) -> Saves {
    Saves::new(Some(Home::at(folder)))
}

fn finished(origin: Origin) -> [(Kind, Event); 1] {
    let outcome = Outcome {
        origin,
        tier: None,
        stars: Stars::THREE,
        optimal: true,
        is_retry: false,
        ms: 900,
        temptation: None,
    };
    [(puzzles::ALL[0], Event::Finished(outcome))]
}

fn won() -> [(Kind, Event); 1] {
    finished(Origin::Campaign("maze/01".into()))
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

/// Saves hold these names, so renaming a variant needs a `serde(rename)`.
#[test]
fn the_stored_names_are_pinned() {
    let order = BoardRequest {
        tier: Some(Tier::Expert),
        size: Some(Size::of(2, 3)),
        terms: Terms::Pledge(4),
        seed: 5,
    };
    let practice = Origin::Practice {
        tier: Tier::Easy,
        calling: true,
        returned: false,
    };
    let origins = [
        Origin::Generated(order),
        Origin::Daily(TODAY),
        practice,
        Origin::Other("name".into()),
    ];
    let themes = [
        ThemeName::Auto,
        ThemeName::Dark,
        ThemeName::Light,
        ThemeName::Monochrome,
        ThemeName::Ascii,
    ];
    let (terms, speeds) = (
        [Terms::Open, Terms::Goal(Goal::Draw)],
        [Speed::Off, Speed::Slow, Speed::Normal],
    );
    insta::assert_snapshot!(serde_json::json!([
        origins,
        terms,
        Seats::ALL,
        Tier::ALL,
        themes,
        speeds
    ]));
}

#[test]
fn unfinished_games_are_kept_apart_and_the_oldest_are_dropped() {
    let (home, level) = (
        TempDir::new().unwrap(),
        &campaign::find("harry/03").unwrap().level,
    );
    let (snapshot, mut saves) = (
        saves("tests/fixtures/v1".as_ref())
            .unfinished()
            .unwrap()
            .snapshot,
        saves(home.path()),
    );
    let mut slots: Vec<_> = (0..15)
        .map(|number| Slot::new(level, &Origin::Other(number.to_string())))
        .collect();
    slots
        .iter_mut()
        .for_each(|slot| saves.keep(slot, &snapshot));
    saves.forget(&slots[14]);
    assert_eq!(Home::files(&home.path().join("unfinished")).len(), 2 * 10);
    assert_eq!(
        saves.unfinished().unwrap().resume().unwrap().solved.level,
        *level
    );
}

#[test]
fn every_campaign_level_is_sound() {
    for stage in campaign::LEVELS.iter() {
        let (solved, id) = (SolvedLevel::new(stage.level.clone()), &stage.id);
        assert_eq!(
            solved.forecast(solved.start()),
            solved.par(),
            "{id} cannot earn three stars"
        );
        assert!(
            !solved.level.title.is_empty() && (1..=78).contains(&solved.level.lesson.len()),
            "{id}"
        );
        for name in &stage.defeats {
            assert!(
                solved
                    .level
                    .kind
                    .method(name)
                    .unwrap()
                    .is_defeated_by(&solved),
                "{id} does not defeat {name}"
            );
        }
    }
    assert_eq!(
        campaign::LEVELS
            .iter()
            .map(|stage| &stage.level.title)
            .collect::<HashSet<_>>()
            .len(),
        campaign::LEVELS.len()
    );
}

/// `include_dir` does not notice new files by itself.
#[test]
fn the_campaign_is_what_the_folder_holds() {
    for kind in puzzles::ALL {
        let folder = Path::new("levels").join(kind.name());
        assert_eq!(
            Home::files(&folder).len(),
            campaign::course(kind).count() + 1
        );
        assert!(campaign::course(kind).count() >= 20);
        for stage in campaign::course(kind) {
            assert_eq!(
                open(&folder.join(stage.number()).with_extension("toml"))[0],
                stage.level
            );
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
            Terms::Goal(Goal::Lose),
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
        (
            "puzzle = 'chess'\ngrid = '0'",
            "must be maze, harry or duel",
        ),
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

#[test]
fn two_games_at_once_add_up() {
    let home = TempDir::new().unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..10).for_each(|_| assert!(saves(home.path()).record(&won()))));
        }
    });
    assert_eq!(saves(home.path()).progress().levels["maze/01"].games, 40);
}

#[test]
fn a_damaged_save_is_set_aside_with_a_notice() {
    let home = TempDir::new().unwrap();
    for (number, damage) in [
        (1, "{\"version\": 1, \"lev"),
        (2, "{\"version\": 1, \"levels\": 7}"),
    ] {
        fs::write(home.path().join("progress.json"), damage).unwrap();
        let (mut saves, aside) = (saves(home.path()), format!("progress.damaged-{number}"));
        assert!(saves.record(&won()));
        assert_eq!(
            saves.take_notices(),
            [format!("A damaged save was set aside as {aside}.")]
        );
        assert_eq!(fs::read_to_string(home.path().join(aside)).unwrap(), damage);
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let (home, newer) = (
        TempDir::new().unwrap(),
        "{\"version\": 2, \"levels\": \"packed\"}",
    );
    fs::write(home.path().join("progress.json"), newer).unwrap();
    let mut saves = saves(home.path());
    assert_eq!(
        (
            saves.progress(),
            saves.record(&won()),
            saves.take_notices().len()
        ),
        (Progress::default(), false, 1)
    );
    assert_eq!(
        fs::read_to_string(home.path().join("progress.json")).unwrap(),
        newer
    );
}

#[test]
fn storage_that_cannot_be_written_is_told_once() {
    for mut saves in [saves(Path::new("Cargo.toml/home")), Saves::new(None)] {
        assert!(!saves.record(&won()));
        saves.set(Setting::Clock(true));
        assert!(matches!(&saves.take_notices()[..], [only] if only.starts_with("Cannot save")));
        assert!(!saves.record(&won()) && saves.take_notices().is_empty());
    }
}

#[test]
fn what_version_1_stored_opens_whole() {
    let (fixtures, harry) = (Path::new("tests/fixtures/v1"), named("harry").unwrap());
    let mut saves = saves(fixtures);
    let expected = Settings {
        theme: ThemeName::ColourBlind,
        animation: Speed::Fast,
        mouse: false,
        clock: true,
    };
    assert_eq!(saves.settings(), expected);

    let (progress, solved) = (saves.progress(), saves.unfinished().unwrap());
    let stored = |name| {
        serde_json::from_slice::<serde_json::Value>(&fs::read(fixtures.join(name)).unwrap())
            .unwrap()
    };
    assert_eq!(
        serde_json::to_value(&progress).unwrap()["puzzles"],
        stored("progress.json")["puzzles"]
    );
    assert_eq!(
        (
            progress.stars(harry).0,
            progress.record(harry).practice.rating()
        ),
        (3, 1012)
    );
    let mut game = solved.resume().unwrap();
    assert_eq!(
        (
            game.history.played(),
            game.redo(),
            game.history.letters(),
            game.aided
        ),
        (1, true, "DR", true)
    );

    let [levels, single, codes] =
        ["levels.toml", "level.toml", "codes.txt"].map(|name| open(&fixtures.join(name)));
    assert_eq!(single, levels[1..2]);
    assert_eq!(
        levels.iter().map(|level| level.terms).collect::<Vec<_>>(),
        [Terms::Open, Terms::Pledge(2), Terms::Goal(Goal::Lose)]
    );
    assert_eq!(
        levels
            .into_iter()
            .map(|level| Level {
                title: String::new(),
                lesson: String::new(),
                ..level
            })
            .collect::<Vec<_>>(),
        codes
    );
    assert!(saves.take_notices().is_empty());
}

#[test]
fn practice_follows_the_rating_and_brings_missed_boards_back() {
    let mut practice = practice::Practice::default();
    let attempt = |tier, solved, rated| Attempt {
        code: "board".into(),
        tier,
        date: TODAY,
        solved,
        rated,
    };
    assert_eq!(practice.tier(), Tier::Easy);
    (0..12).for_each(|_| practice.apply(&attempt(practice.tier(), true, true)));
    assert_eq!(practice.tier(), Tier::Expert);
    let rating = practice.rating();
    practice.apply(&attempt(Tier::Hard, false, false));
    assert_eq!(
        (
            practice.rating(),
            practice.due(TODAY + 2.days()).count(),
            practice.due(TODAY + 3.days()).count()
        ),
        (rating, 0, 1)
    );
    practice.apply(&attempt(Tier::Hard, true, false));
    assert!(practice.missed.is_empty());
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for (kind, event) in [1, 2, 4]
        .into_iter()
        .flat_map(|ago| finished(Origin::Daily(TODAY - ago.days())))
    {
        progress.apply(kind, &event);
    }
    assert_eq!(
        [-1, 0, 1].map(|later| daily::streak(&progress, TODAY + later.days())),
        [2, 2, 0]
    );
}

/// Everyone must get these very boards, on every platform.
#[test]
fn the_boards_of_a_day_are_pinned() {
    let codes = puzzles::ALL.map(|kind| {
        code::encode(
            &daily::order(kind, TODAY)
                .generate(kind, &ProgressMeter::default())
                .unwrap(),
        )
    });
    insta::assert_snapshot!(codes.join("\n"));
}

fn any_level() -> impl Strategy<Value = Level> {
    let terms = prop_oneof![
        (1..=crate::puzzles::harry::MAX_PLEDGE).prop_map(Terms::Pledge),
        (0..3_usize).prop_map(|goal| Terms::Goal(Goal::ALL[goal]))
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
