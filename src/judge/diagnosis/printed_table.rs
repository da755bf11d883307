//! Finds a table among a solver's debugging prints, and holds it against the right one.

use crate::{
    engine::{
        puzzle::{Answer, Goal, Level},
        teach::Table,
    },
    grid::{Grid, Pos, Size},
};

/// Nobody reads a larger table, and the search would be slow.
const MOST_CELLS: usize = 400;
/// Only the end of the prints is searched.
const MOST_LINES: usize = 1000;

/// A table of a board's size that a solver printed.
#[derive(Debug, PartialEq)]
pub struct PrintedTable {
    /// As printed.
    pub cells: Grid<String>,
    /// The first cell that is wrong, in the order in which the right table is filled.
    pub first_difference: Option<Pos>,
    /// If so, it may be the board that was printed.
    pub equals_board: bool,
}

/// The values on one line.
type Row<'a> = Vec<&'a str>;

impl PrintedTable {
    /// Of several tables, it takes the one nearest to the right one, and the later of equals. Where
    /// the puzzle asks about goals, the table is one of truth values for the level's goal.
    /// `given` is the solver's answer, which tells on which side a table has its border.
    pub fn find(prints: &str, given: &str, level: &Level, table: &Table) -> Option<Self> {
        let size = level.board.size();
        if size.cells() > MOST_CELLS {
            return None;
        }
        let right = table.values(&level.board);
        let goal = level.terms.goal().unwrap_or_default();
        let differs = |cells: &Grid<&str>, pos: Pos| !agrees(cells[pos], right[pos], goal);
        let differences = |cells: &Grid<&str>| {
            let positions = size.positions();
            positions.filter(|&pos| differs(cells, pos)).count()
        };
        let is_the_board = |cells: &Grid<&str>| {
            size.positions()
                .all(|pos| cells[pos] == level.board[pos].0.to_string())
        };

        let rows = rows_of(prints, right[Pos::START]);
        let order = (table.order)(&level.board);
        let asks_about_goals = matches!(right[Pos::START], Answer::Forces(_));
        // A board of one cell would not show the direction.
        let is_filled_forwards = (table.order)(&Level::example(level.kind).board)[0] == Pos::START;
        let answer_cell = if is_filled_forwards {
            Pos::new(size.rows - 1, size.cols - 1)
        } else {
            Pos::START
        };
        let word_index = if asks_about_goals { goal as usize } else { 0 };
        let given = given.split(' ').nth(word_index).unwrap_or_default();
        let misfit = |cells: &Grid<&str>| {
            let lacks_the_answer = !is_same_value(cells[answer_cell], given);
            (lacks_the_answer, differences(cells))
        };
        // A border is usually on the side from which the table is filled.
        let usual_first = usize::from(is_filled_forwards);
        let mut candidates = Vec::new();
        for block in tables_in(&rows, size) {
            let border = block.len() - size.rows;
            let readings = [usual_first, 1 - usual_first].map(|first| {
                let skipped = first * border;
                Grid::from_fn(size, |pos| block[pos.row + skipped][pos.col + skipped])
            });
            candidates.extend(readings.into_iter().min_by_key(misfit));
        }
        // People print the board as well as their table. But a table can also equal the board.
        let is_only_the_board = |cells: &Grid<&str>| is_the_board(cells) && differences(cells) > 0;
        if !candidates.iter().all(is_the_board) {
            candidates.retain(|cells| !is_only_the_board(cells));
        }
        let cells = if asks_about_goals && candidates.len() == Goal::ALL.len() {
            &candidates[goal as usize]
        } else {
            candidates
                .iter()
                .rev()
                .min_by_key(|cells| differences(cells))?
        };
        Some(Self {
            equals_board: is_the_board(cells),
            first_difference: order.into_iter().find(|&pos| differs(cells, pos)),
            cells: Grid::from_fn(size, |pos| cells[pos].to_owned()),
        })
    }
}

fn agrees(printed: &str, right: Answer, goal: Goal) -> bool {
    match right {
        Answer::Number(number) => printed.parse() == Ok(number as f64),
        Answer::Forces(forces) => truth(printed) == Some(forces[goal as usize]),
    }
}

fn is_same_value(one: &str, other: &str) -> bool {
    match (one.parse::<f64>(), other.parse::<f64>()) {
        (Ok(one), Ok(other)) => one == other,
        _ => truth(one).is_some() && truth(one) == truth(other),
    }
}

fn truth(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "1" | "true" | "yes" => Some(true),
        "0" | "false" | "no" => Some(false),
        _ => None,
    }
}

