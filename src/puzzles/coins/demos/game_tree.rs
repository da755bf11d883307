use super::operator;
use crate::{
    algorithms::recursion::Next,
    engine::{
        puzzle::{
            Answer, SolvedLevel,
            turns::{self, ALICE, BOB, mover},
        },
        teach::{
            CallCounts, CallStory, CallWords, Finding, Gate, Method, Narrated, Quiz, Recorder,
            RouteCount, Soundness, Step, pseudocode,
        },
    },
    grid::{Board, Dir, Pos},
    puzzles::coins::{
        methods::game_tree::{self, Position},
        rules::Lead,
    },
};

pub const METHOD: Method = Method {
    soundness: Soundness::Exponential { routes },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/coins-game-tree.txt"),
    narrated: Some(narrated),
    ..Method::new("game-tree", silent)
};

pseudocode! {
    Turns    => "Alice moves where row + column is even",
    Call     => "play(cell, score, alpha, beta):",
    GameOver => "  on the last cell: return score",
    EachMove => "  for next in right, below, if there:",
    Score    => "    s = score + her coin, or - his",
    Recurse  => "    r = play(next, s, alpha, beta)",
    Alice    => "    Alice: alpha = max(alpha, r)",
    Bob      => "    Bob:   beta = min(beta, r)",
    Cut      => "    if alpha >= beta: cut the loop",
    Return   => "  return her largest r, or his least",
    Answer   => "answer = play(start, 0, -inf, +inf)",
}

/// On some boards nearly nothing is cut, so every route counts.
fn routes(board: &Board) -> RouteCount {
    RouteCount::new(board.size(), |_| false)
}

fn silent(board: &Board) -> Finding {
    Finding::without_route(Answer::Number(game_tree::score(board)))
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut story = CallStory::new(PlayCalls { board }, board.size(), CallCounts::default());
    recorder.phase("search");
    let results = story.plain(Position::START, Line::Call.into(), recorder)?;
    let score = results[Pos::START].expect("the first call has returned");
    Ok(Finding::without_route(Answer::Number(score)))
}

/// The calls of `play` on one board.
#[derive(Clone, Copy)]
struct PlayCalls<'a> {
    board: &'a Board,
}

impl CallWords for PlayCalls<'_> {
    type Argument = Position;
    type Value = Lead;

    /// A final score includes the coins on the way to the cell.
    const HAS_RESULT_PER_CELL: bool = false;

    fn next(&self, position: Position, results: &[Lead]) -> Next<Lead, Position> {
        game_tree::play(self.board, position, results)
    }

    fn moves(&self, cell: Pos) -> Vec<Pos> {
        self.board.neighbours(cell, Dir::FORWARD).collect()
    }

    fn gate(&self, cell: Pos) -> Option<Gate> {
        (cell != self.board.last()).then(|| Gate::Function(operator(cell)))
    }

    fn question(&self, position: Position) -> String {
        let Position { cell, score, .. } = position;
        let alpha = position.alpha.map_or("-inf".into(), |it| it.to_string());
        let beta = position.beta.map_or("+inf".into(), |it| it.to_string());
        format!("Play on from {cell} with score {score}, alpha {alpha} and beta {beta}.")
    }

    fn returning(&self, position: Position, results: &[Lead], result: Lead) -> Step {
        let cell = position.cell;
        let who = turns::name(mover(cell));
        let step = match (&self.moves(cell)[..], results) {
            ([], _) => Step::new(
                Line::GameOver,
                format!("This game ends with score {result}."),
            ),
            (_, &[right, below]) => {
                let operator = operator(cell);
                let sentence =
                    format!("On {cell} {who} chooses: {operator}({right}, {below}) = {result}.");
                let question = format!("On {cell} it is {who}'s move. What does the call return?");
                let quiz = Quiz::new(question, result, [right, below]);
                Step::new(Line::Return, sentence).quiz(quiz)
            }
            (&[_, below], _) => cut(position, result, below),
            _ => Step::new(
                Line::Return,
                format!("On {cell} {who} has one move, so the call returns {result}."),
            ),
        };
        step.at(cell)
    }
}

/// The step in which a call returns the `result` of its move to the right, and never tries `below`.
fn cut(position: Position, result: Lead, below: Pos) -> Step {
    let cell = position.cell;
    let known = position.knowing(&[result]);
    let (alpha, beta) = known.alpha.zip(known.beta).expect("a cut needs both");
    let reason = match mover(cell) {
        ALICE => format!(
            "On {cell} Alice gets {alpha} or more, but Bob can hold her to {beta} elsewhere"
        ),
        BOB => format!(
            "On {cell} Bob holds Alice to {beta} or less, but she is sure of {alpha} elsewhere"
        ),
    };
    let question =
        format!("Now alpha is {alpha} and beta is {beta}. Is the move to {below} tried?");
    Step::new(
        Line::Cut,
        format!("{reason}. So the move to {below} is cut."),
    )
    .quiz(Some(Quiz::yes_no(question, false)))
}
