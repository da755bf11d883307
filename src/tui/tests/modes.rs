use super::*;
use crate::{engine::puzzle::Kind, puzzles, store::ThemeName};

/// Along the edges of an easy harry board, which on the boards dealt here is never the best route.
const BLUNDER: &str = "→→→↓↓↓";

fn harry() -> Kind {
    puzzles::named("harry").unwrap()
}

fn rated_games(player: &Player) -> usize {
    player
        .app
        .cx
        .progress
        .record(harry())
        .practice
        .ratings
        .len()
}

#[test]
fn arrows_enter_and_esc_reach_everything() {
    let mut player = Player::new(Launch::Menu);
    player.press("Enter").sees("First steps");
    player.press("Enter").sees("Stay in the light");
    player.press("→→↓↓").sees("Yours 0");
    player.press("Enter").sees("The white thread");
    player.press("Esc").sees("★ 3/");
    player.press("Esc");
    assert_eq!(player.exit, Some(0));
}

#[test]
fn the_browser_opens_levels_and_codes() {
    let mut player = Player::new(Launch::Menu);
    player.click("Levels").click("Duel").sees("Taking turns");
    player
        .click("The mirror")
        .click("The mirror")
        .sees("Your move, Alice");
    player
        .press("Esc")
        .click("Yours")
        .press("Enter")
        .answers("mg1AAAA")
        .sees("mistyped");
    player
        .press("Esc Enter")
        .answers("harry/2")
        .sees("The first dragon");
}

#[test]
fn a_paste_opens_a_board_and_never_runs_as_keys() {
    let mut player = Player::new(Launch::Menu);
    player.send(Input::Paste("qqq".into())).sees("only text");
    player
        .send(Input::Paste("[[0,1],[1,0]]".into()))
        .sees("Which puzzle");
    player.press("↓ Enter").sees("Start needed 1");
    assert_eq!(player.exit, None);
}

#[test]
fn a_pasted_id_opens_the_level_in_its_course() {
    let mut player = Player::new(Launch::Menu);
    player.send(Input::Paste("harry/03\n".into())).sees("Par 2");
    player.send(Input::Paste("maze/26".into())).sees("Twist");
}

#[test]
fn the_form_orders_a_board_and_explains_a_refusal() {
    let mut player = Player::new(Launch::Menu);
    player.click("Practice").click("A board of my choice");
    player.press("Enter ↓↓ 1 Enter").sees("cannot be reached");
    player
        .press("Esc 2 ↓↓ 77 Enter")
        .sees("medium 12x13 · seed 77");
}

#[test]
fn slow_work_shows_itself_and_can_be_cancelled() {
    let mut player = Player::playing("maze/01");
    player.stalls = true;
    player.press("NextLevel").wait(1).sees("Solving");
    player.press("Esc");
    player.stalls = false;
    player.wait(1).sees("Stay in the light").misses("Solving");
}

#[test]
fn only_a_first_try_is_rated_and_a_missed_board_returns() {
    let mut player = Player::new(Launch::Mode(crate::modes::practice::start, Some(harry())));
    player.sees("rating 1100").press(BLUNDER).sees("Rating");
    player.press("Restart").press(BLUNDER).misses("Rating");
    assert_eq!(rated_games(&player), 1);

    player.app.cx.today = jiff::civil::date(2026, 3, 4);
    player.press("NextLevel").sees("a board that you missed");
    player.play_badly().misses("Rating");
    player.press("NextLevel").misses("a board that you missed");
    player.play_badly().sees("Rating");
    assert_eq!(rated_games(&player), 2);
}

#[test]
fn help_a_restart_or_a_second_undo_is_a_miss_in_rated_practice() {
    for breach in ["Tip", "Solution", "Values", "→ Restart", "→→ Undo Undo"] {
        let mut player = Player::new(Launch::Mode(crate::modes::practice::start, Some(harry())));
        player
            .sees("Rated: one undo")
            .press(breach)
            .sees("That is a miss");
        assert!(player.app.cx.progress.rating(harry()).points() < 1100);
        player.play_by_tips();
        assert_eq!(rated_games(&player), 1, "{breach}");
    }
    let mut slipped = Player::new(Launch::Mode(crate::modes::practice::start, Some(harry())));
    slipped.press("Restart → Undo").sees("Rated: another undo");
    assert_eq!(rated_games(&slipped), 0);
}