/// The values on each line, or none if it has other words too. A label such as `dp:` is passed over,
/// and a list of lists on one line counts as a line for each.
fn rows_of(prints: &str, example: Answer) -> Vec<Row<'_>> {
    let is_value = |word: &&str| match example {
        Answer::Number(_) => word.parse::<f64>().is_ok(),
        Answer::Forces(_) => truth(word).is_some(),
    };
    let lines: Vec<_> = prints.lines().collect();
    let mut rows = Vec::new();
    for line in &lines[lines.len().saturating_sub(MOST_LINES)..] {
        let unlabelled = line.rsplit([':', '=']).next().unwrap_or(line);
        let list = unlabelled
            .find('[')
            .map_or(unlabelled, |at| &unlabelled[at..]);
        let pieces = list.split(']').map(|piece| {
            let words = piece.split(|c: char| c.is_whitespace() || ",;|[(){}".contains(c));
            words.filter(|word| !word.is_empty()).collect::<Row>()
        });
        let mut pieces: Vec<_> = pieces.filter(|words| !words.is_empty()).collect();
        if pieces.is_empty() || !pieces.iter().flatten().all(is_value) {
            pieces = vec![Row::new()];
        }
        rows.extend(pieces);
    }
    rows
}

/// The tables of this size, or with one more row and column, in the order in which they were printed.
fn tables_in<'a, 'b>(rows: &'a [Row<'b>], size: Size) -> Vec<&'a [Row<'b>]> {
    let mut tables = Vec::new();
    for block in rows.chunk_by(|one, other| one.len() == other.len()) {
        if let Some(border @ (0 | 1)) = block[0].len().checked_sub(size.cols) {
            tables.extend(block.chunks_exact(size.rows + border));
        }
    }
    tables
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{grid::Board, puzzles};

    fn level(puzzle: &str, rows: &[&[i32]]) -> Level {
        let kind = puzzles::ALL.into_iter().find(|kind| kind.name() == puzzle);
        Level::new(kind.unwrap(), Board::literal(rows))
    }

    fn difference(level: &Level, prints: &str) -> Option<Option<String>> {
        let table = level.kind.default_method().table.as_ref().unwrap();
        let printed = PrintedTable::find(prints, "", level, table)?;
        Some(printed.first_difference.map(|pos| pos.to_string()))
    }

    #[test]
    fn a_table_is_found_however_it_was_printed() {
        // The right table is 3 6 over 3 1.
        let level = level("harry", &[&[0, -5], &[-2, 0]]);
        for prints in [
            "9 6\n2 1\n",
            "0 -5\n-2 0\n9\t6\n2\t1\n",
            "dp = [[9, 6], [2, 1]]\n",
            "table [[9, 6], [2, 1]]\n",
            "row 0: 9 6\nrow 1: 2 1\n",
            "[9, 6, inf]\n[2, 1, 1]\n[inf, 1, inf]\n",
            "0 0\n0 1\n\n9 6\n2 1\n",
        ] {
            let found = difference(&level, prints);
            assert_eq!(found, Some(Some("(2,1)".into())), "{prints}");
        }
        assert_eq!(difference(&level, "3.0 6.0\n3.0 1.0\n"), Some(None));
        for prints in ["", "9 6\n", "at 1 2\nat 2 2\n"] {
            assert_eq!(difference(&level, prints), None, "{prints}");
        }
    }

    #[test]
    fn a_table_that_equals_the_board_is_still_a_table() {
        let harry = level("harry", &[&[0, -5], &[-2, 0]]);
        assert_eq!(
            difference(&harry, "0 -5\n-2 0\n"),
            Some(Some("(2,2)".into()))
        );
        let maze = level("maze", &[&[0, 1], &[0, 0]]);
        assert_eq!(difference(&maze, "[[0, 1], [0, 0]]"), Some(None));
    }

    #[test]
    fn a_border_is_not_taken_for_a_table_that_is_all_wrong() {
        let level = level("harry", &[&[-1], &[1]]);
        let table = level.kind.default_method().table.as_ref().unwrap();
        let printed = PrintedTable::find("[[1, inf], [0, 1], [1, inf]]", "", &level, table);
        assert_eq!(printed.unwrap().cells.cells(), ["1", "0"]);
    }

    #[test]
    fn the_border_is_on_the_side_that_leaves_the_solvers_answer_in_its_cell() {
        // The right table is 1.
        let level = level("harry", &[&[0]]);
        let table = level.kind.default_method().table.as_ref().unwrap();
        for (prints, given, expected) in [
            ("[[0 2147483647] [1 2147483647]]", "0", "0"),
            ("[[0 2147483647] [1 2147483647]]", "7", "0"),
            ("[[0, 1], [1, 1]]", "0", "0"),
            ("[[1, 1], [1, 0]]", "0", "0"),
        ] {
            let printed = PrintedTable::find(prints, given, &level, table).unwrap();
            assert_eq!(printed.cells.cells(), [expected], "{prints}");
        }
    }

    #[test]
    fn a_maze_is_compared_from_the_start_outwards() {
        let level = level("maze", &[&[0, 1], &[0, 0]]);
        let found = difference(&level, "0 7\n0 7\n");
        assert_eq!(found, Some(Some("(2,2)".into())));
    }

    #[test]
    fn of_three_tables_for_a_duel_the_one_for_the_goal_is_compared() {
        let level = level("duel", &[&[0, 2]]).on(Goal::Lose.terms());
        let prints = "[[True, True]]\n[[False, False]]\n[[False, True]]\n";
        assert_eq!(difference(&level, prints), Some(Some("(1,1)".into())));
    }
}
