use insta::assert_snapshot;

use super::*;
use crate::{puzzles, tui::context::Purpose};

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
                assert!(!screen.contains('…'), "{screen}");
                for line in method.pseudocode {
                    assert!(screen.contains(line), "{screen}");
                }
                player.sees("Work ");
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
fn the_quiz_hides_what_would_answer_it_and_ends_with_a_score() {
    let mut player = watching("harry", &[]);
    player.press("Quiz").sees("Question 1 of 8").sees("0/22");
    player.sees("entering").misses("max(").misses("Idea");
    player.press("Help").misses("Idea").press("Esc");
    player.press("Enter").sees("The answer is 7.").sees("max(");
    player.press("Enter").sees("Question 2 of 8").misses("max(");
    player.press("2 Enter").sees("Right.");
    for _ in 3..=8 {
        player.press("Enter Enter");
    }
    player.press("Enter").sees("Score ").sees(" of 8");
    player.press("Enter").sees("0/22").misses("Score");
}

#[test]
fn no_open_question_has_pseudocode_a_structure_or_an_operator_on_screen() {
    for kind in puzzles::ALL {
        for method in kind.profile().methods {
            let mut player = watching(kind.name(), &[method.name]);
            player.press("Quiz");
            while !player.has("Score ") {
                player.sees("Question ").misses("…");
                for telling in method.pseudocode {
                    player.misses(telling.trim());
                }
                for telling in ["Deque", "Queue", "Heap", "AND", " or ", " max ", "Work"] {
                    player.misses(telling);
                }
                player.press("Enter Enter");
            }
        }
    }
}

#[test]
fn every_lesson_has_the_three_paragraphs_that_a_race_pairs_up() {
    for kind in puzzles::ALL {
        for method in kind.profile().methods {
            assert_eq!(method.lesson.split("\n\n").count(), 3, "{}", method.name);
        }
    }
}

#[test]
fn enter_plays_and_then_leads_on() {
    let mut player = watching("harry", &["greedy"]);
    player.press("Enter").wait(9).sees("Wrong");
    player.press("Enter").sees("backward-dp");
    player.press("End Enter").sees("Question 1");
    player.press("Esc End ↑ Enter").sees("edit this board");

    let mut player = Player::new(opening(Purpose::Demo(vec!["greedy".into()]), "maze/01"));
    player.press("End").sees("happens to be right");
    player.sees("right here by luck").misses("✗");
    player.press("Enter End").sees("Wrong");
}

#[test]
fn the_next_method_of_a_lesson_is_never_a_tempting_one_that_looks_right() {
    for kind in puzzles::ALL {
        let mut player = watching(kind.name(), &[]);
        for method in kind.profile().methods {
            assert_eq!(player.press("End").has("Wrong:"), method.is_tempting());
            player.press("NextMethod");
        }
    }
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
fn a_small_race_shows_each_lanes_line_and_structure_and_both_lessons() {
    let mut player = watching("maze", &["zero-one-bfs", "dijkstra"]);
    player.press("→→").sees("Deque, front to back").sees("Heap");
    player
        .sees("▶black: deque.push_back(next)")
        .sees("▶heap.push(next");
    player.press("End").sees("First").sees("Second, by ");
    player.press("Help");
    player.sees("── zero-one-bfs ──").sees("── dijkstra ──");
}

fn tells_a_verdict(player: &mut Player) -> bool {
    let screen = player.text().to_lowercase();
    ["wrong", "tempting", "why it is"]
        .iter()
        .any(|word| screen.contains(word))
}

#[test]
fn the_verdict_and_its_reason_wait_for_the_end_or_for_help() {
    for kind in puzzles::ALL {
        for method in kind.profile().methods {
            let mut player = watching(kind.name(), &[method.name]);
            for (width, height) in [(160, 45), (80, 24)] {
                player.resize(width, height);
                assert!(!tells_a_verdict(player.press("Home")), "{}", method.name);
                assert!(!tells_a_verdict(player.press("End ←")), "{}", method.name);
            }
            player.press("Help").sees("Why it is").press("Esc");
            if method.is_tempting() {
                let last_word = method.reason().rsplit(' ').next().unwrap();
                player
                    .press("End")
                    .sees("Why it is wrong")
                    .sees(last_word)
                    .misses("…");
            }
        }
    }
}

#[test]
fn a_race_does_not_call_a_right_answer_wrong() {
    let methods = vec!["bfs".into(), "zero-one-bfs".into()];
    let mut player = Player::new(opening(Purpose::Demo(methods), "maze/01"));
    player.press("End").sees("bfs lucky here").misses("✗");
}

#[test]
fn a_race_and_the_list_of_methods_give_no_verdict_beforehand() {
    let mut player = watching("maze", &["bfs", "zero-one-bfs"]);
    assert!(!tells_a_verdict(player.press("→→")));
    player
        .press("End")
        .sees("bfs ✗ wrong")
        .sees("comes too late");

    let mut player = Player::new(Launch::Demos);
    for _ in puzzles::ALL.iter().flat_map(|kind| kind.profile().methods) {
        assert!(!tells_a_verdict(player.sees("Idea").press("↓")));
    }
}

#[test]
fn a_race_on_the_largest_maze_of_the_campaign_shows_every_column_at_100x30() {
    let methods = vec!["zero-one-bfs".into(), "dijkstra".into()];
    let mut player = Player::new(opening(Purpose::Demo(methods), "maze/19"));
    player.resize(100, 30);
    for keys in ["Home", "End"] {
        let screen = player.press(keys).text();
        let numbers = screen
            .lines()
            .find(|line| line.contains(" 12 ") && line.contains(" 14 "))
            .unwrap();
        for column in ["2", "24"] {
            let lanes = numbers.split(' ').filter(|&number| number == column);
            assert_eq!(lanes.count(), 2, "{screen}");
        }
    }
}
