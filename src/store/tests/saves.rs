//! Saving through damage, other games and storage that fails.

use std::{fs, thread};

use tempfile::TempDir;

use super::saves_in;
use crate::{
    engine::{play::Stars, puzzle::Kind},
    puzzles,
    store::{Event, Outcome, Progress, Saves, Setting},
};

/// Three stars on the first maze.
pub fn won() -> [(Kind, Event); 1] {
    let outcome = Outcome {
        grade: crate::store::Grade {
            stars: Stars::THREE,
            is_first_sight: false,
        },
        is_optimal: true,
        is_retry: false,
        ms: 900,
    };
    let id = "maze/01".into();
    [(puzzles::ALL[0], Event::CourseLevel { id, outcome })]
}

#[test]
fn two_games_at_once_add_up() {
    let home = TempDir::new().unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..10 {
                    assert!(saves_in(&home).record(&won()));
                }
            });
        }
    });
    assert_eq!(saves_in(&home).progress().levels["maze/01"].games, 40);
}

#[test]
fn a_damaged_save_is_set_aside_with_a_notice() {
    let home = TempDir::new().unwrap();
    for (aside, damage) in [
        ("progress.damaged-1", r#"{"version": 1, "lev"#),
        ("progress.damaged-2", r#"{"version": 1, "levels": 7}"#),
    ] {
        fs::write(home.path().join("progress.json"), damage).unwrap();
        let mut saves = saves_in(&home);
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
    let home = TempDir::new().unwrap();
    let file = home.path().join("progress.json");
    let newer = r#"{"version": 99, "levels": "packed"}"#;
    fs::write(&file, newer).unwrap();

    let mut saves = saves_in(&home);
    assert_eq!(saves.progress(), Progress::default());
    assert!(!saves.record(&won()));
    assert_eq!(saves.take_notices().len(), 1);
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn storage_that_cannot_be_written_is_told_once() {
    for mut saves in [saves_in("Cargo.toml/home"), Saves::new(None)] {
        assert!(!saves.record(&won()));
        saves.set(Setting::Clock(true));
        assert!(matches!(&saves.take_notices()[..], [only] if only.starts_with("Cannot save")));
        assert!(!saves.record(&won()));
        assert!(saves.take_notices().is_empty());
    }
}
