//! Prompts, the help and the footer.

use super::*;

fn titling() -> Player {
    let mut player = Player::new(opening(Purpose::Edit(None), "maze/01"));
    player.press("SetTitle ClearText");
    player
}

#[test]
fn a_prompt_has_the_usual_editing_keys() {
    let mut player = titling();
    player.types("one tree");
    player.press("←←←").types("h").sees("one three");
    player.press("Home Delete").types("O").sees("One three");
    player
        .press("End Ctrl←")
        .types("two ")
        .sees("One two three");
    player.send(Input::Key(Key::Ctrl('w'))).sees("One three");
    player.send(Input::Key(Key::Alt('b'))).types("No ");
    player.press("Enter").sees("No One three");
}

#[test]
fn the_help_scrolls_by_pages_where_it_does_not_fit() {
    let mut player = Player::playing("duel/07");
    player.resize(56, 16).press("Help").misses("zoom");
    assert!(player.footer().contains("scroll"));
    player.press("PgDn PgDn PgDn PgDn PgDn").sees("zoom");
    player.press("PgUp PgUp PgUp PgUp PgUp").misses("zoom");
    player.resize(160, 45).sees("zoom");
    assert!(!player.footer().contains("scroll"));
}

#[test]
fn the_footer_drops_the_keys_that_a_prompt_takes_as_text() {
    let mut player = titling();
    let footer = player.footer();
    assert!(footer.contains("Esc") && !footer.contains("q quit") && !footer.contains("? help"));
    player.types("q?").sees("q?");
    assert_eq!(player.exit, None);
}

#[test]
fn a_result_without_moves_offers_no_replay() {
    let footer = Player::playing("-4").footer();
    assert!(!footer.contains("replay") && !footer.contains("restart"));
}

#[test]
fn alt_and_a_letter_does_nothing_outside_a_prompt() {
    let mut player = Player::playing("maze/03");
    let before = player.text();
    for letter in ['b', 'f', 'q', 'y'] {
        player.send(Input::Key(Key::Alt(letter)));
    }
    assert_eq!(player.text(), before);
    assert_eq!(player.exit, None);
}
