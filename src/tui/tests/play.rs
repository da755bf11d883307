use insta::assert_snapshot;

use super::*;

const TWO_STARS: &str = "★★☆";
const THREE_STARS: &str = "★★★";

#[test]
fn a_losing_game_is_reviewed_and_retried() {
    let mut player = Player::playing("harry/14");
    assert_snapshot!("harry_playing", player.press("↓↓").text());
    assert_snapshot!(
        "harry_result",
        player.press("↓↓→→→→→ Solution").wait(2).text()
    );
    player.press("→").sees("Harry went down");
    player.press("NextMistake").sees("Move 4 added");
    player.press("Enter").sees("Start needed 3");
    player
        .press("→→→→→↓")
        .wait(2)
        .sees("Optimal!")
        .sees(TWO_STARS);
}

#[test]
fn tied_routes_earn_three_stars_whichever_keys_move() {
    let mut with_arrows = Player::playing("maze/03");
    with_arrows
        .press("↓↓↓→↓→")
        .wait(2)
        .sees("Yours 1 Best 1")
        .sees(THREE_STARS);
    for letters in ["ssdssd", "JJJLLJ"] {
        Player::playing("maze/03")
            .types(letters)
            .wait(2)
            .sees(THREE_STARS);
    }
}

#[test]
fn slips_are_free() {
    let mut player = Player::playing("maze/03");
    player.press("→ Undo ← ↑ ↓↓ Restart Redo Redo →↓↓→");
    player.wait(2).sees(THREE_STARS);
    Player::playing("harry/03")
        .press("←")
        .sees("Harry moves only right or down.");
}

#[test]
fn the_overlay_draws_itself_and_any_key_skips_that() {
    let mut player = Player::playing("maze/06");
    player.press("Solution").misses("┗");
    assert!(player.app.wake.is_some());
    assert_snapshot!(player.press("→").text());
    assert!(player.wait(1).app.wake.is_none());
    player.press("Solution").misses("┗");
}

#[test]
fn a_run_and_a_click_walk_several_cells() {
    let mut player = Player::playing("maze/04");
    player
        .press("Shift→ Shift↓ Shift← Shift←")
        .sees("Black cells 0");
    player.press("Shift↑").sees("A run stops");
    let (x, y) = player.press("Shift↓").wait(1).find("5│ ◖◗");
    let exit = (x + 42, y);
    player
        .mouse(Gesture::Press, exit)
        .wait(2)
        .sees("No mistakes in 34 moves");
}

#[test]
fn under_a_pledge_harry_can_fall() {
    let mut player = Player::playing("harry/06");
    player.press("TypeTerms").answers("0").sees("A strength is");
    player.press("TypeTerms").answers("2").sees("Pledged 2");
    player.press("→→").sees("Fallen");
    player.sees("Harry falls at (1,3): he meets the -8 dragon with only 5 strength.");
}

#[test]
fn tips_give_more_each_time() {
    let mut player = Player::playing("harry/06");
    player.press("Tip").sees("The best result is");
    player.press("→→ Tip").sees("Undo 2 times");
    player.press("Undo Undo Tip Tip").sees("Look at the marked");
    player.press("Tip").sees("Go down:");
    player.play_by_tips().sees("Three stars take");
}

#[test]
fn undo_and_redo_take_the_rivals_reply_along() {
    let mut player = Player::playing("duel/07");
    player.sees("Your move, Alice");
    player.press("→").sees("Bob is thinking");
    let answered = player.wait(1).wait(1).sees("Bob went").text();
    assert_eq!(player.press("Undo Redo").text(), answered);
    player.press("Undo").misses("Bob went");
}

#[test]
fn keys_typed_while_the_rival_thinks_are_the_players_next_moves() {
    Player::playing("duel/04")
        .press("→→")
        .wait(2)
        .sees("Goal reached");
}

#[test]
fn a_lost_duel_shows_the_strategy_and_the_refutation() {
    let mut player = Player::playing("duel/08");
    assert_snapshot!(player.press("↓").wait(1).press("Solution").wait(2).text());
    player.press("TryReplies").wait(1).sees("Your move, Bob");
    player.press("↓").wait(1).sees("Alice went right");
    player.press("Esc").sees("Goal missed");
}

