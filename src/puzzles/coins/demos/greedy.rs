use crate::{
    engine::{
        puzzle::{
            SolvedLevel,
            turns::{ALICE, BOB, mover},
        },
        teach::{Finding, Method, Narrated, Quiz, Recorder, Soundness, Step, pseudocode},
    },
    grid::{Board, Dir, Pos},
    puzzles::coins::{
        methods::{backward_dp::best_moves, finding, greedy, leads},
        rules::Purses,
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::Tempting {
        flaw: "Alice took the larger coin each time, but her move also decides what Bob is offered.",
        would_play,
        wrong_cell: None,
        counterexample: &[&[0, 5, 9], &[2, 1, 0], &[0, 3, 0]],
    },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/coins-greedy.txt"),
    narrated: Some(narrated),
    ..Method::new("greedy", silent)
};

pseudocode! {
    Start     => "start on the first cell",
    UntilLast => "until the last cell, in turn:",
    Alice     => "  Alice takes the larger coin",
    Bob       => "  Bob makes his best move",
    Answer    => "answer = her coins - his",
}

/// Either way of breaking a tie will do, for both sides.
fn would_play(board: &Board, route: &[Pos]) -> bool {
    let lead = leads(board);
    route.windows(2).all(|pair| {
        let (from, to) = (pair[0], pair[1]);
        let other = board.other_choice(from, to);
        match mover(from) {
            ALICE => other.is_none_or(|other| board[other] <= board[to]),
            BOB => best_moves(board, &lead, from).any(|best| best == to),
        }
    })
}

fn silent(board: &Board) -> Finding {
    finding(board, greedy::route(board, &leads(board)))
}

/// Bob is her opponent and no part of the method, so his table is not charged for.
fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let finding = silent(board);
    recorder.phase("play");
    for (moves, &cell) in finding.route.iter().enumerate() {
        recorder.charge_cell(board.neighbours(cell, Dir::FORWARD));
        recorder.step(|| after_playing(board, &finding.route[..=moves]))?;
    }
    Ok(finding)
}

fn after_playing(board: &Board, route: &[Pos]) -> Step {
    let step = match *route {
        [.., from, to] => take(board, from, to),
        _ => Step::new(Line::Start, "Alice looks only at the two coins ahead.").at(Pos::START),
    };
    let purses = Purses::along(board, route);
    step.tried(route)
        .counter("Alice", purses.alice)
        .counter("Bob", purses.bob)
}

fn take(board: &Board, from: Pos, to: Pos) -> Step {
    let coin = board[to].value();
    if mover(from) == BOB {
        return Step::new(Line::Bob, format!("Bob goes to {to}, and takes {coin}.")).at(to);
    }
    let other = board.other_choice(from, to);
    let sentence = match other {
        Some(other) => format!(
            "Alice takes {coin}, which is no less than {}.",
            board[other].value()
        ),
        None => format!("Alice has one move, and takes {coin}."),
    };
    let smaller = other.filter(|&other| board[other] < board[to]);
    let quiz = Quiz::new("Where does a greedy Alice go next?", to, smaller);
    Step::new(Line::Alice, sentence)
        .at(to)
        .reads(other)
        .quiz(quiz)
}
