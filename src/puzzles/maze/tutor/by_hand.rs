//! Doing the maze's search by hand.

use std::collections::VecDeque;

use crate::{
    engine::{
        play::{PencilMark, PencilMarks},
        teach::{
            WaitingCell,
            tutor::{Choice, Expected, Question},
        },
    },
    grid::{Board, Dir, Pos},
    puzzles::maze::{
        demos::TABLE,
        methods,
        rules::{WHITE, toll},
    },
};

/// A decision of the search. Those of one sort are so alike that only the first few are asked.
#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Take,
    Cost { is_white: bool },
    End { is_white: bool },
    CostOfExit,
}

impl Decision {
    fn times_asked(self) -> usize {
        match self {
            Self::End { .. } => 2,
            Self::Take | Self::Cost { .. } | Self::CostOfExit => 1,
        }
    }
}

/// Asks for each cell's cost, the cheapest cells first.
pub fn costs(board: &Board) -> Vec<Question> {
    let cost = methods::least_costs(board);
    let mut filled = PencilMarks::new();
    let mut questions = Vec::new();
    for cell in (TABLE.order)(board) {
        let known = board.neighbours(cell, Dir::ALL);
        let known = known.filter(|neighbour| filled.contains_key(neighbour));
        let cheapest = known.min_by_key(|&neighbour| cost[neighbour]);
        let from = cheapest.map(|cell| WaitingCell::new(cell, cost[cell]));
        let text = format!("What is the fewest black cells on a way from the start to {cell}?");
        questions.push(cost_question(text, board, cell, from, &filled));
        filled.insert(cell, PencilMark::Number(cost[cell].into()));
    }
    questions
}

/// Asks for a few decisions of each sort that 0-1 BFS makes.
pub fn search(board: &Board) -> Vec<Question> {
    let mut asked = Vec::new();
    let mut questions = Vec::new();
    for (decision, question) in every_decision(board) {
        let times = asked.iter().filter(|&&earlier| earlier == decision).count();
        if times < decision.times_asked() {
            asked.push(decision);
            questions.push(question);
        }
    }
    questions
}

/// The decisions of 0-1 BFS, until it has reached the exit.
fn every_decision(board: &Board) -> Vec<(Decision, Question)> {
    let start = WaitingCell::new(Pos::START, toll(board, Pos::START));
    let mut filled = PencilMarks::from([(start.cell, mark(start))]);
    let mut deque = VecDeque::from([start]);
    let mut questions = Vec::new();
    while let Some(&taken) = deque.front() {
        if deque.iter().any(|other| other.cost != taken.cost) {
            questions.push((Decision::Take, take_question(&deque, &filled)));
        }
        deque.pop_front();
        for cell in board.neighbours(taken.cell, Dir::ALL) {
            if filled.contains_key(&cell) {
                continue;
            }
            let text = format!(
                "{} has left the deque. Its neighbour {cell} is new. What does it cost?",
                taken.cell
            );
            let is_white = board[cell] == WHITE;
            let question = Question {
                deque: Some(deque.clone().into()),
                ..cost_question(text, board, cell, Some(taken), &filled)
            };
            if cell == board.last() {
                questions.push((Decision::CostOfExit, question));
                return questions;
            }
            questions.push((Decision::Cost { is_white }, question));
            let found = WaitingCell::new(cell, taken.cost + u64::from(toll(board, cell)));
            filled.insert(cell, mark(found));
            if let Some(question) = end_question(found, &deque, &filled) {
                questions.push((Decision::End { is_white }, question));
            }
            if is_white {
                deque.push_front(found);
            } else {
                deque.push_back(found);
            }
        }
    }
    questions
}

fn mark(waiting: WaitingCell) -> PencilMark {
    PencilMark::Number(waiting.cost as i64)
}

/// `from` is the cell's cheapest neighbour, which the start lacks.
fn cost_question(
    text: String,
    board: &Board,
    cell: Pos,
    from: Option<WaitingCell>,
    filled: &PencilMarks,
) -> Question {
    let right = from.map_or(0, |from| from.cost as i64) + i64::from(toll(board, cell));
    let this_cell = if board[cell] == WHITE {
        "this cell is white, so it adds nothing"
    } else {
        "this cell is black, so it counts as one"
    };
    let objection = move |guess: i64| match from {
        None => format!("Nothing comes before the start, and {this_cell}."),
        Some(WaitingCell { cell, cost, .. }) if guess > right => {
            format!("There is a cheaper way: you reach {cell} for {cost}, and {this_cell}.")
        }
        Some(WaitingCell { cell, cost, .. }) => format!(
            "No way is so cheap: no neighbour costs less than {cell} with {cost}, and {this_cell}."
        ),
    };
    Question::number(text, cell, filled, right, objection)
}

/// Asks where a cell waits. `None` if both ends would keep the deque in order of cost.
fn end_question(
    found: WaitingCell,
    deque: &VecDeque<WaitingCell>,
    filled: &PencilMarks,
) -> Option<Question> {
    let cheaper = deque.iter().find(|other| other.cost < found.cost);
    let dearer = deque.iter().find(|other| other.cost > found.cost);
    cheaper.or(dearer)?;
    let at_the_front = Choice {
        label: "at the front".into(),
        cell: None,
        objection: cheaper.map(|&cheaper| out_of_turn(found, cheaper)),
    };
    let at_the_back = Choice {
        label: "at the back".into(),
        cell: None,
        objection: dearer.map(|&dearer| out_of_turn(dearer, found)),
    };
    Some(Question {
        text: format!("{} costs {}. Where does it wait?", found.cell, found.cost),
        cell: Some(found.cell),
        table: filled.clone(),
        deque: Some(deque.clone().into()),
        expected: Expected::Choice(vec![at_the_front, at_the_back]),
    })
}

fn out_of_turn(dearer: WaitingCell, cheaper: WaitingCell) -> String {
    format!(
        "Then {}, which costs {}, would go before {}, which costs only {}. A cell could get too \
         high a cost before its cheap way is found.",
        dearer.cell, dearer.cost, cheaper.cell, cheaper.cost
    )
}

/// The choices are in reading order, which gives nothing away.
fn take_question(deque: &VecDeque<WaitingCell>, filled: &PencilMarks) -> Question {
    let front = deque[0];
    let choice = |waiting: &WaitingCell| Choice {
        label: waiting.cell.to_string(),
        cell: Some(waiting.cell),
        objection: if waiting.cell == front.cell {
            None
        } else if waiting.cost > front.cost {
            Some(out_of_turn(*waiting, front))
        } else {
            Some("That is as cheap, but it is not at the front, where cells leave.".into())
        },
    };
    let mut choices: Vec<_> = deque.iter().map(choice).collect();
    choices.sort_by_key(|choice| choice.cell);
    Question {
        text: "Which cell leaves the deque next?".into(),
        cell: None,
        table: filled.clone(),
        deque: Some(deque.clone().into()),
        expected: Expected::Choice(choices),
    }
}
