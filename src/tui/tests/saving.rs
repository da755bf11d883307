//! What Continue offers, now and after the next launch.

use tempfile::TempDir;

use super::*;
use crate::store::{Home, SaveWriter, Saves};

/// Writes all that a player has asked to save, and starts the game again from those files.
pub fn relaunch(player: &mut Player) -> Player {
    let home = TempDir::new().unwrap();
    let saves = || Saves::new(Some(Home::at(home.path())));
    let mut writer = SaveWriter::new(saves());
    for save in player.saves.drain(..) {
        writer.write(save);
    }
    let mut next = Player::new(Launch::Menu);
    next.app.cx.unfinished = saves().unfinished();
    next.app.cx.progress = saves().progress();
    next.wait(0);
    next
}

#[test]
fn continue_resumes_with_the_undo_history() {
    let mut player = Player::playing("harry/03");
    player.press("↓→→ Undo Esc").sees("Continue Harry · ");
    let mut player = relaunch(&mut player);
    player.press("Enter Redo →↓").wait(2).sees("Optimal!");
    player.press("Esc").misses("Continue");
}

#[test]
fn a_level_finished_on_other_terms_does_not_come_back() {
    let mut player = Player::playing("harry/02");
    player.press("→ Restart TypeTerms").answers("2");
    player.press("→↓→").sees("Optimal!");
    player.press("Esc").misses("Continue");
    relaunch(&mut player).misses("Continue");
}

#[test]
fn pencil_marks_are_saved_and_are_not_help() {
    let mut player = Player::playing("harry/03");
    player.press("Pencil → -47 → Yes ↓ No Bksp").sees("-47");
    let (x, y) = player.find("-47");
    player.mouse(Gesture::Wheel(Dir::Up), (x, y)).sees("-46");
    player.press("Enter").sees("Start needed");

    let mut player = relaunch(&mut player);
    player.press("Enter").sees("-46").sees(" Y ").misses(" N ");
    player.press("↓→→→↓").wait(2).sees("★★★");
}

#[test]
fn a_burst_of_moves_is_saved_once() {
    let mut player = Player::playing("maze/06");
    for key in script::keys(&"→←".repeat(50)) {
        player.app.update(Input::Key(key), Duration::ZERO);
    }
    player.wait(0);
    assert!(
        matches!(&player.saves[..], [Save::Event(..), Save::KeepGame { game, .. }] if game.played == 100)
    );
}

#[test]
fn a_change_of_seats_is_saved() {
    let mut player = Player::playing("duel/07");
    player.press("ChangeOpponent").sees("short-sighted Bob");
    relaunch(&mut player)
        .press("Enter")
        .sees("short-sighted Bob");
}

#[test]
fn a_game_saved_by_version_1_is_finished_only_once() {
    let mut player = Player::new(Launch::Menu);
    let home = Home::at("tests/fixtures/v1".as_ref());
    player.app.cx.unfinished = Saves::new(Some(home)).unfinished();
    player.wait(0).sees("Continue");
    player.press("Enter →→→↓").sees("Optimal!");
    player.press("Esc").misses("Continue");
}

#[test]
fn one_undo_takes_back_a_whole_walk_in_a_resumed_game() {
    let mut player = Player::playing("maze/13");
    let moves_that_stand = |player: &Player| player.app.cx.unfinished[0].game.played;
    for tabs in 1.. {
        player.press(&"Tab ".repeat(tabs)).press("Enter").wait(5);
        if moves_that_stand(&player) > 1 {
            break;
        }
        player.press("Undo");
    }
    assert_eq!(
        moves_that_stand(relaunch(&mut player).press("Enter Undo")),
        0
    );
}

#[test]
fn every_game_saved_with_progress_of_version_3_goes_on() {
    let home = Home::at("tests/fixtures/v3".as_ref());
    let games = Saves::new(Some(home)).unfinished();
    assert_eq!(games.len(), 4);
    for left in games {
        let mut player = Player::new(Launch::Menu);
        player.app.cx.unfinished = vec![left.clone()];
        player
            .press("Enter")
            .sees(&left.game.label)
            .misses("Continue");
    }
}
