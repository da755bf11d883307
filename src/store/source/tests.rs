use super::*;

fn load(text: &str) -> Result<Vec<Loaded>, String> {
    Source::reading("file", text.as_bytes()).load(None, Layout::Auto)
}

#[test]
fn a_large_contest_is_every_puzzle_that_has_its_cells() {
    let kinds = |first_row: &str, last_row: &str| {
        let boards = format!("1 2\n{first_row}\n").repeat(20_000);
        let readings = load(&format!("20001\n{boards}1 2\n{last_row}\n")).unwrap();
        assert!(
            readings
                .iter()
                .all(|reading| reading.levels.len() == 20_001)
        );
        readings
            .iter()
            .map(|reading| reading.levels[0].kind.name())
            .collect::<Vec<_>>()
    };
    assert_eq!(kinds("0 -1", "0 1"), ["harry"]);
    assert_eq!(kinds("0 -1", "0, 1"), ["harry"]);
    assert_eq!(kinds("0 1", "0 -1"), ["harry"]);
    assert_eq!(kinds("0 1", "1 0"), ["maze", "harry"]);
    assert_eq!(kinds(".A", "B."), ["duel"]);
}

#[test]
fn the_error_is_that_of_the_puzzle_that_got_furthest() {
    let error = load("A title\n.A.\n..C").err().unwrap();
    assert!(error.starts_with("file: line 3, column 3"), "{error}");
}

#[test]
fn dots_alone_are_a_duel_unless_a_maze_is_asked_for() {
    let readings = load("...\n...").unwrap();
    assert_eq!(readings.len(), 1);
    assert_eq!(readings[0].levels[0].kind.name(), "duel");
    let maze = puzzles::named("maze").ok();
    assert!(
        Source::reading("file", &b"...\n..."[..])
            .load(maze, Layout::Auto)
            .is_ok()
    );
}

#[test]
fn a_board_that_only_a_sequel_can_read_asks_for_its_name() {
    for (text, name) in [("><\n^v", "arrows"), ("+-\n-+", "coins")] {
        let error = load(text).err().unwrap();
        assert!(error.contains(&format!("a board of {name}")), "{error}");
        let source = Source::reading("file", text.as_bytes());
        assert!(source.load(puzzles::named(name).ok(), Layout::Auto).is_ok());
    }
}
