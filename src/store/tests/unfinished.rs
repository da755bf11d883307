use std::{
    fs::{self, File},
    path::PathBuf,
    time::{Duration, SystemTime},
};

use tempfile::TempDir;

use super::saves_in;
use crate::{
    engine::puzzle::Level,
    store::{Home, Origin, SavedGame, campaign, unfinished::Slot},
};

fn level() -> &'static Level {
    &campaign::find("harry/03").unwrap().level
}

/// Saves a game under a name, as a new run of the program would.
fn keep(home: &TempDir, name: &str) {
    let game = SavedGame {
        label: name.into(),
        origin: Origin::Other(name.into()),
        moves: "D".into(),
        played: 1,
        ..SavedGame::default()
    };
    saves_in(home).keep(&mut Slot::new(level(), &game.origin), &game);
}

fn files(home: &TempDir) -> Vec<PathBuf> {
    Home::files(&home.path().join("unfinished"))
}

fn continued(home: &TempDir) -> String {
    saves_in(home).unfinished().unwrap().game.label.clone()
}

#[test]
fn games_are_kept_apart_and_the_oldest_are_dropped() {
    let home = TempDir::new().unwrap();
    for number in 1..=15 {
        keep(&home, &number.to_string());
    }
    saves_in(&home).forget(level(), &Origin::Other("15".into()));
    assert_eq!(files(&home).len(), 2 * 10);
    assert_eq!(continued(&home), "14");
    assert_eq!(
        saves_in(&home).unfinished().unwrap().level.unwrap().board,
        level().board
    );
}

#[test]
fn the_newest_game_survives_a_clock_that_is_set_back() {
    let home = TempDir::new().unwrap();
    for number in 1..=12 {
        keep(&home, &number.to_string());
    }
    let next_year = SystemTime::now() + Duration::from_secs(365 * 24 * 3600);
    for path in files(&home) {
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(next_year).unwrap();
    }
    keep(&home, "newest");
    assert_eq!(continued(&home), "newest");
}

#[test]
fn a_game_whose_board_is_gone_or_damaged_gives_way_to_the_one_before() {
    for damage in [None, Some("mg1AAAA")] {
        let home = TempDir::new().unwrap();
        keep(&home, "older");
        keep(&home, "newer");
        let game_file = saves_in(&home).unfinished().unwrap().file.unwrap();
        let board_file = game_file.with_extension("code");
        match damage {
            Some(text) => fs::write(board_file, text).unwrap(),
            None => fs::remove_file(board_file).unwrap(),
        }

        let mut first_launch = saves_in(&home);
        assert_eq!(first_launch.unfinished().unwrap().game.label, "older");
        assert_eq!(first_launch.take_notices().len(), 1);
        let mut second_launch = saves_in(&home);
        assert_eq!(second_launch.unfinished().unwrap().game.label, "older");
        assert!(second_launch.take_notices().is_empty());
    }
}
