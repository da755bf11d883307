use insta::assert_snapshot;

use super::*;
use crate::store::{Home, Saves};

#[test]
fn a_losing_game_is_reviewed_and_retried() {
    let mut player = Player::playing("harry/14");
    assert_snapshot!("harry_playing", player.press("↓↓").text());
    assert_snapshot!("harry_result", player.press("↓↓→→→→→").wait(2).text());
    player
        .press("→")
        .sees("Harry went down")
        .press("↑")
        .sees("Move 4 cost")
        .press("Enter")
        .sees("Start needed 3");
    player.press("→→→→→↓").wait(2).sees("Optimal! ✦ ★★ ");
}

#[test]
fn tied_routes_earn_three_stars_and_slips_are_free() {
    for moves in ["↓↓↓→↓→", "ssdssd", "JJJLLJ", "→ u ← ↑ ↓↓ r yy →↓↓→"]
    {
        Player::playing("maze/03")
            .press(moves)
            .wait(2)
            .sees("Yours 1 Best 1")
            .sees("Optimal! ✦ ★★★");
    }
    Player::playing("harry/03")
        .press("←")
        .sees("Harry moves only right or down.");
}

#[test]
fn the_overlay_draws_itself_and_any_key_skips_that() {
    let mut player = Player::playing("maze/06");
    player.press("o").misses("┗");
    assert!(player.app.wake.is_some());
    assert_snapshot!(player.press("→").text());
    assert!(player.app.wake.is_none());
    player.press("o").misses("┗");
}

#[test]
fn a_run_and_a_click_walk_several_cells() {
    let mut player = Player::playing("maze/04");
    player
        .press("Shift→ Shift↓ Shift← Shift←")
        .sees("Black cells 0")
        .press("Shift↑")
        .sees("A run stops");
    let (x, y) = player.press("Shift↓").find("5 ●");
    player
        .mouse(Gesture::Press, (x + 42, y))
        .wait(2)
        .sees("No mistakes in 34 moves");
}

#[test]
fn under_a_pledge_harry_can_fall() {
    let mut player = Player::playing("harry/06");
    player
        .press("p 0 Enter")
        .sees("A strength is")
        .press("p 2 Enter")
        .sees("Pledged 2");
    player
        .press("→→")
        .sees("Harry falls at (1,3): he meets the -8 dragon with only 5 strength.")
        .sees("Fallen");
}

#[test]
fn tips_give_more_each_time() {
    let mut player = Player::playing("harry/06");
    player
        .press("t")
        .sees("still in reach")
        .press("→→t")
        .sees("Undo 2 times")
        .press("uutt")
        .sees("Look at the marked")
        .press("t")
        .sees("Go down:");
    player.play_by_tips().sees("Three stars take");
}

#[test]
fn keys_typed_while_the_rival_thinks_are_the_players_next_moves() {
    let mut player = Player::playing("duel/07");
    player
        .sees("Your move, Alice")
        .press("→")
        .sees("Bob is thinking")
        .wait(1)
        .sees("Bob went");
    let answered = player.text();
    assert_eq!(player.press("uy").text(), answered);
    player.press("u").misses("Bob went");
    Player::playing("duel/04")
        .press("→→")
        .wait(2)
        .sees("Goal reached");
}

#[test]
fn a_lost_duel_shows_the_strategy_and_the_refutation() {
    let mut player = Player::playing("duel/08");
    assert_snapshot!(player.press("↓").wait(1).wait(2).text());
    player
        .press("x")
        .wait(1)
        .sees("Your move, Bob")
        .press("↓")
        .wait(1)
        .sees("Alice went right")
        .press("Esc")
        .sees("Goal missed");
}

#[test]
fn the_goal_and_the_seats_change_only_before_the_first_move() {
    let mut player = Player::playing("duel/07");
    player
        .press("g")
        .sees("Alice cannot force")
        .press("gg")
        .misses("cannot force");
    player
        .press("b")
        .sees("short-sighted Bob")
        .press("bb")
        .wait(1)
        .sees("Your move, Bob")
        .press("b")
        .sees("Alice to move");
    player
        .press("→")
        .wait(1)
        .sees("Bob to move")
        .press("g")
        .sees("set before the first move");
    Player::playing("duel/01")
        .press("b→")
        .wait(2)
        .sees("Goal reached ✦ ★★ ");
}

