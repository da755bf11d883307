//! Where `-o` writes, and what it refuses to write over.
#![cfg(unix)]

use std::{fs, os::unix::fs::symlink, path::Path};

use crate::common::{BINARY, magrid, outcome};
use assert_cmd::Command;
use tempfile::{TempDir, tempdir};

const EXPORT: &str = "export maze/01 --format brackets -o";
const EXPORTED: &str = "[[0,0,0],[1,1,0],[1,1,0]]\n";
/// The names of the one file in [`folder_with_links`].
const NAMES: [&str; 5] = ["own", "./own", "inner/../own", "soft", "hard"];

fn folder_with_links(text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    let own = folder.path().join("own");
    fs::write(&own, text).unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    fs::hard_link(&own, folder.path().join("hard")).unwrap();
    symlink("own", folder.path().join("soft")).unwrap();
    folder
}

fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    outcome(magrid(folder).args(arguments.split(' ')))
}

/// For arguments with a redirection.
fn run_in_shell(folder: &Path, arguments: &str) -> (i32, String, String) {
    let script = format!("\"$0\" {arguments}");
    outcome(
        Command::new("sh")
            .current_dir(folder)
            .args(["-c", &script, BINARY]),
    )
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn export_writes_a_file_and_prints_nothing() {
    let folder = tempdir().unwrap();
    let (code, out, _) = run(folder.path(), &format!("{EXPORT} out"));
    assert_eq!(code, 0);
    assert_eq!(out, "");
    assert_eq!(read(&folder, "out"), EXPORTED);
}

#[test]
fn export_keeps_its_source_under_any_name() {
    let boards = "[[0,-4]]\n[[0,7]]\n";
    let folder = folder_with_links(boards);
    for name in NAMES {
        for source in ["own", "soft", "- < own"] {
            let arguments = format!("export harry {source} --case 2 -o {name}");
            let (code, _, errors) = run_in_shell(folder.path(), &arguments);
            assert!(
                code == 1 && errors.contains("destroy"),
                "{arguments}: {errors}"
            );
            assert_eq!(read(&folder, "own"), boards);
        }
    }
}

#[test]
fn stress_keeps_its_program_under_any_name() {
    let program = "echo 0\n";
    let folder = folder_with_links(program);
    for name in NAMES {
        let (code, _, errors) = run(folder.path(), &format!("stress harry -o {name} -- sh own"));
        assert!(code == 1 && errors.contains("destroy"), "{name}: {errors}");
        assert_eq!(read(&folder, "own"), program);
    }
}

#[test]
fn standard_output_has_two_names_and_can_be_appended_to() {
    for name in ["-", "/dev/stdout"] {
        let folder = folder_with_links("earlier\n");
        let (_, out, _) = run(folder.path(), &format!("{EXPORT} {name}"));
        assert_eq!(out, EXPORTED);
        assert!(!folder.path().join("-").exists());

        run_in_shell(folder.path(), &format!("{EXPORT} {name} >> own"));
        assert_eq!(read(&folder, "own"), format!("earlier\n{EXPORTED}"));
    }
}

#[test]
fn a_link_stays_and_its_target_is_written() {
    let folder = folder_with_links("old");
    symlink("inner/new", folder.path().join("dangling")).unwrap();
    for (link, target) in [("soft", "own"), ("dangling", "inner/new")] {
        run(folder.path(), &format!("{EXPORT} {link}"));
        assert!(folder.path().join(link).is_symlink());
        assert_eq!(read(&folder, target), EXPORTED);
    }
    assert_eq!(read(&folder, "hard"), EXPORTED);
}

#[test]
fn a_missing_folder_is_an_error_and_is_not_made() {
    let folder = tempdir().unwrap();
    for name in ["absent/out", "absent/"] {
        let (code, _, errors) = run(folder.path(), &format!("{EXPORT} {name}"));
        assert!(code == 1 && errors.contains("no such folder"), "{errors}");
        assert!(!folder.path().join("absent").exists());
    }
}
