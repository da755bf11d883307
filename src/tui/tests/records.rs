//! What a player has done on a board counts in every mode, and after a restart.

use std::{fs, sync::Arc};

use jiff::ToSpan;
use tempfile::TempDir;

use super::{saving::relaunch, *};
use crate::{
    engine::puzzle::Kind,
    modes::{daily, practice},
    puzzles,
    store::{Home, SaveWriter, Saves, campaign},
};

const MISS: &str = "→↓→→↓";
const BEST: &str = "↓→→→↓";

fn harry() -> Kind {
    puzzles::named("harry").unwrap()
}

/// Starts the game again from its saves, at another place.
fn reopen(player: &mut Player, launch: Launch) -> Player {
    let saved = relaunch(player);
    Player::resuming(launch, saved.app.cx)
}

fn level_again(player: &mut Player) -> Player {
    reopen(player, opening(Purpose::Play, "harry/03"))
}

fn grade_of_level(player: &Player) -> String {
    let level = campaign::find("harry/03").unwrap();
    player.app.cx.progress.tally(level).grade().to_string()
}

#[test]
fn every_kind_of_help_is_remembered_for_three_days() {
    let after_a_miss = format!("{MISS} Solution");
    for help in ["Solution", "Tip", "Values", "WatchMethod", &after_a_miss] {
        let mut player = Player::playing("harry/03");
        player.press(help);
        let mut player = level_again(&mut player);
        player.sees("two stars at most until Wednesday").press(BEST);
        assert_eq!(grade_of_level(&player), "★★☆", "{help}");
    }

    let mut player = Player::playing("harry/03");
    player.press("Solution");
    let mut saved = relaunch(&mut player).app.cx;
    saved.today += 3.days();
    let mut player = Player::resuming(opening(Purpose::Play, "harry/03"), saved);
    player.misses("two stars").press(BEST);
    assert_eq!(grade_of_level(&player), "★★★");
}

#[test]
fn help_is_forgotten_in_a_game_that_was_left_too() {
    let mut player = Player::playing("harry/03");
    let mut player = relaunch(player.press("↓ Tip"));
    player.app.cx.today += 3.days();
    assert_eq!(grade_of_level(player.press("Enter →→→↓")), "★★★");
}

#[test]
fn help_in_a_game_of_version_1_goes_into_the_record() {
    let mut player = relaunch(Player::playing("harry/03").press("↓"));
    Arc::make_mut(&mut player.app.cx.unfinished[0].game).aided = true;
    player.press("Enter").sees("two stars at most");
    assert!(!player.app.cx.unfinished[0].game.aided);
    assert_eq!(grade_of_level(player.press("→→→↓")), "★★☆");
}

#[test]
fn a_game_on_a_large_board_is_taken_up_too() {
    let row: Vec<_> = (0..120)
        .map(|col| (col * 37 % 901 - 450).to_string())
        .collect();
    let board = vec![row.join(" "); 120].join("\n");
    let mut player = Player::playing(&board);
    let home = TempDir::new().unwrap();
    let mut writer = SaveWriter::new(Saves::new(Some(Home::at(home.path()))));
    for save in player.press("→→↓↓").saves.drain(..) {
        writer.write(save);
    }
    let mut saved = Player::new(Launch::Menu).app.cx;
    saved.unfinished = writer.saves.unfinished();
    assert!(saved.unfinished[0].level.is_none());
    let mut player = Player::resuming(opening(Purpose::GoOn, &board), saved);
    assert_eq!(player.press("↓").app.cx.unfinished[0].game.moves, "RRDDD");
}

#[test]
fn a_window_sees_the_others_again_once_it_can_save() {
    let home = TempDir::new().unwrap();
    let mut window = Window::on_practice(&home);
    let in_the_way = home.path().join("unfinished");
    fs::write(&in_the_way, "").unwrap();
    for save in window.player.press("→").saves.drain(..) {
        window.writer.write(save);
    }
    assert!(window.writer.fresh_snapshot().is_none());
    fs::remove_file(in_the_way).unwrap();
    for save in window.player.press("↓").saves.drain(..) {
        window.writer.write(save);
    }
    assert!(window.writer.fresh_snapshot().is_some());
}

