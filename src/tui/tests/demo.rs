use insta::assert_snapshot;

use super::*;
use crate::puzzles;

fn watching(puzzle: &str, methods: &[&str]) -> Player {
    let kind = puzzles::named(puzzle).unwrap();
    let methods = methods.iter().map(|name| kind.method(name).unwrap());
    Player::new(Launch::Lesson(kind, methods.collect()))
}

#[test]
fn a_demo_steps_plays_and_jumps() {
    let mut player = watching("harry", &[]);
    let sixth = player.press("→→→→→→").text();
    assert_snapshot!(sixth);
    player.press("End").sees("Answer 3");
    assert_eq!(player.press("Home →→→→→→→←").text(), sixth);

    player.press("PlayOrPause").wait(2).sees("8/22");
    player.press("PlayOrPause").wait(9).sees("8/22");
    player.press("PgDn").sees("trace the route");
    player.click("┼").sees("22/22");
}

#[test]
fn no_step_of_any_method_is_cut_off_at_80x24() {
    for kind in puzzles::ALL {
        for method in kind.profile().methods {
            let mut player = watching(kind.name(), &[method.name]);
            while !player.has("Answer ") {
                let screen = player.text();
                assert!(!screen.replace(" … ", "").contains('…'), "{screen}");
                player.press("→");
            }
            let is_exposed = player.has("Tempting, and wrong") && player.has("Its first mistake");
            assert_eq!(is_exposed, method.is_tempting());
        }
    }
}

#[test]
fn a_race_shows_both_methods_and_their_work() {
    assert_snapshot!(
        watching("maze", &["zero-one-bfs", "spfa"])
            .press("End")
            .text()
    );
    let mut player = watching("duel", &[]);
    player.press("Race").sees("backward-dp against game-tree");
    player
        .press("Race NextMethod NextTerms")
        .sees("game-tree · goal: draw");
}

#[test]
fn the_quiz_asks_before_it_shows() {
    let mut player = watching("harry", &[]);
    player.press("Quiz").sees("0/22");
    player.sees("What strength is needed on entering (4,3)?");
    player.press("Enter").sees("but 7.").sees("1/22");
    player.press("→ 2 Enter").sees("Right.");
}

#[test]
fn a_result_leads_to_the_method_on_the_same_board() {
    let mut player = Player::playing("harry/06");
    player
        .press("→→↓↓ Solution WatchMethod End")
        .sees("Answer 2");
    player.press("Esc").sees("Yours 12");
}

#[test]
fn a_small_race_shows_each_methods_main_structure() {
    let mut player = watching("maze", &["zero-one-bfs", "spfa"]);
    player.press("→→");
    player
        .sees("Deque, front to back")
        .sees("Queue, front to back");
}
