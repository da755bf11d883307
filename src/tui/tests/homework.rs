//! A student works through a file of levels.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::*;
use crate::store::{campaign, game_code};

/// The second level's goal cannot be forced, and the third is the first board on a pledge.
const SET: &str = r#"
[[level]]
puzzle = "harry"
title = "Warm up"
grid = "0 1 -3\n1 -2 0"

[[level]]
puzzle = "duel"
title = "No hope"
goal = "win"
grid = ".B"

[[level]]
puzzle = "harry"
title = "On a pledge"
strength = 2
grid = "0 1 -3\n1 -2 0"
"#;

fn open(player: &mut Player, file: &Path) {
    player.send(Input::Paste(file.to_string_lossy().into()));
}

/// It is not in the folder of levels, so it is listed only once it has been played.
fn set_file(player: &Player) -> PathBuf {
    player.folder().join("elsewhere/week1.toml")
}

/// A player on the first level of the set.
fn with_set() -> Player {
    let mut player = Player::new(Launch::Menu);
    fs::create_dir(player.folder().join("elsewhere")).unwrap();
    fs::write(set_file(&player), SET).unwrap();
    reopen(&mut player);
    player.sees("Warm up · 1 of 3");
    player
}

fn reopen(player: &mut Player) {
    open(player, &set_file(player));
}

#[test]
fn a_set_reopens_at_its_first_unsolved_level() {
    let mut player = with_set();
    player.press("→→↓").wait(2).sees("Yours 3");
    reopen(&mut player);
    player.sees("1 of 3").sees("★☆☆").press("→↓→").wait(2);
    reopen(&mut player);
    player.sees("No hope · 2 of 3").sees("not solved");

    // Doing as well as the level allows solves it, though it earns no star.
    player.press("→").wait(2).sees("Goal missed");
    reopen(&mut player);
    player.sees("3 of 3").sees("☆☆☆").press("→↓→").wait(2);
    player
        .press("NextLevel")
        .sees("solved every level")
        .sees("★ 6 of 9");
    reopen(&mut player);
    player.sees("1 of 3").sees("★★★");
}

#[test]
fn stars_follow_the_content_and_not_the_file() {
    let mut player = with_set();
    player.press("→↓→").wait(2);

    let moved = player.folder().join("moved.toml");
    fs::write(&moved, SET.replace("Warm up", "Retitled")).unwrap();
    open(&mut player, &moved);
    player.sees("2 of 3");

    fs::write(set_file(&player), SET.replacen("-3", "-4", 1)).unwrap();
    reopen(&mut player);
    player.sees("1 of 3").sees("☆☆☆");
}

#[test]
fn a_pledge_of_the_players_own_does_not_solve_a_level() {
    let mut player = with_set();
    player.press("TypeTerms").answers("50").press("→↓→").wait(2);
    player.sees("Yours 50");
    reopen(&mut player);
    player.sees("1 of 3");
}

#[test]
fn the_browser_lists_a_played_set_and_opens_any_of_its_levels() {
    let mut player = with_set();
    player.press("→↓→").wait(2);
    player.press("Esc").click("Levels").click("Yours");
    player.sees("week1.toml").sees("1. Warm up ★★★");
    player.press("↓").sees("Go on at level 2 ★ 3 of 9");
    player
        .sees("1 of 3 levels solved")
        .press("Enter")
        .sees("No hope · 2 of 3");
    player.press("Esc End Enter").sees("On a pledge · 3 of 3");
}

#[test]
fn a_resumed_game_keeps_its_place_in_the_set() {
    let mut player = with_set();
    player.press("TypeTerms").answers("2").press("→ Esc");
    player
        .sees("Continue")
        .press("Enter")
        .sees("Warm up · 1 of 3");
    player.press("↓→").wait(2).sees("Optimal!");
    player.press("NextLevel").sees("No hope · 2 of 3");
    reopen(&mut player);
    player.sees("2 of 3");
}

#[test]
fn the_code_key_gives_the_game_too_and_a_pasted_game_opens_its_board() {
    let mut player = Player::playing("harry/02");
    player
        .press("→↓→")
        .wait(2)
        .press("CopyCode")
        .sees("with your moves");
    let copied = player.press("CopyCode").clipboard.clone().unwrap();
    player.sees(&copied);
    let recorded = game_code::decode(&copied).unwrap();
    assert_eq!(recorded.moves, "RDR");
    assert!(!recorded.aided);
    assert_eq!(
        recorded.level.board,
        campaign::find("harry/02").unwrap().level.board
    );

    player.send(Input::Paste(format!("Ada: {copied}")));
    player.sees("Start needed 1").sees("magrid review");
}

#[test]
fn a_miss_in_a_set_keeps_the_solution_back_so_the_next_try_is_without_help() {
    let mut player = with_set();
    player.sees("Par 2").press("→→↓").wait(2);
    player.sees("One over par").misses("Move 2");
    player.press("Enter →↓→").wait(2).sees("★★★");
    player.press("CopyCode CopyCode");
    let code = player.clipboard.clone().unwrap();
    assert!(!game_code::decode(&code).unwrap().aided);
}

#[test]
fn a_level_that_cannot_be_won_is_not_offered_again() {
    let mut player = with_set();
    player.press("NextLevel →").wait(2).sees("Goal missed");
    player.misses("Try again").sees("Next: On a pledge");
}