#[test]
fn help_under_other_terms_or_in_a_demo_or_the_editor_counts_too() {
    let mut pledged = Player::playing("harry/03");
    pledged.press("TypeTerms").answers("9").press("Solution");
    let demo = Player::new(opening(Purpose::Demo(Vec::new()), "harry/03"));
    let editor = Player::new(opening(Purpose::Edit(None), "harry/03"));
    for mut player in [pledged, demo, editor] {
        let mut player = level_again(&mut player);
        assert_eq!(grade_of_level(player.press(BEST)), "★★☆");
    }
}

#[test]
fn first_sight_takes_a_first_game_with_at_most_one_undo() {
    let after_a_miss = format!("{MISS} Enter");
    for (before, grade) in [
        ("", "★★★◉"),
        ("Restart → Undo", "★★★◉"),
        ("→ Undo → Undo", "★★★"),
        ("→ Restart", "★★★"),
        (&after_a_miss, "★★★"),
    ] {
        let mut player = Player::playing("harry/03");
        player.press(before).press(BEST).wait(2);
        assert_eq!(grade_of_level(&player), grade, "{before}");
        assert_eq!(player.has("◉"), grade.contains('◉'), "{before}");
    }

    let mut begun = Player::playing("harry/03");
    let mut afresh = level_again(begun.press("→"));
    assert_eq!(grade_of_level(afresh.press(BEST)), "★★★");

    let mut resumed = relaunch(Player::playing("harry/03").press("↓"));
    assert_eq!(grade_of_level(resumed.press("Enter →→→↓")), "★★★◉");
    resumed.press("Esc").click("Levels").press("→").sees("★★★◉");
}

#[test]
fn a_daily_or_a_rated_game_waits_while_another_is_played() {
    for start in [daily::start, practice::start] {
        let launch = || Launch::Mode(start, Some(harry()));
        let mut player = Player::new(launch());
        let left = player.press("→↓").wait(1).text();
        player.send(Input::Paste("maze/01".into())).press("→");
        assert_eq!(reopen(&mut player, launch()).wait(1).text(), left);
    }
}

#[test]
fn a_rated_board_comes_back_even_if_no_move_was_made_on_it() {
    let launch = || Launch::Mode(practice::start, Some(harry()));
    let mut player = Player::new(launch());
    let dealt = player.text();
    let mut saved = relaunch(&mut player).app.cx;
    saved.random.seed();
    assert_eq!(Player::resuming(launch(), saved).text(), dealt);
}

/// A running game, with the thread that saves for it.
struct Window {
    player: Player,
    writer: SaveWriter,
    written: usize,
}

impl Window {
    fn on_practice(home: &TempDir) -> Self {
        let mut saves = Saves::new(Some(Home::at(home.path())));
        let mut saved = Player::new(Launch::Menu).app.cx;
        saved.progress = saves.progress();
        saved.unfinished = saves.unfinished();
        let mut window = Self {
            player: Player::resuming(Launch::Mode(practice::start, Some(harry())), saved),
            writer: SaveWriter::new(saves),
            written: 0,
        };
        window.pause();
        window
    }

    /// Lets the thread write what is queued, and then look at the disk.
    fn pause(&mut self) -> &mut Player {
        for save in self.player.saves.drain(..) {
            self.writer.write(save);
            self.written += 1;
        }
        let snapshot = Box::new(self.writer.fresh_snapshot().unwrap());
        let written = self.written;
        self.player.send(Input::Saves { snapshot, written })
    }
}

#[test]
fn a_look_in_one_window_is_a_miss_in_the_other() {
    let home = TempDir::new().unwrap();
    let mut one = Window::on_practice(&home);
    let mut two = Window::on_practice(&home);
    one.player.press("Solution");
    two.player.press("Pencil 1 Enter");
    one.pause();
    let level = two.pause().app.cx.unfinished[0].level.clone().unwrap();
    two.player
        .sees("two stars at most")
        .play_best(&level)
        .sees("★★☆");

    let progress = &two.pause().app.cx.progress;
    assert_eq!(progress.record(harry()).practice.ratings.len(), 1);
    assert!(progress.rating(harry()).points() < 1100);
}

#[test]
fn a_snapshot_never_takes_back_what_this_window_has_done_since() {
    let home = TempDir::new().unwrap();
    let mut window = Window::on_practice(&home);
    window
        .writer
        .write(Save::SetGameAside(home.path().join("none")));
    let snapshot = Box::new(window.writer.fresh_snapshot().unwrap());
    let written = window.written;
    window.player.press("Solution").misses("rating 1100");
    let stale = Input::Saves { snapshot, written };
    window.player.send(stale).misses("rating 1100");
}
