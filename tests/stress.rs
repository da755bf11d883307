//! `stress` against programs that are right, wrong and ill-behaved.
#![cfg(unix)]

mod common;

use std::{fs, path::Path, process};

use common::{BINARY, magrid, outcome};
use tempfile::tempdir;

/// Stresses a shell script, in which `$0` is magrid itself.
fn stress(folder: &Path, options: &str, script: &str) -> (i32, String, String) {
    outcome(
        magrid(folder)
            .args(["stress", "--seed", "1"])
            .args(options.split(' '))
            .args(["--", "sh", "-c", script, BINARY]),
    )
}

#[test]
fn a_right_program_passes() {
    let (code, out, _) = stress(
        tempdir().unwrap().path(),
        "duel --time-limit 60",
        "exec \"$0\" solve duel",
    );
    assert!(code == 0 && out.starts_with("Passed"), "{out}");
}

#[test]
fn a_tempting_method_is_named_with_a_small_board_that_defeats_it() {
    for (puzzle, method, most_cells) in
        [("harry", "richest-path", 9), ("maze", "right-down-dp", 20)]
    {
        let folder = tempdir().unwrap();
        let (code, out, _) = stress(
            folder.path(),
            &format!("{puzzle} -o found.toml"),
            &format!("exec \"$0\" solve {puzzle} --method {method}"),
        );
        assert!(
            code == 1
                && out.contains(&format!("match {method}"))
                && out.contains("magrid play found.toml"),
            "{out}"
        );
        let solve = |more: &[&str]| -> serde_json::Value {
            serde_json::from_str(
                &outcome(
                    magrid(folder.path())
                        .args(["solve", "found.toml", "--json"])
                        .args(more),
                )
                .1,
            )
            .unwrap()
        };
        let (right, wrong) = (solve(&[]), solve(&["--method", method]));
        assert!(
            right["answer"] != wrong["answer"]
                && right["rows"].as_u64().unwrap() * right["cols"].as_u64().unwrap() <= most_cells
        );
    }
}

#[test]
fn a_fault_that_needs_several_boards_is_kept_whole() {
    let folder = tempdir().unwrap();
    let (code, out, _) = stress(
        folder.path(),
        "maze -o found.txt",
        "\"$0\" solve maze | awk '{ print sum += $1 }'",
    );
    assert!(
        code == 1 && out.contains("2 boards in one input") && out.contains("left over"),
        "{out}"
    );
    assert!(
        fs::read_to_string(folder.path().join("found.txt"))
            .unwrap()
            .starts_with("2\n")
    );
}

#[test]
fn each_kind_of_misbehaviour_has_its_own_message() {
    let folder = tempdir().unwrap();
    for (script, message) in [
        ("echo boom >&2; exit 3", "crashed (exit status: 3)"),
        ("yes", "endless output"),
        ("true", "Yours     nothing"),
    ] {
        let (code, out, _) = stress(folder.path(), "harry", script);
        assert!(code == 1 && out.contains(message), "{out}");
    }
    let (code, _, errors) =
        outcome(magrid(folder.path()).args(["stress", "maze", "--", "./absent; true"]));
    assert!(code == 1 && errors.contains("no such program"), "{errors}");
}

#[test]
fn a_time_out_leaves_no_child_behind() {
    let folder = tempdir().unwrap();
    let fifo = folder.path().join("held");
    assert!(
        process::Command::new("mkfifo")
            .arg(&fifo)
            .status()
            .unwrap()
            .success()
    );
    // The pipe ends only when the grandchild that holds it open is gone.
    let reader = std::thread::spawn(|| fs::read_to_string(fifo).unwrap());
    let (code, out, _) = stress(
        folder.path(),
        "duel --time-limit 1",
        "(echo born; sleep 20; echo survived) > held & wait",
    );
    assert!(code == 1 && out.contains("time limit of 1 s"), "{out}");
    assert_eq!(reader.join().unwrap(), "born\n");
}
