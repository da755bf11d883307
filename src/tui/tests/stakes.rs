//! Par, misses, the daily's tries, two players, and the cards of a course.

use super::*;
use crate::{
    engine::{
        generate::ProgressMeter,
        play::Stars,
        puzzle::{Kind, Level},
    },
    modes::daily::Daily,
    puzzles,
    store::{Event, Grade, Outcome, Setting, campaign, daily::streak},
};

const MISS: &str = "→↓→→↓";
const BEST: &str = "↓→→→↓";

fn maze() -> Kind {
    puzzles::named("maze").unwrap()
}

fn todays_maze(player: &Player) -> Level {
    let daily = Daily::on(player.app.cx.today, player.app.cx.today);
    daily
        .request(maze())
        .generate(maze(), &ProgressMeter::default())
        .unwrap()
}

fn daily_stars(player: &Player) -> Stars {
    let daily = Daily::on(player.app.cx.today, player.app.cx.today);
    daily.grade(maze(), &player.app.cx.progress).stars
}

#[test]
fn a_miss_shows_nothing_and_leaves_three_stars_to_play_for() {
    let mut player = Player::playing("harry/03");
    player.sees("Par 2").press(MISS).wait(2).sees("over par");
    player.misses("▶").misses("✗").misses("Move ");
    player
        .press("Enter")
        .press(BEST)
        .wait(2)
        .sees("★★★")
        .sees("▶");
}

#[test]
fn a_look_after_a_miss_leaves_two_stars() {
    let mut player = Player::playing("harry/03");
    player
        .press(MISS)
        .press("Solution")
        .wait(2)
        .sees("▶")
        .sees("✗");
    player.press("Restart").press(BEST).wait(2).sees("★★☆");
}

#[test]
fn the_third_miss_urges_the_solution() {
    let mut player = Player::playing("harry/03");
    player
        .press(MISS)
        .press("Enter")
        .press(MISS)
        .misses("Stuck?");
    player
        .press("Enter")
        .press(MISS)
        .sees("That makes 3 misses")
        .sees("Stuck?");
}

#[test]
fn a_setting_or_a_board_of_ones_own_shows_the_solution_at_once() {
    let mut player = Player::playing("harry/03");
    player.app.cx.save([Save::Setting(Setting::Reveal(true))]);
    player.press(MISS).wait(2).sees("▶");
    Player::playing("0 -5\n0 0")
        .misses("Par")
        .press("→↓")
        .wait(2)
        .sees("▶");
}

#[test]
fn another_try_drops_a_pledge_that_could_not_make_par() {
    let mut player = Player::playing("harry/05");
    player
        .press("TypeTerms")
        .answers("2")
        .sees("No route survives");
    player.press("Enter").sees("Start needed");
}

#[test]
fn reopening_the_daily_resumes_it_and_an_old_one_mends_no_streak() {
    let mut player = Player::new(Launch::Mode(crate::modes::daily::start, None));
    let level = todays_maze(&player);
    player.press("Enter Pencil → 77 Enter Esc Enter").sees("77");
    let dealt_on = player.app.cx.today;
    player.app.cx.today = jiff::civil::date(2026, 3, 5);
    player.play_best(&level);
    player.app.cx.today = dealt_on;
    assert_eq!(daily_stars(&player), Stars::THREE);
    assert_eq!(streak(&player.app.cx.progress, dealt_on), 0);
}

#[test]
fn a_past_day_is_played_from_the_calendar_without_counting_for_the_streak() {
    let mut player = Player::new(Launch::Mode(crate::modes::daily::start, None));
    player
        .press("↓ ←")
        .sees("Daily 2026-02-28")
        .sees("do not count");
    player
        .press("Enter Enter Pencil 1 Enter")
        .sees("Maze · Daily 2026-02-28");
    // Continue must not take it for yesterday's game that has run past midnight.
    let mut player = saving::relaunch(&mut player);
    player
        .press("Enter")
        .play_by_tips()
        .sees("Next: the daily Harry");
    player
        .press("Esc")
        .click("Daily")
        .sees("28∘")
        .sees("streak is 0 days");
}

#[test]
fn a_daily_that_runs_past_midnight_keeps_the_streak_but_the_next_board_is_late() {
    let mut player = Player::new(Launch::Mode(crate::modes::daily::start, Some(maze())));
    player.press("→ Esc").app.cx.today = jiff::civil::date(2026, 3, 2);
    player
        .click("Daily")
        .press("↓ ← Enter Enter")
        .play_by_tips();
    player.press("NextLevel").play_by_tips();

    let is_late = |kind| {
        let tries = &player.app.cx.progress.record(kind).daily_tries;
        tries[&jiff::civil::date(2026, 3, 1)].is_late
    };
    assert!(!is_late(maze()) && is_late(puzzles::FIRST_THREE[1]));
}

