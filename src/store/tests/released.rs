//! What earlier releases stored opens whole, and what later ones store survives.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{open, saves::won, saves_in};
use crate::{
    engine::{
        generate::{BoardRequest, Tier},
        play::Seats,
        puzzle::{Goal, Level, Terms},
    },
    grid::Size,
    puzzles::named,
    store::{
        BoardId, Origin, Progress, SavedGame, Setting, Speed, ThemeName, campaign, game_code,
        saves::document::Stored,
    },
};

const VERSION_1: &str = "tests/fixtures/v1";

/// Besides the version, these are the fields that a board's record has taken over.
const UNREAD: [&str; 3] = ["version", "had_help", "undos"];

fn read_json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Every value of `part` is in `whole`, in the same place.
#[track_caller]
fn assert_holds(whole: &Value, part: &Value) {
    match part.as_object() {
        Some(fields) => {
            for (name, value) in fields
                .iter()
                .filter(|(name, _)| !UNREAD.contains(&name.as_str()))
            {
                assert_holds(&whole[name], value);
            }
        }
        None => assert_eq!(whole, part),
    }
}

/// Saves hold these names, so renaming a variant needs a `serde(rename)`.
#[test]
fn the_stored_names_are_pinned() {
    let request = BoardRequest {
        tier: Some(Tier::Expert),
        size: Some(Size::of(2, 3)),
        terms: crate::puzzles::harry::pledge(4),
        seed: 5,
        idea: None,
    };
    let origins = [
        Origin::Generated(request),
        Origin::Daily(jiff::civil::date(2026, 3, 1)),
        Origin::Practice {
            tier: Tier::Easy,
            calling: true,
            returned: false,
        },
        Origin::Other("name".into()),
        Origin::PastDaily(jiff::civil::date(2026, 3, 1)),
        Origin::DailyTwist(jiff::civil::date(2026, 3, 1)),
        Origin::Twist(Tier::Hard),
    ];
    let terms = [Terms::Open, Goal::Draw.terms()];
    let themes = [
        ThemeName::Auto,
        ThemeName::Dark,
        ThemeName::Light,
        ThemeName::Monochrome,
        ThemeName::Ascii,
    ];
    let speeds = [Speed::Off, Speed::Slow, Speed::Normal];
    insta::assert_snapshot!(json!([
        origins,
        terms,
        Seats::ALL,
        Tier::ALL,
        themes,
        speeds
    ]));
}

#[test]
fn progress_and_settings_of_version_1_open_whole() {
    let mut saves = saves_in(VERSION_1);
    let progress = saves.progress();
    assert_holds(
        &json!(progress),
        &read_json(format!("{VERSION_1}/progress.json")),
    );
    assert_holds(
        &json!(saves.settings()),
        &read_json(format!("{VERSION_1}/settings.json")),
    );

    let harry = named("harry").unwrap();
    assert_eq!(progress.course_stars(campaign::course(harry)).earned, 3);
    assert_eq!(progress.rating(harry).points(), 1012);
    assert!(saves.take_notices().is_empty());
}

#[test]
fn an_unfinished_game_of_a_file_still_names_its_level() {
    let mut saved = read_json("tests/fixtures/v2/unfinished_in_a_file.json");
    saved.as_object_mut().unwrap().remove("version");
    let game: SavedGame = serde_json::from_value(saved.clone()).unwrap();
    assert_holds(&json!(game), &saved);
    assert!(game.fingerprint.is_some());
    #[cfg(unix)]
    assert_eq!(game.origin.file(), Some("/home/student/week1.toml"));
}

#[test]
fn a_saved_tutorial_goes_on_where_it_stopped() {
    let folder = "tests/fixtures/v2/tutorial";
    let progress = saves_in(folder).progress();
    assert_holds(
        &json!(progress),
        &read_json(format!("{folder}/progress.json")),
    );
    let maze = crate::puzzles::named("maze").unwrap();
    let next = progress.record(maze).tutorial.next_step(maze);
    assert_eq!(next.unwrap().text().id, "write");
}

#[test]
fn saves_with_progress_of_version_2_open_whole() {
    let folder = "tests/fixtures/v2";
    let mut saves = saves_in(folder);
    assert_holds(
        &json!(saves.progress()),
        &read_json(format!("{folder}/progress.json")),
    );
    assert_holds(
        &json!(saves.settings()),
        &read_json(format!("{folder}/settings.json")),
    );
    let unfinished = saves.unfinished().remove(0);
    assert_holds(
        &json!(*unfinished.game),
        &read_json(unfinished.file.unwrap()),
    );
    assert_eq!(unfinished.game.pencil.len(), 3);
    assert!(saves.take_notices().is_empty());
}

#[test]
fn saves_with_progress_of_version_3_open_whole() {
    let folder = "tests/fixtures/v3";
    let mut saves = saves_in(folder);
    let progress = saves.progress();
    assert_holds(
        &json!(progress),
        &read_json(format!("{folder}/progress.json")),
    );
    let peeked = BoardId::of(&campaign::find("harry/04").unwrap().level);
    assert!(progress.on_board(&peeked).helped_on.is_some());
    for unfinished in saves.unfinished() {
        assert!(unfinished.is_on(&BoardId::of(&unfinished.level.clone().unwrap())));
        assert_holds(
            &json!(*unfinished.game),
            &read_json(unfinished.file.unwrap()),
        );
    }
    assert!(saves.take_notices().is_empty());
}

