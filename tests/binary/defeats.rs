//! `generate --defeats`.

use crate::common::{magrid, outcome};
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
            "spfa is right on every board; --defeats takes right-down-dp or greedy",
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
