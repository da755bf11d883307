use insta::assert_snapshot;

use super::*;
use crate::puzzles::ALL;

fn watching(puzzle: usize, methods: &[&str]) -> Player {
    Player::new(Launch::Lesson(
        ALL[puzzle],
        methods
            .iter()
            .map(|name| ALL[puzzle].method(name).unwrap())
            .collect(),
    ))
}

#[test]
fn a_demo_steps_plays_and_jumps() {
    let mut player = watching(1, &[]);
    let sixth = player.press("→→→→→→").text();
    assert_snapshot!(sixth);
    assert_eq!(
        player
            .press("End")
            .sees("Answer 3")
            .press("Home →→→→→→→←")
            .text(),
        sixth
    );
    player
        .press("Space")
        .wait(2)
        .sees("8/22")
        .press("Space")
        .wait(9)
        .sees("8/22")
        .press("PgDn")
        .sees("trace the route");
    player.click("┼").sees("22/22");
}

#[test]
fn no_step_of_any_method_is_cut_off_at_80x24() {
    for (puzzle, method) in (0..ALL.len()).flat_map(|puzzle| {
        ALL[puzzle]
            .profile()
            .methods
            .iter()
            .map(move |method| (puzzle, method))
    }) {
        let mut player = watching(puzzle, &[method.name]);
        while !player.has("Answer ") {
            assert!(
                !player.text().replace(" … ", "").contains('…'),
                "{}",
                player.text()
            );
            player.press("→");
        }
        assert_eq!(
            player.has("Tempting, and wrong") && player.has("Its first mistake"),
            method.is_tempting()
        );
    }
}

#[test]
fn a_race_shows_both_methods_and_their_work() {
    assert_snapshot!(watching(0, &["zero-one-bfs", "spfa"]).press("End").text());
    watching(2, &[])
        .press("x")
        .sees("backward-dp against game-tree")
        .press("xm g")
        .sees("game-tree · goal: draw");
}

#[test]
fn the_quiz_asks_before_it_shows() {
    let mut player = watching(1, &[]);
    player
        .press("z")
        .sees("What strength is needed on entering (4,3)?")
        .sees("0/22")
        .press("Enter")
        .sees("but 7.")
        .sees("1/22");
    player.press("→ 2 Enter").sees("Right.");
}

#[test]
fn a_result_leads_to_the_method_on_the_same_board() {
    Player::playing("harry/06")
        .press("→→↓↓ m End")
        .sees("Answer 2")
        .press("Esc")
        .sees("Yours 12");
}

#[test]
fn a_small_race_shows_each_methods_main_structure() {
    watching(0, &["zero-one-bfs", "spfa"])
        .press("→→")
        .sees("Deque, front to back")
        .sees("Queue, front to back");
}