#[test]
fn continue_resumes_with_the_undo_history() {
    let mut player = Player::playing("harry/03");
    player
        .press("↓→→u Esc")
        .sees("Continue: Harry · 03")
        .press("Enter y→↓")
        .wait(2)
        .sees("Optimal!")
        .press("Esc")
        .misses("Continue");
    assert!(
        player
            .saves
            .iter()
            .any(|save| matches!(save, Save::Game(.., None)))
    );
}

#[test]
fn next_goes_through_the_boards_of_a_file_and_then_to_new_ones() {
    Player::playing("2\n1 2\n0 -1\n1 2\n0 -2")
        .sees("1 of 2")
        .press("n")
        .sees("2 of 2")
        .press("n")
        .sees("medium 5x6 · seed");
}

#[test]
fn a_board_that_is_over_at_once_shows_its_result() {
    Player::playing("-4")
        .sees("Yours 5 Best 5")
        .press("ru→")
        .sees("Yours 5");
}

#[test]
fn a_large_board_scrolls_zooms_and_pans() {
    let mut player = Player::playing(
        &format!("{}\n", "0".repeat(300))
            .repeat(200)
            .replacen('0', "1", 1),
    );
    player
        .press("Shift→")
        .sees("At (1,300) of 200x300")
        .sees("●")
        .press("f↓↓↓")
        .sees("stop looking")
        .misses("┄");
    player
        .press("f")
        .sees("┄")
        .press("o-")
        .sees("■")
        .press("+ Shift↓")
        .sees("Optimal!");
}

#[test]
fn a_saved_game_is_finished_only_once() {
    let mut player = Player::new(Launch::Menu);
    player.app.cx.resume = Saves::new(Some(Home::at("tests/fixtures/v1".as_ref()))).unfinished();
    player
        .wait(0)
        .sees("Continue")
        .press("Enter →→→↓")
        .sees("Optimal!")
        .press("Esc")
        .misses("Continue");
}

#[test]
fn a_look_through_the_editor_or_the_other_seat_counts_as_help() {
    Player::playing("harry/02")
        .press("e p →↓→")
        .wait(2)
        .sees("Optimal! ✦ ★★ ");
    Player::playing("duel/04")
        .press("bbb")
        .wait(1)
        .press("bb →→")
        .wait(2)
        .sees("Goal reached ✦ ★★ ");
    Player::playing("duel/04")
        .press("bbbbb →→")
        .wait(2)
        .sees("Goal reached ✦ ★★★");
}

#[test]
fn the_seats_can_be_changed_even_if_the_computer_wins_at_once() {
    Player::playing("duel/01")
        .press("bbb")
        .wait(1)
        .sees("Bob could not")
        .press("b")
        .sees("Alice to move");
}

#[test]
fn a_hopeless_pledge_still_shows_the_real_best_route() {
    let mut player = Player::playing("harry/05");
    player
        .press("p 3 Enter tt")
        .sees("the least bad way")
        .press("→")
        .wait(2)
        .sees("Best 6")
        .sees("Enter pledge again");
    assert_eq!(
        player
            .press("Enter")
            .sees("Starting strength")
            .press("Ctrl-U 6 Enter ↓↓→→")
            .text()
            .matches("Optimal!")
            .count(),
        1
    );
}

#[test]
fn a_campaign_level_counts_only_on_the_terms_that_it_sets() {
    let counts = |id, keys| {
        Player::playing(id)
            .press(keys)
            .sees("Optimal!")
            .app
            .cx
            .progress
            .levels
            .contains_key(id)
    };
    assert!(counts("harry/02", "p 2 Enter →↓→") && !counts("harry/11", "p Ctrl-U Enter ↓↓→→→↓"));
}