#[test]
fn the_goal_and_the_seats_change_only_before_the_first_move() {
    let mut player = Player::playing("duel/07");
    player.press("NextTerms").sees("Alice cannot force");
    player.press("NextTerms NextTerms").misses("cannot force");
    player.press("ChangeOpponent").sees("short-sighted Bob");
    player
        .press("ChangeOpponent ChangeOpponent")
        .wait(1)
        .sees("Your move, Bob");
    player.press("ChangeOpponent").sees("Alice to move");
    player.press("→").wait(1).sees("Bob to move");
    player.press("NextTerms").sees("set before the first move");
}

#[test]
fn a_weaker_rival_gives_two_stars_at_most() {
    let mut player = Player::playing("duel/01");
    player
        .press("ChangeOpponent →")
        .wait(2)
        .sees("Goal reached")
        .sees(TWO_STARS);
}

#[test]
fn next_goes_through_the_boards_of_a_file_and_then_to_new_ones() {
    let mut player = Player::playing("2\n1 2\n0 -1\n1 2\n0 -2");
    player.sees("1 of 2");
    player.press("NextLevel").sees("2 of 2");
    player.press("NextLevel").sees("medium 5x6 · seed");
}

#[test]
fn a_board_that_is_over_at_once_shows_its_result() {
    let mut player = Player::playing("-4");
    player.sees("Yours 5 Best 5");
    player.press("Restart Undo →").sees("Yours 5");
}

#[test]
fn a_large_board_scrolls_zooms_and_pans() {
    let white = format!("{}\n", "0".repeat(300)).repeat(200);
    let mut player = Player::playing(&white.replacen('0', "1", 1));
    player
        .press("Shift→")
        .wait(1)
        .sees("At (1,300) of 200x300")
        .sees("◖◗");
    player
        .press("LookAround ↓↓↓")
        .sees("stop looking")
        .misses("═");
    player.press("LookAround").sees("═");
    player.press("Solution ZoomOut").sees("■");
    player.press("ZoomIn Shift↓").sees("Optimal!");
}

#[test]
fn a_look_through_the_editor_counts_as_help() {
    let mut player = Player::playing("harry/02");
    player.press("Edit PlayBoard →↓→").wait(2).sees(TWO_STARS);
}

#[test]
fn watching_the_computer_play_the_hero_counts_as_help() {
    let to_the_rivals_seat = "ChangeOpponent ".repeat(3);
    let and_back = "ChangeOpponent ".repeat(2);

    let mut watched = Player::playing("duel/04");
    watched.press(&to_the_rivals_seat).wait(1).press(&and_back);
    watched.press("→→").wait(2).sees(TWO_STARS);

    let mut passed_by = Player::playing("duel/04");
    passed_by.press(&to_the_rivals_seat).press(&and_back);
    passed_by.press("→→").wait(2).sees(THREE_STARS);
}

#[test]
fn the_seats_can_be_changed_even_if_the_computer_wins_at_once() {
    let mut player = Player::playing("duel/01");
    player
        .press(&"ChangeOpponent ".repeat(3))
        .wait(1)
        .sees("Bob could not");
    player.press("ChangeOpponent").sees("Alice to move");
}

#[test]
fn a_hopeless_pledge_still_shows_the_real_best_route() {
    let mut player = Player::playing("harry/05");
    player.press("TypeTerms").answers("3");
    player.press("Tip Tip").sees("the least bad way");
    player
        .press("→")
        .wait(2)
        .press("Solution")
        .sees("Best 6")
        .sees("Enter pledge again");
    player.press("Enter").sees("Starting strength");
    player.answers("6").press("↓↓→→").sees("Optimal!");
}

#[test]
fn a_campaign_level_counts_only_on_the_terms_that_it_sets() {
    let counts = |id, pledge, route| {
        let mut player = Player::playing(id);
        player
            .press("TypeTerms")
            .answers(pledge)
            .press(route)
            .sees("Optimal!");
        player.app.cx.progress.levels.contains_key(id)
    };
    assert!(counts("harry/02", "2", "→↓→"), "it sets none");
    assert!(!counts("harry/11", "", "↓↓→→→↓"), "its pledge was dropped");
}