#[test]
fn the_daily_screen_moves_on_at_midnight() {
    let mut player = Player::new(Launch::Mode(crate::modes::daily::start, None));
    player.app.cx.today = jiff::civil::date(2026, 3, 2);
    player.wait(1).sees("Daily 2026-03-02");
    player.press("Enter").sees("Maze · Daily 2026-03-02");
}

#[test]
fn a_failed_duel_earns_no_star() {
    let mut player = Player::playing("duel/08");
    player.press("↓").wait(1).sees("Goal missed").sees("☆☆☆");
    assert_eq!(player.app.cx.progress.levels["duel/08"].stars, Stars::NONE);
}

#[test]
fn a_look_at_the_dailys_solution_is_remembered() {
    let mut player = Player::new(Launch::Mode(crate::modes::daily::start, Some(maze())));
    let level = todays_maze(&player);
    player.press("Solution Esc");
    let mut player = saving::relaunch(&mut player);
    player
        .click("Daily")
        .press("Enter")
        .play_best(&level)
        .sees("Optimal!");
    assert_eq!(daily_stars(&player), Stars::TWO);
}

#[test]
fn the_daily_gives_three_tries_however_often_it_is_opened() {
    let mut player = Player::new(Launch::Mode(crate::modes::daily::start, None));
    let level = todays_maze(&player);
    player
        .press("Enter")
        .sees("try 1 of 3")
        .play_badly()
        .sees("2 tries");
    player.press("Esc Enter").sees("try 2 of 3").play_badly();
    player
        .press("Enter")
        .sees("try 3 of 3")
        .play_badly()
        .sees("the last try");
    player.press("Esc").sees("Maze ★☆☆ X/3, Harry ☆☆☆ -/3");
    player
        .press("Enter")
        .play_best(&level)
        .sees("no longer counts");
    assert_eq!(daily_stars(&player), Stars::ONE);
}

#[test]
fn two_players_swap_sides_and_keep_score() {
    let mut player = Player::playing("duel/08");
    player
        .press(&"ChangeOpponent ".repeat(4))
        .sees("Player 1 (Alice) 0");
    player.press("↓↓").sees("Bob wins").sees("Player 2 (Bob) 1");
    player.press("Undo ↓").sees("Player 2 (Bob) 1");
    player
        .press("Enter")
        .sees("Player 1 (Bob) 0")
        .sees("Player 2 (Alice) 1");
    player.press("↓↓").sees("Player 1 (Bob) 1");
    player
        .press("NextLevel")
        .sees("Player 1 (Alice) 1")
        .sees("Player 2 (Bob) 1");
}

#[test]
fn a_chapter_closes_and_the_next_opens_with_a_card() {
    let mut player = Player::playing("maze/05");
    player
        .press("NextLevel")
        .sees("First steps: the end")
        .sees("★ 0 of 15");
    player.press("Enter").sees("The long way round");
    player.press("Enter").sees("Par");
}

#[test]
fn the_finale_takes_every_level_but_the_extras() {
    let main_levels: Vec<_> = campaign::course(maze())
        .filter(|level| !level.chapter.is_extra)
        .collect();
    let last = main_levels[main_levels.len() - 1];
    let mut early = Player::playing(&last.id);
    early.press("NextLevel Enter").sees("The finale must wait");

    let mut player = Player::playing(&last.id);
    for level in &main_levels[..main_levels.len() - 1] {
        let outcome = Outcome {
            grade: Grade {
                stars: Stars::TWO,
                is_first_sight: false,
            },
            is_optimal: true,
            is_retry: false,
            ms: 1,
        };
        let id = level.id.clone();
        player
            .app
            .cx
            .progress
            .apply(maze(), &Event::CourseLevel { id, outcome });
    }
    player
        .play_best(&last.level)
        .press("Enter Enter")
        .sees("The course is complete");
    let sequel = puzzles::sequel_of(maze()).unwrap_or(maze());
    player
        .press("Enter")
        .sees(sequel.profile().title)
        .misses("Extras");
}

#[test]
fn extras_sit_behind_one_row_and_leave_the_star_total() {
    let extra = campaign::extras(maze()).next().unwrap();
    let mut player = Player::new(Launch::Menu);
    let total = format!("★ 0/{}", 3 * campaign::main_course(maze()).count());
    player.sees(&total).click("Levels").press("End");
    player.misses(&extra.level.title).press("Enter Enter");
    player
        .sees(&extra.level.title)
        .play_best(&extra.level)
        .sees("★★★");
    player.press("Esc Esc Esc").sees(&total);
}

#[test]
fn the_menu_gives_no_advice_until_there_is_some() {
    let mut player = Player::new(Launch::Menu);
    player
        .misses("Next")
        .app
        .cx
        .progress
        .apply(maze(), &Event::FinaleSeen);
    player.wait(0).sees("Next Maze: learn to solve any board");
}
