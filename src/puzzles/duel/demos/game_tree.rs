use super::call_tree::CallTree;
use crate::{
    algorithms::Silent,
    engine::{
        puzzle::{Answer, Goal, SolvedLevel},
        scene::CellValue,
        teach::{
            Finding, Method, Narrated, Quiz, Recorder, RouteCount, Soundness, Step, Structure,
            WantedStep, pseudocode,
        },
    },
    format::words::yes_no,
    grid::{Board, Pos},
    puzzles::duel::{
        methods::{
            backward_dp,
            game_tree::{self, Watcher},
        },
        rules::{self, ALICE, BOB, OPEN, ahead, ending, mover},
    },
};

pub const METHOD: Method = Method {
    name: "game-tree",
    soundness: Soundness::Exponential { routes },
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/duel-game-tree.txt"),
    table: None,
    silent,
    narrated,
};

pseudocode! {
    Endings      => "endings: A win, B lose, last '.' draw",
    Turns        => "Alice moves where row + column is even",
    Call         => "can(cell):",
    GameOver     => "  at an ending: return is it the goal?",
    EachMove     => "  for next in right, below, if there:",
    AliceDecides => "    Alice: if can(next), return yes",
    BobDecides   => "    Bob: if not can(next), return no",
    Undecided    => "  return no for Alice, yes for Bob",
    Answer       => "answer = can(start): win, draw, lose",
}

fn routes(board: &Board) -> RouteCount {
    let mut count = RouteCount::new(board.size(), |pos| board[pos] != OPEN);
    // Skipped moves can bring a board with very many routes within reach.
    count.visits = count.visits.min(calls_needed(board));
    count
}

/// The calls of all three searches, counted without making them.
fn calls_needed(board: &Board) -> f64 {
    let Ok(forces) = backward_dp::forces(board, &mut Silent);
    let mut total = 0.0;
    for goal in Goal::ALL {
        // For each column, the calls under the cell that was counted last.
        let mut calls = vec![0.0; board.size().cols];
        for cell in board.positions().rev() {
            let deciding_result = mover(cell) == ALICE;
            let mut from_here = 1.0;
            for next in ahead(board, cell) {
                from_here += calls[next.col];
                if forces[next].has(goal) == deciding_result {
                    break;
                }
            }
            calls[cell.col] = from_here;
        }
        total += calls[0];
    }
    total
}

fn silent(board: &Board) -> Finding {
    finding(game_tree::answer(board))
}

fn finding(answer: Answer) -> Finding {
    Finding {
        answer,
        route: Vec::new(),
    }
}

/// The level's own goal is searched first, and shown again at the end.
fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let own_goal = rules::goal(solved.terms());
    let mut tally = Tally::default();
    let own_search = Search::run(board, own_goal, &mut tally, recorder)?;
    let mut can_force = [own_search.result(); 3];
    for goal in Goal::ALL {
        if goal != own_goal {
            can_force[goal as usize] = Search::run(board, goal, &mut tally, recorder)?.result();
        }
    }
    recorder.step(|| {
        let sentence = format!(
            "Each goal had a search of its own. This was the one for {}.",
            own_goal.noun()
        );
        own_search.show(Step::new(Line::Answer, sentence), &tally)
    })?;
    Ok(finding(Answer::Forces(can_force)))
}

/// The calls of all the searches so far.
#[derive(Default)]
struct Tally {
    calls: usize,
    repeats: usize,
}

/// The search for one goal.
struct Search<'a> {
    board: &'a Board,
    goal: Goal,
    tree: CallTree<'a>,
}

impl<'a> Search<'a> {
    fn run(
        board: &'a Board,
        goal: Goal,
        tally: &mut Tally,
        recorder: &mut Recorder,
    ) -> Narrated<Self> {
        recorder.shows_every_goal = true;
        recorder.phase(match goal {
            Goal::Win => "search for a win",
            Goal::Draw => "search for a draw",
            Goal::Lose => "search for a loss",
        });
        let mut narrator = Narrator {
            search: Self {
                board,
                goal,
                tree: CallTree::new(board),
            },
            tally,
            recorder,
        };
        game_tree::can_force(board, goal, &mut narrator)?;
        Ok(narrator.search)
    }

