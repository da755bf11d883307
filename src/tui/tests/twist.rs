use super::*;
use crate::{
    engine::{generate::Tier, play::Stars, puzzle::SolvedLevel},
    grid::Pos,
    puzzles,
    store::campaign,
};

/// Walks the cursor from the first cell to another, changes that, and walks back.
fn change(player: &mut Player, pos: Pos) {
    let there = "↓".repeat(pos.row) + &"→".repeat(pos.col);
    let back = "↑".repeat(pos.row) + &"←".repeat(pos.col);
    player.press(&there).press("ChangeCell").press(&back);
}

#[test]
fn every_twist_of_the_courses_fits_80x24_and_earns_three_stars() {
    for level in campaign::LEVELS.iter() {
        let Some(twist) = &level.twist else { continue };
        let mut player = Player::playing(&level.id);
        player.sees(&twist.task()).misses("…");
        for &pos in &twist.solutions()[0] {
            change(&mut player, pos);
        }
        player.press("Enter").sees("Solved!").misses("…");
        player.sees(level.level.lesson.split(' ').next_back().unwrap());
        assert_eq!(player.app.cx.progress.tally(level).stars, Stars::THREE);
    }
}

#[test]
fn a_wrong_try_shows_what_still_gets_through_and_costs_a_star() {
    let twist = campaign::find("maze/25").unwrap().twist.as_ref().unwrap();
    let solutions = twist.solutions();
    let mut cells = twist.level.board.positions();
    let wrong = cells.find(|&pos| twist.edit(pos).is_ok() && !solutions.contains(&vec![pos]));

    let mut player = Player::playing("maze/25");
    change(&mut player, wrong.unwrap());
    player.misses("━").press("Enter").sees("Not yet").sees("━");
    change(&mut player, solutions[0][0]);
    player.press("Enter").sees("Solved! ✦ ★★☆");
}

#[test]
fn walking_the_board_of_a_twist_earns_none_of_its_stars() {
    let mut level = campaign::find("harry/26").unwrap().level.clone();
    let par = SolvedLevel::new(level.clone()).par().cost().unwrap();
    level.terms = crate::puzzles::harry::pledge(par);
    let mut launch = opening(Purpose::Play, "harry/26");
    if let Launch::Open { readings, .. } = &mut launch {
        readings[0].levels[0] = level.clone();
    }
    let mut player = Player::new(launch);
    player.play_best(&level).sees("Optimal!");
    assert!(player.app.cx.progress.levels.is_empty());
}

#[test]
fn new_twists_come_on_demand() {
    for kind in puzzles::FIRST_THREE {
        let mut player = Player::new(Launch::Twists(Some(kind), Tier::Easy));
        let first = player.sees("Twist · easy").text();
        player.press("Solution Enter").sees("Solved!");
        player.press("Enter").sees("Cells chosen 0 of");
        assert_ne!(player.text(), first);
    }
}

#[test]
fn a_twist_in_progress_is_saved() {
    let twist = campaign::find("maze/25").unwrap().twist.as_ref().unwrap();
    let mut player = Player::playing("maze/25");
    change(&mut player, twist.solutions()[0][0]);
    let mut player = saving::relaunch(&mut player);
    player.sees("Maze · Twist").press("Enter Enter");
    player
        .sees("Solved! ✦ ★★★◉")
        .press("Esc")
        .misses("Continue");

    let mut player = Player::new(Launch::Twists(Some(puzzles::ALL[0]), Tier::Easy));
    let left = player.press("Solution Restart").text();
    let mut player = saving::relaunch(&mut player);
    assert_eq!(player.press("Enter Restart").text(), left);
    player.press("Solution Enter").sees("Solved! ✦ ★★☆");
}

#[test]
fn the_twist_of_the_day_keeps_its_stars() {
    let mut player = Player::new(Launch::Mode(crate::modes::daily::start, None));
    player.press("← Enter").sees("Twist · Daily 2026-03-01");
    player.press("Solution Enter Enter").sees("★★☆");
    player.sees("streak is 0 days");
}

#[test]
fn every_fourth_rated_game_is_a_twist_and_a_missed_one_comes_back() {
    let maze = puzzles::ALL[0];
    let mut player = Player::new(Launch::Mode(crate::modes::practice::start, Some(maze)));
    for _ in 0..3 {
        player.misses("Twist").press("NextLevel Yes");
    }
    player
        .sees("Twist · Practice")
        .press("Solution")
        .sees("That is a miss");
    let twist = player.press("Restart").app.cx.unfinished[0].level.clone();
    player.press("Solution Enter Enter").misses("Twist");

    player.app.cx.today = jiff::civil::date(2026, 3, 4);
    player.press("NextLevel Yes NextLevel NextLevel NextLevel");
    player.sees("Twist · Practice · a board that you missed");
    assert_eq!(player.press("Restart").app.cx.unfinished[0].level, twist);
}
