//! The demo of a recursion that searches once for each goal.

use crate::{
    algorithms::recursion::{Memo, Next},
    engine::{
        puzzle::{Answer, Goal, SolvedLevel, turns},
        teach::{
            CallCounts, CallStory, CallWords, CodeLine, Finding, Gate, Narrated, Quiz, Recorder,
            Step,
        },
    },
    format::words::yes_no,
    grid::{Board, Pos},
    puzzles::duel::{
        methods::game_tree,
        rules::{self, ALICE, BOB, ahead, ending, mover},
    },
};

/// The lines of a method's pseudocode on which a call, or the whole method, returns.
#[derive(Clone, Copy)]
pub struct ReturnLines {
    pub game_over: CodeLine,
    pub alice_decides: CodeLine,
    pub bob_decides: CodeLine,
    pub undecided: CodeLine,
    pub answer: CodeLine,
}

/// The search for one goal.
#[derive(Clone, Copy)]
pub struct GoalSearch<'a> {
    board: &'a Board,
    goal: Goal,
    lines: ReturnLines,
}

/// Has `search` tell a search for each goal. The level's own comes first, and is shown again at the end.
pub fn tell_each_goal<'a>(
    solved: &'a SolvedLevel,
    lines: ReturnLines,
    recorder: &mut Recorder,
    search: impl Fn(&mut CallStory<GoalSearch<'a>>, &mut Recorder) -> Narrated<Memo<bool>>,
) -> Narrated<Finding> {
    let board = solved.board();
    let story_of =
        |goal, counts| CallStory::new(GoalSearch { board, goal, lines }, board.size(), counts);
    recorder.shows_every_goal = true;

    let own_goal = rules::goal(solved.terms());
    let mut own_story = story_of(own_goal, CallCounts::default());
    recorder.phase(phase(own_goal));
    let own_results = search(&mut own_story, recorder)?;
    let mut can_force = [own_results[Pos::START] == Some(true); 3];

    for goal in Goal::ALL {
        if goal != own_goal {
            let mut story = story_of(goal, own_story.counts);
            recorder.phase(phase(goal));
            let results = search(&mut story, recorder)?;
            can_force[goal as usize] = results[Pos::START] == Some(true);
            own_story.counts = story.counts;
        }
    }
    recorder.step(|| {
        let sentence = format!(
            "Each goal had a search of its own. This was the one for {}.",
            own_goal.noun()
        );
        own_story.show(Step::new(lines.answer, sentence), &own_results)
    })?;
    Ok(Finding::without_route(Answer::Forces(can_force)))
}

fn phase(goal: Goal) -> &'static str {
    match goal {
        Goal::Win => "search for a win",
        Goal::Draw => "search for a draw",
        Goal::Lose => "search for a loss",
    }
}

impl CallWords for GoalSearch<'_> {
    type Argument = Pos;
    type Value = bool;

    fn next(&self, cell: Pos, results: &[bool]) -> Next<bool> {
        game_tree::can(self.board, self.goal, cell, results)
    }

    fn moves(&self, cell: Pos) -> Vec<Pos> {
        ahead(self.board, cell).collect()
    }

    fn gate(&self, cell: Pos) -> Option<Gate> {
        match (ending(self.board, cell), mover(cell)) {
            (Some(_), _) => None,
            (None, ALICE) => Some(Gate::Or),
            (None, BOB) => Some(Gate::And),
        }
    }

    fn question(&self, cell: Pos) -> String {
        format!("Can Alice force {} from {cell}?", self.goal.noun())
    }

    fn returning(&self, cell: Pos, results: &[bool], result: bool) -> Step {
        let lines = self.lines;
        let wanted = self.goal.noun();
        if let Some(ending) = ending(self.board, cell) {
            let sentence = format!(
                "On {cell} the game ends in {}. Is that {wanted}? {}",
                ending.noun(),
                yes_no(result)
            );
            return Step::new(lines.game_over, sentence).at(cell);
        }

        let (line, reason) = match (mover(cell), result) {
            (ALICE, true) => (lines.alice_decides, "Alice has a move that gives yes"),
            (ALICE, false) => (lines.undecided, "every move of Alice's gives no"),
            (BOB, true) => (lines.undecided, "every move of Bob's gives yes"),
            (BOB, false) => (lines.bob_decides, "Bob has a move that gives no"),
        };
        let mut sentence = format!(
            "On {cell} {reason}, so the call returns {}.",
            yes_no(result)
        );
        if let Some(skipped) = ahead(self.board, cell).nth(results.len()) {
            sentence += &format!(" The move to {skipped} is skipped.");
        }
        let who = turns::name(mover(cell));
        let question =
            format!("On {cell} it is {who}'s move. Can Alice force {wanted} from there?");
        Step::new(line, sentence)
            .at(cell)
            .quiz_on_this_cell(Some(Quiz::yes_no(question, result)))
    }
}
