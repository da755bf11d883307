use super::*;
use crate::puzzles;

fn duel_storm() -> Player {
    Player::new(Launch::Mode(
        crate::modes::storm::start,
        puzzles::named("duel").ok(),
    ))
}

/// Plays right and down in turn, with a pause that lets each new board come, until the storm ends.
fn flail(player: &mut Player) {
    while !player.has("Another storm") {
        for key in ["→", "↓"] {
            player.now += Duration::from_millis(300);
            player.send(Input::Tick);
            if !player.has("Another storm") {
                player.press(key);
            }
        }
    }
}

#[test]
fn the_clock_waits_for_the_first_move_and_stops_while_suspended() {
    let mut player = Player::new(Launch::Mode(crate::modes::storm::start, None));
    player.wait(30).sees("Time 3:00");
    player.press("→").wait(10).sees("Time 2:50");
    player.now += Duration::from_secs(600);
    player.send(Input::Resumed).sees("Time 2:50");
    player.wait(170).sees("Time is up").sees("0 boards solved");
}

#[test]
fn there_is_no_undo_no_help_and_no_pause() {
    let mut player = Player::new(Launch::Mode(crate::modes::storm::start, None));
    let moved = player.press("→").wait_millis(500).text();
    assert_eq!(player.press("Undo Restart Tip Solution").text(), moved);
    assert_eq!(player.send(Input::Paste("0 1".into())).text(), moved);
}

#[test]
fn three_misses_end_it_and_each_can_be_reviewed() {
    let mut player = duel_storm();
    flail(&mut player);
    player.sees("No lives left");
    assert_eq!(player.text().matches("Storm board").count(), 3);
    player
        .press("Enter")
        .wait(2)
        .sees("Goal missed")
        .sees("✗ Move");
    player.press("Esc ↑ Enter").sees("Time 3:00");
}

#[test]
fn the_personal_best_is_saved() {
    let mut player = Player::new(Launch::Mode(crate::modes::storm::start, None));
    while !player.has("A new personal best") {
        flail(&mut player);
        if player.has("0 boards solved") {
            player.press("↑ Enter");
        }
    }
    let best = player.app.cx.progress.best_mixed_storm;
    assert!(best > 0);
    saving::relaunch(&mut player)
        .click("Storm")
        .sees(&format!("─ best {best} ─"));
}

#[test]
fn the_result_shows_each_missed_board_or_else_the_puzzles() {
    let mut player = duel_storm();
    flail(&mut player);
    assert_eq!(player.text().matches("Goal missed").count(), 3);
    player.click("Another storm").sees("Time 3:00");

    let mut clean = Player::new(Launch::Mode(crate::modes::storm::start, None));
    clean.press("→").wait(200);
    insta::assert_snapshot!(clean.text());
}

/// Misses the first board of a storm of Harry, whose last move is down.
fn after_one_board() -> Player {
    let harry = puzzles::named("harry").ok();
    let mut player = Player::new(Launch::Mode(crate::modes::storm::start, harry));
    player.press("→→→↓↓↓").sees("over par");
    player
}

#[test]
fn esc_goes_to_the_score_and_the_misses() {
    let mut player = after_one_board();
    player.wait(1).press("Esc").sees("You stopped");
    player.press("Enter").wait(2).sees("✗ Move");
    duel_storm().press("Esc").misses("You stopped");
}

#[test]
fn esc_cancels_a_picked_wall_before_it_ends_the_storm() {
    let maze = puzzles::named("maze").ok();
    let mut player = Player::new(Launch::Mode(crate::modes::storm::start, maze));
    player.press("Tab").sees("Esc cancel");
    player.press("Esc").sees("Storm board 1").misses("cancel");
    player.press("→ Tab").sees("Esc cancel");
    player.press("Esc").sees("Storm board 1").sees("Esc end");
    player.press("Esc").sees("You stopped");
}

#[test]
fn a_late_arrow_or_a_held_one_does_not_land_on_the_next_board() {
    let position = |player: &mut Player| player.wait(1).sees("Storm board 2").find("♥");
    let start = position(after_one_board().wait(1));

    for delay in [100, 300, 700] {
        let mut player = after_one_board();
        for _ in 0..delay / 50 {
            player.wait_millis(50);
        }
        assert_eq!(position(player.press("↓").wait(1)), start, "{delay}");
    }
    let mut held = after_one_board();
    for _ in 0..40 {
        held.wait_millis(40).press("↓");
    }
    assert_eq!(position(&mut held), start);
    assert_ne!(position(held.press("↓")), start);
}
