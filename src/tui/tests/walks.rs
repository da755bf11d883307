//! Choosing a wall, and the walk to it.

use super::*;
use crate::{render::Tone, store::Speed};

/// Two rooms. The walls of the first are (1,4), (2,4), (3,3), (3,2) and (3,1).
const ROOMS: &str = "puzzle = 'maze'\ngrid = [[0,0,0,1,0,0],[0,0,0,1,0,0],[1,1,1,1,1,0]]";

/// Where a cell is on the screen. It counts from 1.
fn cell(player: &Player, row: usize, col: usize) -> (u16, u16) {
    let (x, _) = player.find(&format!("─{col}─"));
    let (_, y) = player.find(&format!("{row}│"));
    (x + 1, y)
}

#[test]
fn tab_goes_round_the_walls_and_enter_breaks_one() {
    let mut player = Player::playing(ROOMS);
    let chosen = |player: &mut Player| player.find("[ ]");
    let first = chosen(player.press("Tab"));
    let last = chosen(player.press("Shift-Tab"));
    assert!(last.0 < first.0 && last.1 > first.1);
    assert_eq!(chosen(player.press("Tab")), first);
    player.press("Esc").misses("[ ]").sees("Enter more");

    player.press("Tab Enter").wait(1).sees("Black cells 1");
    player.press("Enter").wait(2).sees("No mistakes in 7 moves");
}

#[test]
fn a_step_drops_the_choice() {
    let mut player = Player::playing(ROOMS);
    player.press("Tab").sees("Enter break it");
    player.press("↓").misses("break it").sees("Black cells 0");
}

#[test]
fn a_click_finds_the_free_way_to_a_cell_within_reach() {
    let mut player = Player::playing(ROOMS);
    player.mouse(Gesture::Press, cell(&player, 2, 5));
    player.sees("Click a lit cell");
    player.mouse(Gesture::Press, cell(&player, 2, 4)).wait(1);
    player.mouse(Gesture::Press, cell(&player, 3, 6));
    player.wait(2).sees("Yours 1 Best 1");
}

#[test]
fn a_walk_is_undone_and_redone_as_one() {
    let mut player = Player::playing(ROOMS);
    let stepped = player.press("↓").wait(1).text();
    let walked = player.press("Tab Enter").wait(1).text();
    assert_eq!(player.press("Undo").text(), stepped);
    assert_eq!(player.press("Redo").text(), walked);

    // Steps that take the place of a walk are undone one by one.
    let once = player.press("Undo →").wait(1).text();
    assert_eq!(player.press("→ Undo").text(), once);
}

#[test]
fn the_light_waits_for_the_token_to_arrive() {
    let mut player = Player::playing(ROOMS);
    let lit_cells = |player: &Player| {
        // The Key has one too.
        player.text().matches('∘').count() - 1
    };
    assert!(player.has_ground(Tone::LitWhite));
    assert_eq!(lit_cells(&player), 5);
    let setting_out = player.press("Tab Enter").text();
    assert_ne!(player.wait_millis(100).text(), setting_out);
    assert!(lit_cells(&player) < 5);
    assert_eq!(lit_cells(player.wait(1)), 7);
    assert!(player.app.wake.is_none());

    let mut still = Player::playing(ROOMS);
    still.app.cx.settings.animation = Speed::Off;
    assert_eq!(lit_cells(still.press("Tab Enter")), 7);
}

#[test]
fn a_storm_can_be_played_by_walks() {
    let maze = crate::puzzles::named("maze").ok();
    let mut player = Player::new(Launch::Mode(crate::modes::storm::start, maze));
    player.sees("Black cells 0");
    player.press("Tab Enter").sees("Black cells 1");
}

#[test]
fn with_no_wall_chosen_enter_lists_the_commands() {
    let mut player = Player::playing(ROOMS);
    player.press("Enter").sees("Commands");
    player.press("Enter").sees("Enter break it");
}

#[test]
fn the_token_glides_along_the_arrows_to_the_chosen_turn() {
    // The stream runs right and off the board, and only the last turn from it leads to the exit.
    let stream = "puzzle = 'arrows'\ngrid = [[1,1,1,1],[2,2,2,3],[4,4,4,4]]";
    let mut player = Player::playing(stream);
    assert!(player.has_ground(Tone::LitCard));
    player.press("Tab").sees("[▼]").sees("Enter turn there");
    player.press("Enter").wait(1).sees("Turns 1");
    player.press("Enter").wait(2).sees("No mistakes in 5 moves");
}
