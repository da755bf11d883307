//! The screens after a game.

use insta::assert_snapshot;

use super::*;
use crate::store::{campaign, code};

fn first_victory() -> Player {
    let mut player = Player::playing("maze/01");
    player.press("→→↓↓");
    player
}

#[test]
fn the_first_victory_is_stars_the_lesson_and_what_comes_next() {
    let mut player = first_victory();
    player.wait(2).sees("Next: The white thread");
    player.misses("mg1").misses("so far");
    assert_snapshot!(player.text());
    player.press("Enter").sees("Maze · The white thread");
}

#[test]
fn a_large_window_shows_the_next_board_of_a_course() {
    let mut player = Player::playing("harry/01");
    player.resize(160, 45).press("→↓").wait(2).sees("-3");
    player.resize(80, 24).misses("-3");
}

#[test]
fn the_stars_come_out_one_by_one() {
    let mut player = first_victory();
    let missing = |player: &Player| player.text().matches('☆').count();
    assert_eq!(missing(&player), 3);
    assert_eq!(missing(player.wait_millis(200)), 1);
    assert_eq!(missing(player.wait(1)), 0);
    assert!(player.app.wake.is_none());
}

#[test]
fn one_more_arrow_leaves_the_result_standing() {
    for arrow in ["→", "↓"] {
        let mut player = first_victory();
        let pressed = player.press(arrow).wait(2).text();
        assert_eq!(pressed, first_victory().wait(2).text());
    }
    for arrow in ["←", "↑"] {
        let mut player = first_victory();
        player.press(arrow).sees("Optimal!").misses("do it");
    }
    let mut missed = Player::playing("maze/03");
    missed.press("→→↓↓↓↓ ↓").sees("over par").misses("do it");
}

#[test]
fn the_arrows_and_enter_reach_every_command() {
    let mut player = first_victory();
    player.press("↑").sees("More commands");
    player.press("↓").misses("More commands");
    player.press("↑ Enter").sees("show and copy the code");
    player.press("Enter").sees("mg1");
    player.press("Enter").sees("Maze · The white thread");
}

#[test]
fn a_key_shows_the_code_and_copies_it() {
    let mut player = first_victory();
    assert_eq!(player.clipboard, None);
    let copied = player.press("CopyCode").clipboard.clone().unwrap();
    player.sees(&copied);
    let level = &campaign::find("maze/01").unwrap().level;
    assert_eq!(copied, code::encode(level));
}

#[test]
fn a_first_level_mentions_no_key_that_it_does_not_need() {
    for id in ["maze/01", "harry/01", "duel/01"] {
        let mut player = Player::playing(id);
        assert!(player.footer().ends_with(" move  ? help  q quit"), "{id}");
        player.misses("pledges").misses("changes the goal");
        player.play_by_tips();
        assert_eq!(player.footer(), " Enter next  ? help  q quit");
    }
    Player::playing("harry/02").sees("u undo").sees("pledges");
}

#[test]
fn a_chart_compares_a_worse_game_with_the_best_one() {
    let mut player = Player::playing("harry/03");
    player.resize(120, 40).press("→→→↓↓ Solution").wait(2);
    player.sees("Strength along the way");
    player.sees("Yours █").sees("Best ▄");
    player.sees("Move 1, the first of 2");

    let mut perfect = Player::playing("harry/03");
    perfect.resize(120, 40).press("↓→→→↓").wait(2);
    perfect.sees("Optimal!").misses("Strength along the way");
}
