//! The step that decides a cell from the cells ahead of it, which both exact methods have.

use crate::{
    engine::{CodeLine, Goal, Quiz, Step},
    format::words::yes_no,
    grid::{Board, Pos},
    puzzles::duel::rules::{ALICE, BOB, ahead, ending, mover},
};

/// The line of a method's pseudocode for each of the three cases.
pub struct CaseLines {
    pub game_over: CodeLine,
    pub alice: CodeLine,
    pub bob: CodeLine,
}

/// `can_force` gives the method's result for the cell, and for those ahead of it.
pub fn decide(
    board: &Board,
    goal: Goal,
    cell: Pos,
    lines: CaseLines,
    can_force: impl Fn(Pos) -> bool,
) -> Step {
    let wanted = goal.noun();
    let verdict = yes_no(can_force(cell));
    if let Some(ending) = ending(board, cell) {
        let sentence = format!(
            "On {cell} the game ends in {}. Is that {wanted}? {verdict}",
            ending.noun()
        );
        return Step::new(lines.game_over, sentence).at(cell);
    }

    let (line, who, operator) = match mover(cell) {
        ALICE => (lines.alice, "Alice", "OR"),
        BOB => (lines.bob, "Bob", "AND"),
    };
    let operands: Vec<_> = ahead(board, cell)
        .map(|next| yes_no(can_force(next)))
        .collect();
    let sentence = match operands[..] {
        [right, below] => {
            format!("On {cell} {who} chooses: {right} {operator} {below} = {verdict}")
        }
        _ => format!("On {cell} {who} has only one move, so its value carries over: {verdict}"),
    };
    let question = format!("On {cell} it is {who}'s move. Can Alice force {wanted} from there?");
    Step::new(line, sentence)
        .at(cell)
        .reads(ahead(board, cell))
        .quiz_on_this_cell(Some(Quiz::yes_no(question, can_force(cell))))
}