#[test]
fn stars_on_own_levels_open_whole() {
    let fixture = "tests/fixtures/v2/own_levels.json";
    let home = TempDir::new().unwrap();
    fs::copy(fixture, home.path().join("progress.json")).unwrap();
    assert_holds(&json!(saves_in(&home).progress()), &read_json(fixture));
}

#[test]
fn a_daily_board_of_version_1_counts_as_one_try() {
    let home = TempDir::new().unwrap();
    let progress = json!({"version": 1, "puzzles": {"maze": {"daily": {"2026-03-01": 1}}}});
    fs::write(home.path().join("progress.json"), progress.to_string()).unwrap();
    let migrated = json!(saves_in(&home).progress());
    let tries = &migrated["puzzles"]["maze"]["daily_tries"]["2026-03-01"];
    assert_eq!(tries["used"], 1);
}

#[test]
fn a_level_played_before_there_were_records_is_not_seen_for_the_first_time() {
    let is_first_try =
        |progress: &Progress, level: &Level| progress.on_board(&BoardId::of(level)).is_first_try();
    let progress = saves_in("tests/fixtures/v2").progress();
    let level = |id| &campaign::find(id).unwrap().level;
    assert!(!is_first_try(&progress, level("harry/03")));
    assert!(is_first_try(&progress, level("harry/04")));

    let home = TempDir::new().unwrap();
    let fixture = "tests/fixtures/v2/own_levels.json";
    fs::copy(fixture, home.path().join("progress.json")).unwrap();
    let progress = saves_in(&home).progress();
    let records = read_json(fixture)["own"]["levels"].take();
    assert!(!records.as_object().unwrap().is_empty());
    for record in records.as_object().unwrap().values() {
        let game = game_code::decode(record["best_game"].as_str().unwrap()).unwrap();
        assert!(!is_first_try(&progress, &game.level));
    }
}

#[test]
fn a_game_of_version_1_with_a_retry_or_two_undos_is_no_first_try() {
    for (fields, is_forfeited) in [
        (r#""undos": 1"#, false),
        (r#""undos": 2"#, true),
        (r#""retried": true"#, true),
    ] {
        let text = format!(r#"{{"version": 1, {fields}}}"#);
        let stored = Stored::<SavedGame>::parse(text.as_bytes()).unwrap();
        assert_eq!(stored.document.forfeited, is_forfeited, "{fields}");
    }
}

#[test]
fn an_unfinished_game_of_version_1_opens_whole() {
    let unfinished = saves_in(VERSION_1).unfinished().remove(0);
    assert_holds(
        &json!(*unfinished.game),
        &read_json(unfinished.file.unwrap()),
    );
    assert_eq!(unfinished.game.moves, "DR");
    assert_eq!(unfinished.level.unwrap().kind.name(), "harry");
}

#[test]
fn level_files_and_codes_of_version_1_open_whole() {
    let fixture = |name| open(&Path::new(VERSION_1).join(name));
    let mut levels = fixture("levels.toml");
    assert_eq!(fixture("level.toml"), levels[1..2]);
    let terms: Vec<_> = levels.iter().map(|level| level.terms).collect();
    assert_eq!(
        terms,
        [
            Terms::Open,
            crate::puzzles::harry::pledge(2),
            Goal::Lose.terms()
        ]
    );

    // A code holds no words.
    for level in &mut levels {
        level.title.clear();
        level.lesson.clear();
    }
    assert_eq!(fixture("codes.txt"), levels);
}

#[test]
fn a_save_that_lacks_fields_takes_their_defaults() {
    let home = TempDir::new().unwrap();
    let progress =
        json!({"version": 1, "levels": {"maze/01": {"stars": 2}}, "puzzles": {"maze": {}}});
    fs::write(home.path().join("progress.json"), progress.to_string()).unwrap();
    fs::write(
        home.path().join("settings.json"),
        r#"{"version": 1, "clock": true}"#,
    )
    .unwrap();

    let mut saves = saves_in(&home);
    assert_eq!(saves.progress().levels["maze/01"].stars.count(), 2);
    assert!(saves.settings().clock && saves.settings().mouse);
    assert!(saves.take_notices().is_empty());
}

#[test]
fn fields_of_a_later_release_survive_a_rewrite() {
    let home = TempDir::new().unwrap();
    let later_progress = json!({
        "version": 1,
        "medals": [1, 2],
        "levels": {"maze/01": {"medal": "gold"}, "chess/01": {"stars": 3}},
        "puzzles": {"maze": {"practice": {"ratings": [{"rating": 900.0, "mood": "calm"}]}}},
    });
    let later_settings = json!({"version": 1, "sound": "loud"});
    fs::write(
        home.path().join("progress.json"),
        later_progress.to_string(),
    )
    .unwrap();
    fs::write(
        home.path().join("settings.json"),
        later_settings.to_string(),
    )
    .unwrap();

    let mut saves = saves_in(&home);
    assert!(saves.record(&won()));
    saves.set(Setting::Clock(true));

    let progress = read_json(home.path().join("progress.json"));
    assert_holds(&progress, &later_progress);
    assert_eq!(progress["levels"]["maze/01"]["games"], 1);
    let settings = read_json(home.path().join("settings.json"));
    assert_holds(&settings, &later_settings);
    assert_eq!(settings["clock"], true);
}
