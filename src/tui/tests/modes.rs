use super::*;
use crate::{puzzles::ALL, store::ThemeName};

#[test]
fn arrows_enter_and_esc_reach_everything() {
    let mut player = Player::new(Launch::Menu);
    player
        .press("Enter")
        .sees("01 Stay in the light")
        .press("→ Enter")
        .sees("Commands")
        .press("Enter →→↓↓")
        .sees("Yours 0");
    player
        .press("Enter")
        .sees("02 The white thread")
        .press("Esc")
        .sees("★ 3/60")
        .press("Esc");
    assert_eq!(player.exit, Some(0));
}

#[test]
fn the_browser_opens_levels_and_codes() {
    let mut player = Player::new(Launch::Menu);
    player
        .click("Levels")
        .click("Duel")
        .sees("Taking turns")
        .click("The mirror")
        .click("The mirror")
        .sees("Your move, Alice");
    player
        .press("Esc → Enter mg1AAAA Enter")
        .sees("mistyped")
        .press("Esc Enter harry/2 Enter")
        .sees("02 The first dragon");
}

#[test]
fn a_paste_opens_a_board_and_never_runs_as_keys() {
    let mut player = Player::new(Launch::Menu);
    player.send(Input::Paste("qqq".into())).sees("only text");
    player
        .send(Input::Paste("[[0,1],[1,0]]".into()))
        .sees("Which puzzle")
        .press("↓ Enter")
        .sees("Start needed 1");
    assert_eq!(player.exit, None);
}

#[test]
fn the_form_orders_a_board_and_explains_a_refusal() {
    let mut player = Player::new(Launch::Menu);
    player
        .click("New board")
        .press("↓ 1 Enter")
        .sees("cannot be reached")
        .press("Esc 2↓↓ 77 Enter")
        .sees("medium 12x13 · seed 77");
}

#[test]
fn slow_work_shows_itself_and_can_be_cancelled() {
    let mut player = Player::playing("maze/01");
    player.stalls = true;
    player
        .press("n")
        .wait(1)
        .sees("Solving")
        .press("Esc")
        .stalls = false;
    player
        .wait(1)
        .sees("01 Stay in the light")
        .misses("Solving");
}

#[test]
fn only_a_first_unaided_try_is_rated_and_a_missed_board_returns() {
    let mut player = Player::new(Launch::Practice(Some(ALL[1])));
    player
        .sees("rating 1100")
        .play_by_tips()
        .misses("Rating")
        .press("n →→→↓↓↓")
        .sees("Rating");
    player.press("r →→→↓↓↓").misses("Rating");
    assert_eq!(
        player.app.cx.progress.record(ALL[1]).practice.ratings.len(),
        1
    );
    player.app.cx.today = jiff::civil::date(2026, 3, 4);
    player
        .press("n")
        .sees("a board that you missed")
        .press("n n →→→↓↓↓");
}

#[test]
fn a_call_is_judged_after_the_game() {
    let mut player = Player::new(Launch::Menu);
    player
        .press("→")
        .click("Call it")
        .press("Enter 99 Enter")
        .sees("Your call 99")
        .press("→→→↓↓↓")
        .sees("Your call, 99, was wrong");
    player
        .press("n 1 Enter ↓↓↓→→→ Esc Esc")
        .click("Statistics")
        .sees("Calls right 0 of 2");
    insta::assert_snapshot!(player.text());
}

#[test]
fn the_daily_boards_lead_to_each_other_and_start_a_streak() {
    let mut player = Player::new(Launch::Daily(Some(ALL[0])));
    player
        .play_by_tips()
        .press("n")
        .sees("Harry · Daily 2026-03-01")
        .play_by_tips()
        .press("n")
        .play_by_tips()
        .press("n")
        .sees("Your streak is 1 day");
}

#[test]
fn settings_take_effect_at_once_and_are_saved() {
    let mut player = Player::new(Launch::Menu);
    player.click("Settings").press("← ↓←← ↓↓→");
    assert!(
        player.text().is_ascii()
            && player.saves.len() == 4
            && player.app.cx.settings.theme == ThemeName::Ascii
    );
    player
        .press("Esc")
        .click("Maze")
        .wait(61)
        .sees("1:01")
        .press("o")
        .sees("##");
}

#[test]
fn a_second_click_before_the_next_frame_hits_nothing() {
    let mut player = Player::new(Launch::Menu);
    let (x, y) = player.find("Settings");
    player.app.update(
        Input::Mouse {
            gesture: Gesture::Press,
            x,
            y,
        },
        Duration::ZERO,
    );
    assert!(
        player
            .mouse(Gesture::Press, (x, y))
            .sees("Theme")
            .saves
            .is_empty()
    );
}

#[test]
fn skipping_a_practice_board_after_moving_is_a_miss() {
    let mut player = Player::new(Launch::Practice(Some(ALL[1])));
    player
        .press("n")
        .sees("rating 1100")
        .press("→n")
        .misses("rating 1100");
}
