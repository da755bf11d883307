//! `generate --defeats` and `--varied`.

use crate::common::{magrid, outcome};
use serde_json::Value;
use tempfile::tempdir;

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let folder = tempdir().unwrap();
    let mut command = magrid(folder.path());
    outcome(command.args(arguments.split(' ')).write_stdin(input))
}

#[test]
fn the_named_method_is_wrong_on_every_board() {
    let request =
        "generate harry --defeats forward-dp --count 4 --size 4x5 --seed 2 --format contest";
    let (_, boards, _) = run(request, "");
    let (_, right, _) = run("solve harry", &boards);
    let (_, theirs, _) = run("solve harry --method forward-dp", &boards);
    let pairs = right.lines().zip(theirs.lines());
    assert_eq!(pairs.filter(|(right, theirs)| right != theirs).count(), 4);
    assert_eq!(run(request, "").1, boards);
}

#[test]
fn what_cannot_be_defeated_is_refused_with_the_reason() {
    for (arguments, status, reason) in [
        (
            "maze --defeats spfa",
            2,
            "spfa is right on every board; --defeats takes right-down-dp, greedy or bfs",
        ),
        (
            "duel --defeats minimax --goal win",
            1,
            "no board defeats minimax on the goal win: ",
        ),
        ("duel --varied --goal win", 2, "yes on every board"),
        (
            "maze --varied --size 1x1 --count 3",
            1,
            "too few different answers",
        ),
        ("maze --defeats minimax", 2, "maze has no method"),
        (
            "duel --defeats minimax --size 1x9",
            1,
            "no 1x9 board defeats minimax",
        ),
        (
            "harry --defeats greedy --size 2x2",
            1,
            "found no 2x2 board that defeats greedy",
        ),
        (
            "harry --defeats greedy --size 3x3 --difficulty expert",
            1,
            "expert cannot be reached",
        ),
    ] {
        let (code, out, errors) = run(&format!("generate {arguments}"), "");
        assert_eq!(code, status, "{errors}");
        assert!(out.is_empty() && errors.contains(reason), "{errors}");
    }
}

#[test]
fn a_duel_gets_a_goal_that_the_method_is_wrong_about() {
    for (option, goal) in [("", "lose"), (" --goal draw", "draw"), (" --varied", "")] {
        let request = "generate duel --defeats minimax --count 5 --difficulty easy --seed 1";
        let (_, levels, errors) = run(&format!("{request}{option}"), "");
        let goals = levels
            .lines()
            .filter_map(|line| line.strip_prefix("goal = "));
        let goals: Vec<_> = goals.map(|goal| goal.trim_matches('"')).collect();
        assert_eq!(goals.len(), 5, "{errors}");
        let right = answers("solve", &levels);
        let theirs = answers("solve --method minimax", &levels);
        for (index, &set_goal) in goals.iter().enumerate() {
            assert!(goal.is_empty() || set_goal == goal);
            assert_eq!(right[index][set_goal], true);
            assert_eq!(theirs[index][set_goal], false);
        }
    }
}

fn answers(command: &str, levels: &str) -> Vec<Value> {
    let (_, out, _) = run(&format!("{command} --json"), levels);
    let answer = |line| serde_json::from_str::<Value>(line).unwrap()["answer"].take();
    out.lines().map(answer).collect()
}

#[test]
fn no_answer_of_a_varied_set_is_a_good_guess() {
    for puzzle in ["maze", "harry", "duel"] {
        for count in [1, 2, 3, 4, 10] {
            let request =
                format!("generate {puzzle} --varied --difficulty easy --seed 5 --count {count}");
            let (_, levels, errors) = run(&request, "");
            let answers = answers("solve", &levels);
            assert_eq!(answers.len(), count, "{errors}");
            for answer in &answers {
                let same = answers.iter().filter(|other| *other == answer).count();
                assert!(
                    same == 1 || same * 100 <= count * 40,
                    "{request}: {answers:?}"
                );
                for (question, reply) in answer.as_object().into_iter().flatten() {
                    let same = answers
                        .iter()
                        .filter(|other| other[question] == *reply)
                        .count();
                    assert!(
                        same == 1 || same * 100 <= count * 70,
                        "{request}: {answers:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_varied_worksheet_is_the_same_for_a_seed_and_prints_no_goal() {
    let request = "generate duel --varied --difficulty easy --seed 2 --count 8 --format html";
    let (_, page, _) = run(request, "");
    assert_eq!(page.matches("<article").count(), 8);
    assert!(!page.contains("Goal:"));
    assert_eq!(run(request, "").1, page);
}