    fn result(&self) -> bool {
        self.tree.results[Pos::START] == Some(true)
    }

    fn show(&self, step: Step, tally: &Tally) -> Step {
        step.values(&self.tree.results, |_, result| {
            Some(CellValue::new(yes_no(result?)))
        })
        .tried(&self.tree.route())
        .structure(Structure::GameTree(self.tree.picture()))
        .counter("calls", tally.calls)
        .counter("repeats", tally.repeats)
    }

    /// The step in which the current call returns.
    fn returning(&self, cell: Pos, result: bool) -> Step {
        let wanted = self.goal.noun();
        if let Some(ending) = ending(self.board, cell) {
            let sentence = format!(
                "On {cell} the game ends in {}. Is that {wanted}? {}",
                ending.noun(),
                yes_no(result)
            );
            return Step::new(Line::GameOver, sentence).at(cell);
        }

        let (line, reason) = match (mover(cell), result) {
            (ALICE, true) => (Line::AliceDecides, "Alice has a move that gives yes"),
            (ALICE, false) => (Line::Undecided, "every move of Alice's gives no"),
            (BOB, true) => (Line::Undecided, "every move of Bob's gives yes"),
            (BOB, false) => (Line::BobDecides, "Bob has a move that gives no"),
        };
        let mut sentence = format!(
            "On {cell} {reason}, so the call returns {}.",
            yes_no(result)
        );
        let moves = ahead(self.board, cell);
        let tried = self.tree.moves_tried();
        if let Some(skipped) = moves.clone().nth(tried) {
            sentence += &format!(" The move to {skipped} is skipped.");
        }
        let who = match mover(cell) {
            ALICE => "Alice",
            BOB => "Bob",
        };
        let question =
            format!("On {cell} it is {who}'s move. Can Alice force {wanted} from there?");
        Step::new(line, sentence)
            .at(cell)
            .reads(moves.take(tried))
            .quiz_on_this_cell(Some(Quiz::yes_no(question, result)))
    }
}

/// Turns the method's hooks into steps.
struct Narrator<'a, 'b> {
    search: Search<'a>,
    tally: &'b mut Tally,
    recorder: &'b mut Recorder,
}

impl Watcher for Narrator<'_, '_> {
    type Stop = WantedStep;

    fn called(&mut self, cell: Pos) -> Narrated {
        let is_repeat = self.search.tree.open(cell);
        self.tally.calls += 1;
        self.tally.repeats += usize::from(is_repeat);
        self.recorder.charge(1);
        self.recorder.step(|| {
            let wanted = self.search.goal.noun();
            let mut sentence = format!("Can Alice force {wanted} from {cell}?");
            if is_repeat {
                sentence += " This was asked before, but plain recursion remembers nothing.";
            }
            let step = Step::new(Line::Call, sentence).at(cell);
            self.search.show(step, self.tally)
        })
    }

    fn returned(&mut self, cell: Pos, result: bool) -> Narrated {
        self.search.tree.answer(result);
        // Its caller looks at the result, as a table's cell looks at a neighbour.
        if cell != Pos::START {
            self.recorder.charge(1);
        }
        self.recorder.step(|| {
            let step = self.search.returning(cell, result);
            self.search.show(step, self.tally)
        })?;
        self.search.tree.close();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{puzzle::Kind, teach::Demo},
        puzzles::{conformance::levels_of, duel::Duel},
    };

    #[test]
    fn the_calls_that_are_foreseen_are_those_that_are_made() {
        for solved in levels_of(Kind(&Duel), 60) {
            let calls = calls_needed(solved.board()) as usize;
            // Every call but the first of each search has its result looked at.
            let work = 2 * calls - Goal::ALL.len();
            assert_eq!(Demo::new(solved, &METHOD).work(), work);
        }
    }
}
