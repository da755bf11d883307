use super::{
    backward_dp::{LeadLines, TABLE, trace_game, work_out},
    operator,
};
use crate::{
    algorithms::recursion::Next,
    engine::{
        puzzle::SolvedLevel,
        teach::{
            CallCounts, CallStory, CallWords, Entries, Finding, Gate, Method, Narrated, Recorder,
            Step, Table, TableEntry, pseudocode,
        },
    },
    grid::{Board, Dir, Pos},
    puzzles::coins::{
        methods::{backward_dp::best_route, finding, memo},
        rules::Lead,
    },
};

pub const METHOD: Method = Method {
    pseudocode: PSEUDOCODE,
    lesson: include_str!("../../../../assets/lessons/coins-memo.txt"),
    table: Some(Table {
        fill: entries,
        ..TABLE
    }),
    narrated: Some(narrated),
    ..Method::new("memo", silent)
};

pseudocode! {
    Turns      => "Alice moves where row + column is even",
    Next       => "next = right or below, if on the board",
    Call       => "lead(cell):",
    Remembered => "  in the memo: return memo[cell]",
    Last       => "  on the last cell: 0",
    Alice      => "  Alice: max(lead(next) + coin[next])",
    Bob        => "  Bob:   min(lead(next) - coin[next])",
    Return     => "  keep that in the memo, and return it",
    Answer     => "answer = lead(start)",
    Follow     => "game: go to the next that was chosen",
}

fn silent(board: &Board) -> Finding {
    finding(board, best_route(board, &memo::leads(board)))
}

fn entries(board: &Board) -> Entries {
    Entries::new(memo::leads(board), TableEntry::number)
}

fn narrated(solved: &SolvedLevel, recorder: &mut Recorder) -> Narrated<Finding> {
    let board = solved.board();
    let mut story = CallStory::new(LeadCalls { board }, board.size(), CallCounts::default());
    recorder.phase("fill the memo");
    let results = story.with_memo(Line::Call.into(), Line::Remembered.into(), recorder)?;
    let lead = memo::as_table(&results);
    let show = |step| story.show(step, &results);
    trace_game(Line::Follow.into(), board, &lead, recorder, show)
}

/// The calls of `lead` on one board.
#[derive(Clone, Copy)]
struct LeadCalls<'a> {
    board: &'a Board,
}

impl CallWords for LeadCalls<'_> {
    type Argument = Pos;
    type Value = Lead;

    fn next(&self, cell: Pos, leads_ahead: &[Lead]) -> Next<Lead> {
        memo::lead(self.board, cell, leads_ahead)
    }

    fn moves(&self, cell: Pos) -> Vec<Pos> {
        self.board.neighbours(cell, Dir::FORWARD).collect()
    }

    fn gate(&self, cell: Pos) -> Option<Gate> {
        (cell != self.board.last()).then(|| Gate::Function(operator(cell)))
    }

    fn question(&self, cell: Pos) -> String {
        format!("By how much does Alice's lead change after {cell}?")
    }

    fn returning(&self, cell: Pos, leads_ahead: &[Lead], _: Lead) -> Step {
        let lines = LeadLines {
            last: Line::Last.into(),
            alice: Line::Alice.into(),
            bob: Line::Bob.into(),
        };
        work_out(lines, self.board, cell, leads_ahead)
    }
}
