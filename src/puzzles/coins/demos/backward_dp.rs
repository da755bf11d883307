use super::operator;
use crate::{
    algorithms::Filled,
    engine::{
        puzzle::{
            SolvedLevel,
            turns::{self, ALICE, BOB, mover},
        },
        teach::{
            CodeLine, Entries, Finding, Method, Narrated, Quiz, Recorder, Step, Table, TableEntry,
            pseudocode,
        },
    },
    format::words::operand,
    grid::{Board, Dir, Grid, Pos},
    puzzles::coins::{
        methods::{
            backward_dp::{self, best_route, outcome},
            finding, leads,
        },
        rules::{Lead, best_for_mover, gain},
    },
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/coins-backward-dp.txt"),
    table: Some(TABLE),
    narrated: Some(narrated),
    ..Method::new("backward-dp", silent)
};

pub const TABLE: Table = Table {
    meaning: "Alice's coins less Bob's, in perfect play after each cell",
    fill: entries,
    order: Table::backwards,
};

pseudocode! {
    Turns    => "Alice moves where row + column is even",
    Next     => "next = right or below, if on the board",
    EachCell => "for each cell, last to first, lead =",
    Last     => "  on the last cell: 0",
    Alice    => "  Alice: max(lead[next] + coin[next])",
    Bob      => "  Bob:   min(lead[next] - coin[next])",
    Answer   => "answer = lead[start]",
    Follow   => "game: go to the next that was chosen",
}

/// The lines of a method's pseudocode on which a cell gets its lead.
#[derive(Clone, Copy)]
pub struct LeadLines {
    pub last: CodeLine,
    pub alice: CodeLine,
    pub bob: CodeLine,
}

fn silent(board: &Board) -> Finding {
    finding(board, best_route(board, &leads(board)))
}

fn entries(board: &Board) -> Entries {
    Entries::new(leads(board), TableEntry::number)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    recorder.phase("fill the table");
    let lead = backward_dp::leads(board, &mut |Filled(cell), lead: &_| {
        recorder.charge_cell(board.neighbours(cell, Dir::FORWARD));
        recorder.step(|| fill(board, lead, cell).filled_back_to(lead, cell))
    })?;
    let show = |step: Step| step.filled_back_to(&lead, Pos::START);
    trace_game(Line::Follow.into(), board, &lead, recorder, show)
}

fn fill(board: &Board, lead: &Grid<Lead>, cell: Pos) -> Step {
    let lines = LeadLines {
        last: Line::Last.into(),
        alice: Line::Alice.into(),
        bob: Line::Bob.into(),
    };
    let ahead = board.neighbours(cell, Dir::FORWARD);
    let leads_ahead: Vec<_> = ahead.clone().map(|next| lead[next]).collect();
    work_out(lines, board, cell, &leads_ahead).reads(ahead)
}

/// The step in which a cell gets its lead from those of the cells ahead.
pub fn work_out(lines: LeadLines, board: &Board, cell: Pos, leads_ahead: &[Lead]) -> Step {
    if cell == board.last() {
        let sentence = format!("{cell} is the last cell. No coin comes after it, so lead = 0");
        return Step::new(lines.last, sentence).at(cell);
    }
    let (line, sign) = match mover(cell) {
        ALICE => (lines.alice, '+'),
        BOB => (lines.bob, '-'),
    };
    let mut sums = Vec::new();
    let mut outcomes = Vec::new();
    let mut with_the_other_sign = Vec::new();
    for (next, lead) in board.neighbours(cell, Dir::FORWARD).zip(leads_ahead) {
        sums.push(format!("{lead} {sign} {}", operand(board[next].value())));
        outcomes.push(lead + gain(board, next));
        with_the_other_sign.push(lead - gain(board, next));
    }
    let lead = best_for_mover(cell, outcomes.iter().copied());
    let who = turns::name(mover(cell));
    let sentence = match &sums[..] {
        [right, below] => {
            let operator = operator(cell);
            format!("On {cell} {who} chooses: lead = {operator}({right}, {below}) = {lead}")
        }
        _ => format!("On {cell} {who} has one move: lead = {} = {lead}", sums[0]),
    };

    // The usual slips: the other side's choice, the wrong purse, the coin left out.
    let slips = [&outcomes, &with_the_other_sign, leads_ahead].concat();
    let question = format!("On {cell} it is {who}'s move. What is lead there?");
    Step::new(line, sentence)
        .at(cell)
        .quiz_on_this_cell(Quiz::new(question, lead, slips))
}

/// Plays a game by a finished table, which `show` adds to each step.
pub fn trace_game(
    line: CodeLine,
    board: &Board,
    lead: &Grid<Lead>,
    recorder: &mut Recorder,
    show: impl Fn(Step) -> Step,
) -> Narrated<Finding> {
    recorder.phase("trace the game");
    let route = best_route(board, lead);
    for moves in 1..route.len() {
        recorder.step(|| {
            let step = follow(line, board, lead, route[moves - 1], route[moves]);
            show(step.chosen(&route[..=moves]))
        })?;
    }
    Ok(finding(board, route))
}

/// The step in which the game goes on from `at` to `next`.
fn follow(line: CodeLine, board: &Board, lead: &Grid<Lead>, at: Pos, next: Pos) -> Step {
    let who = turns::name(mover(at));
    let other = board.other_choice(at, next);
    let sentence = match other {
        Some(other) => format!(
            "From {at}, {next} gives {} and {other} gives {}, so {who} goes to {next}.",
            outcome(board, lead, next),
            outcome(board, lead, other)
        ),
        None => format!("From {at}, {who} can only go to {next}."),
    };
    let worse = other.filter(|&other| outcome(board, lead, other) != lead[at]);
    let quiz = Quiz::new(format!("Where does {who} go from {at}?"), next, worse);
    Step::new(line, sentence).at(next).reads(other).quiz(quiz)
}
