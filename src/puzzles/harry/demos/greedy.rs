use crate::{
    engine::{
        puzzle::SolvedLevel,
        teach::{Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, pseudocode},
    },
    grid::{Board, Dir, Pos},
    puzzles::harry::{
        methods::{finding, greedy},
        rules::Walk,
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::Tempting {
        flaw: "Each step took the best-looking cell, but a sweet cell can lead to a worse dragon.",
        would_play,
        wrong_cell: None,
        counterexample: &[&[0, 2, -7], &[-1, -6, -5], &[3, -2, 0]],
    },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/harry-greedy.txt"),
    narrated: Some(narrated),
    ..Method::new("greedy", silent)
};

pseudocode! {
    Start      => "start on the first cell",
    UntilStone => "until the Stone:",
    Move       => "  step onto the larger neighbour",
}

/// Either way of breaking a tie is greedy.
fn would_play(board: &Board, route: &[Pos]) -> bool {
    route.windows(2).all(|pair| {
        let other = board.other_choice(pair[0], pair[1]);
        other.is_none_or(|other| board[other] <= board[pair[1]])
    })
}

fn silent(board: &Board) -> Finding {
    finding(board, greedy::route(board))
}

/// The route is all there is to this method, so it needs no watcher.
fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let finding = silent(board);
    recorder.phase("walk");
    for (moves, &cell) in finding.route.iter().enumerate() {
        recorder.charge_cell(board.neighbours(cell, Dir::FORWARD));
        recorder.step(|| after_walking(board, &finding.route[..=moves]))?;
    }
    Ok(finding)
}

fn after_walking(board: &Board, route: &[Pos]) -> Step {
    let walk = Walk::along(board, route);
    let step = match *route {
        [.., from, to] => choose(board, from, to, walk),
        _ => Step::new(Line::Start, "Greedy looks only at the two cells ahead.").at(Pos::START),
    };
    step.tried(route)
        .counter("moves", route.len() - 1)
        .counter("need", walk.need())
}

fn choose(board: &Board, from: Pos, to: Pos, walk: Walk) -> Step {
    let other = board.other_choice(from, to);
    let why = match other {
        Some(other) => format!("is no worse than {:+}", board[other].value()),
        None => "is the only way on".into(),
    };
    let sentence = format!(
        "{:+} {why}. The sum is now {}, and the route so far needs {}.",
        board[to].value(),
        walk.sum,
        walk.need()
    );
    let smaller = other.filter(|&other| board[other] < board[to]);
    let quiz = Quiz::new("Where does greedy go next?", to, smaller);
    Step::new(Line::Move, sentence)
        .at(to)
        .reads(other)
        .quiz(quiz)
}