#[test]
fn a_rated_game_cannot_be_dodged_by_leaving_or_by_other_terms() {
    let mut player = Player::new(Launch::Mode(crate::modes::practice::start, Some(harry())));
    player.press("TypeTerms").sees("cannot be changed");
    let begun = player.press("→").wait(1).text();
    player.press("Esc").click("Practice     ").press("→ Enter");
    assert_eq!(player.text(), begun);
}

#[test]
fn a_call_cannot_be_taken_back_by_leaving() {
    let mut player = Player::new(Launch::Mode(crate::modes::practice::start, None));
    player
        .press("↓ Enter 99 Enter Esc Enter")
        .sees("Your call 99");
}

#[test]
fn a_call_is_judged_after_the_game() {
    let mut player = Player::new(Launch::Menu);
    player.press("→").click("Practice").press("↓");
    player.press("Enter 99 Enter").sees("Your call 99");
    player.press(BLUNDER).sees("Your call, 99, was wrong");
    player.press("NextLevel 1 Enter ↓↓↓→→→ Esc Esc");
    player.click("Statistics").sees("Calls right 0 of 2");
    insta::assert_snapshot!(player.text());
}

#[test]
fn a_wrong_call_is_not_celebrated_and_shows_the_fall() {
    let mut player = Player::new(Launch::Menu);
    player
        .press("→")
        .click("Practice")
        .press("↓")
        .press("Enter 1 Enter →");
    let level = player.app.cx.unfinished[0].level.clone().unwrap();
    player.press("Undo").play_best(&level).wait(2);
    player
        .sees("wrong call")
        .sees("With a start of 1,")
        .sees("★☆☆")
        .misses("Optimal!");
}

#[test]
fn the_daily_boards_lead_to_each_other_and_start_a_streak() {
    let mut player = Player::new(Launch::Mode(
        crate::modes::daily::start,
        Some(puzzles::ALL[0]),
    ));
    player
        .play_by_tips()
        .press("NextLevel")
        .sees("Harry · Daily 2026-03-01");
    player
        .play_by_tips()
        .press("NextLevel")
        .sees("Duel · Daily 2026-03-01");
    player
        .play_by_tips()
        .press("NextLevel")
        .sees("Your streak is 1 day");
    player.sees("magrid 2026-03-01: Maze ★★☆ 1/3, Harry ★★☆ 1/3, Duel ★★☆ 1/3");
    player.press("Enter").click("Daily").sees(" 1★");
}

#[test]
fn settings_take_effect_at_once_and_are_saved() {
    let mut player = Player::new(Launch::Menu);
    // The last theme, no animation, and the clock on.
    player.click("Settings").press("← ↓←← ↓↓→");
    assert!(player.text().is_ascii());
    assert_eq!(player.saves.len(), 4);
    assert_eq!(player.app.cx.settings.theme, ThemeName::Ascii);
    player
        .press("Esc")
        .click("Maze")
        .press("Enter")
        .wait(61)
        .sees("1:01");
    player.press("Solution").sees("##");
}

#[test]
fn a_second_click_before_the_next_frame_hits_nothing() {
    let mut player = Player::new(Launch::Menu);
    let (x, y) = player.find("Settings");
    let gesture = Gesture::Press;
    player
        .app
        .update(Input::Mouse { gesture, x, y }, Duration::ZERO);
    player.mouse(gesture, (x, y)).sees("Theme");
    assert!(player.saves.is_empty());
}

#[test]
fn skipping_a_rated_board_is_a_miss_once_confirmed() {
    let mut player = Player::new(Launch::Mode(crate::modes::practice::start, Some(harry())));
    let dealt = player.text();
    assert_eq!(player.press("NextLevel No").text(), dealt);
    player
        .press("NextLevel Yes")
        .sees("was a miss")
        .misses("rating 1100");
}
