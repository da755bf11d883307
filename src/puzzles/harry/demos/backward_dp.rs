use crate::{
    algorithms::Filled,
    engine::{
        puzzle::{SolvedLevel, Strength},
        teach::{
            CodeLine, Entries, Finding, Method, Narrated, Quiz, Recorder, Step, Table, TableEntry,
            pseudocode,
        },
    },
    format::words::operand,
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::methods::{backward_dp, finding, needs},
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-backward-dp.txt"),
    table: Some(TABLE),
    narrated: Some(narrated),
    ..Method::new("backward-dp", silent)
};

pub const TABLE: Table = Table {
    meaning: "the strength needed on entering each cell",
    fill: entries,
    order: Table::backwards,
};

pseudocode! {
    OffBoard => "need[off the board] = infinity",
    EachCell => "for (cell, value), last to first:",
    Next     => "  next = min(need[right], need[below])",
    Stone    => "  if cell is the Stone: next = 1",
    Need     => "  need[cell] = max(1, next - value)",
    Answer   => "answer = need[start]",
    Follow   => "route: always on to the smaller need",
}

fn silent(board: &Board) -> Finding {
    finding(board, backward_dp::best_route(&needs(board)))
}

fn entries(board: &Board) -> Entries {
    Entries::new(needs(board), TableEntry::number)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    recorder.phase("fill the table");
    let need = backward_dp::needs(board, &mut |Filled(cell), need: &_| {
        recorder.charge_cell(board.neighbours(cell, Dir::FORWARD));
        recorder.step(|| fill(board, need, cell).filled_back_to(need, cell))
    })?;

    recorder.phase("trace the route");
    let route = backward_dp::best_route(&need);
    for moves in 1..route.len() {
        recorder.step(|| {
            let step = follow(
                Line::Follow.into(),
                board,
                &need,
                route[moves - 1],
                route[moves],
            );
            step.chosen(&route[..=moves])
                .filled_back_to(&need, Pos::START)
        })?;
    }
    Ok(finding(board, route))
}

fn fill(board: &Board, need: &Grid<Strength>, cell: Pos) -> Step {
    let ahead = board.neighbours(cell, Dir::FORWARD);
    let needs_ahead: Vec<_> = ahead.clone().map(|next| need[next]).collect();
    work_out(Line::Need.into(), board, cell, &needs_ahead, need[cell]).reads(ahead)
}

/// The step in which a cell gets its `need` from those of the cells ahead.
pub fn work_out(
    line: CodeLine,
    board: &Board,
    cell: Pos,
    needs_ahead: &[Strength],
    need: Strength,
) -> Step {
    let value = board[cell].value();
    let least_ahead = needs_ahead.iter().copied().min().unwrap_or(1);
    let next = match needs_ahead {
        [right, below] => format!("min({right}, {below})"),
        _ => least_ahead.to_string(),
    };
    let mut sentence = format!(
        "{cell}: need = max(1, {next} - {}) = {need}",
        operand(value)
    );
    if cell == board.last() {
        sentence += ": he must end with at least 1";
    }

    // The usual slips: the wrong neighbour or no floor, the wrong sign, the cell left out, off by one.
    let mut slips: Vec<_> = needs_ahead.iter().map(|next| next - value).collect();
    slips.extend([least_ahead + value, least_ahead, need + 1]);
    slips.retain(|&slip| slip >= 0);
    let question = format!("What strength is needed on entering {cell}?");
    Step::new(line, sentence)
        .at(cell)
        .quiz_on_this_cell(Quiz::new(question, need, slips))
}

/// The step in which the route goes on from `at` to `next`.
pub fn follow(line: CodeLine, board: &Board, need: &Grid<Strength>, at: Pos, next: Pos) -> Step {
    let other = board.other_choice(at, next);
    let sentence = match other {
        Some(other) => format!(
            "From {at}, {next} needs {} and {other} needs {}, so Harry goes to {next}.",
            need[next], need[other]
        ),
        None => format!(
            "From {at}, the only way on is {next}, which needs {}.",
            need[next]
        ),
    };
    let worse = other.filter(|&other| need[other] > need[next]);
    let quiz = Quiz::new(format!("Where does Harry go from {at}?"), next, worse);
    Step::new(line, sentence).at(next).reads(other).quiz(quiz)
}
