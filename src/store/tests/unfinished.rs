use std::{
    fs::{self, File},
    path::PathBuf,
    time::{Duration, SystemTime},
};

use tempfile::TempDir;

use super::saves_in;
use crate::{
    engine::puzzle::Level,
    store::{BoardId, Home, SavedGame, campaign, unfinished::Slot},
};

fn level(index: usize) -> &'static Level {
    &campaign::LEVELS[index].level
}

/// Saves a game on a level of the campaign, as a new run of the program would. Its label is the index.
fn keep(home: &TempDir, index: usize) {
    let game = SavedGame {
        board: Some(BoardId::of(level(index))),
        label: index.to_string(),
        moves: "D".into(),
        played: 1,
        ..SavedGame::default()
    };
    saves_in(home).keep(&mut Slot::new(level(index)), &game);
}

fn files(home: &TempDir) -> Vec<PathBuf> {
    Home::files(&home.path().join("unfinished"))
}

fn continued(home: &TempDir) -> String {
    saves_in(home).unfinished().remove(0).game.label.clone()
}

#[test]
fn games_are_kept_apart_and_the_oldest_are_dropped() {
    let home = TempDir::new().unwrap();
    for index in 1..=35 {
        keep(&home, index);
    }
    saves_in(&home).forget(&BoardId::of(level(35)));
    assert_eq!(files(&home).len(), 2 * 30);
    assert_eq!(continued(&home), "34");
    assert_eq!(
        saves_in(&home).unfinished().remove(0).level.unwrap().board,
        level(34).board
    );
}

#[test]
fn the_newest_game_survives_a_clock_that_is_set_back() {
    let home = TempDir::new().unwrap();
    for index in 1..=32 {
        keep(&home, index);
    }
    let next_year = SystemTime::now() + Duration::from_secs(365 * 24 * 3600);
    for path in files(&home) {
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(next_year).unwrap();
    }
    keep(&home, 0);
    assert_eq!(continued(&home), "0");
}

#[test]
fn a_game_whose_board_is_gone_or_damaged_gives_way_to_the_one_before() {
    for damage in [None, Some("mg1AAAA")] {
        let home = TempDir::new().unwrap();
        keep(&home, 1);
        keep(&home, 2);
        let game_file = saves_in(&home).unfinished().remove(0).file.unwrap();
        let board_file = game_file.with_extension("code");
        match damage {
            Some(text) => fs::write(board_file, text).unwrap(),
            None => fs::remove_file(board_file).unwrap(),
        }

        let mut first_launch = saves_in(&home);
        assert_eq!(first_launch.unfinished().remove(0).game.label, "1");
        assert_eq!(first_launch.take_notices().len(), 1);
        let mut second_launch = saves_in(&home);
        assert_eq!(second_launch.unfinished().remove(0).game.label, "1");
        assert!(second_launch.take_notices().is_empty());
    }
}
