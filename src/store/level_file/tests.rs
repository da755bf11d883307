use super::*;
use crate::grid::Size;

fn error(text: &str) -> String {
    parse(text).unwrap_err().to_string()
}

#[test]
fn a_fault_below_a_grid_is_reported_at_its_own_line() {
    let text = "[[level]]\npuzzle = 'maze'\ngrid = '''\n0 1\n1 0\n'''\ntitel = 'x'";
    assert!(error(text).starts_with("line 7, column 1: unknown key `titel`"));
    assert!(error(&text.replace("titel = 'x'", "title = ")).starts_with("line 7"));
    assert!(error("puzzle = 'maze'\ngrid = \"\"\"\n0 1").starts_with("line 3"));
}

#[test]
fn a_lesson_may_look_like_a_table_or_a_grid() {
    let text = "puzzle = 'maze'\nlesson = '''\n[[level]]\ngrid = '1'\n'''\n\"grid\" = [\n[0, 1],\n[1, 0],\n]";
    let levels = parse(text).unwrap();
    assert_eq!(levels.len(), 1);
    assert_eq!(levels[0].board.size(), Size::of(2, 2));
    assert_eq!(levels[0].lesson, "[[level]] grid = '1'");
}

#[test]
fn no_table_or_key_goes_unnoticed() {
    let level = "puzzle = 'maze'\ngrid = '0'\n";
    assert!(error(&format!("{level}[[level]]\n{level}")).contains("above the first one too"));
    assert!(error(&format!("{level}[extra]\n")).contains("unknown key `extra`"));
    assert!(error(&format!("{level}grid = '1'")).contains("duplicate key"));
    assert!(error(&format!("title = 'x'\n[[level]]\n{level}")).contains("unknown key `title`"));
    assert!(error("puzzle = 'maze'\ngrid = '''\n'''").contains("the grid is empty"));
    assert!(error("puzzle = 'maze'\ngrid = '''\n0 1\nx = 1\n1 0\n'''").starts_with("line 4"));
}

#[test]
fn only_the_grid_may_be_large() {
    let row = "0".repeat(1000) + "\n";
    let text = format!("puzzle = 'maze'\ngrid = '''\n{}'''", row.repeat(2000));
    assert_eq!(parse(&text).unwrap()[0].board.size(), Size::of(2000, 1000));
    assert!(error(&text.replace("grid", "lesson")).contains("limit of 1,000,000 bytes"));
    assert!(error(&"[[level]]\n".repeat(500_001)).contains("limit of 500,000 levels"));
}

#[test]
fn a_program_with_a_string_called_grid_is_no_level_file() {
    assert!(!is_meant("n = 2\ngrid = \"\"\"\n0 1\n\"\"\"\nprint(grid)"));
    assert!(is_meant("puzle = \"maze\"\ngrid = \"\"\"\n0 1\n\"\"\""));
}

#[test]
fn what_a_grid_holds_besides_cells_gets_a_note() {
    let notes_of = |grid: &str| {
        let mut notes = Vec::new();
        parse_with_notes(&format!("puzzle = 'harry'\ngrid = {grid}"), &mut notes).unwrap();
        notes
    };
    assert_eq!(notes_of("'''\n0 1\n2 3\n'''"), [""; 0]);
    assert_eq!(notes_of("[[0, 1], [2, 3]]"), [""; 0]);
    let noted = notes_of("'''\nleft right\n0 1\n2 3\n'''");
    assert!(noted[0].starts_with("in the grid of level 1: read lines 2 to 3"));
}
