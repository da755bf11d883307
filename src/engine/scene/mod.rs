//! What is at each cell, in meanings and not in colours. The terminal, `--show` and SVG all draw this.

mod cell;
mod journey;
mod lines;
mod relief;

pub use cell::{Appearance, Arrival, CellContents, CellValue, Mark, Piece, Stroke};
pub use journey::Journey;
pub use lines::Lines;
pub use relief::Relief;

use std::collections::HashMap;

use self::relief::Landscape;
use crate::{
    engine::{
        play::{Game, PencilMarks, Reach},
        puzzle::{Goal, Level, Oracle, Side, SolvedLevel, Tiling},
    },
    grid::{Cell, Dir, Pos, Size},
};

/// Lines that are being drawn move by move: the first `shown` moves are visible.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub lines: &'a Lines,
    pub shown: usize,
}

impl<'a> Drawn<'a> {
    pub fn whole(lines: &'a Lines) -> Self {
        Self {
            lines,
            shown: lines.segments().len(),
        }
    }
}

type Values<'a> = Box<dyn Fn(Pos) -> Option<CellValue> + 'a>;

/// A board with all that is shown on it. It answers for one cell at a time, so that drawing costs
/// only what is visible.
pub struct Scene<'a> {
    pub level: &'a Level,
    /// The cells that a twist has changed, to show in place of the level's own.
    pub edits: Option<&'a HashMap<Pos, Cell>>,
    pub token: Option<Pos>,
    /// The player's moves.
    pub trail: Option<Drawn<'a>>,
    /// The solution.
    pub best: Option<Drawn<'a>>,
    /// Where the token can go for nothing.
    pub reach: Option<&'a Reach>,
    /// The walk that the player is thinking of.
    proposal: Option<&'a Lines>,
    pub marks: HashMap<Pos, Mark>,
    pub values: Option<Values<'a>>,
    /// The oracle to ask for lost cells, if they are to be marked.
    losses: Option<&'a dyn Oracle>,
    /// Whether a strategy is shown by its region and its moves, in place of every branch and loss.
    shows_region: bool,
    /// The game that the token and the trail are of.
    pub journey: Option<Journey<'a>>,
    /// The ending that the hero wants.
    pub goal: Option<Goal>,
    landscape: Option<Landscape>,
}

impl<'a> Scene<'a> {
    /// The bare board.
    pub fn new(level: &'a Level) -> Self {
        let is_terrain = level.kind.profile().tiling == Tiling::Terrain;
        Self {
            level,
            edits: None,
            token: None,
            trail: None,
            best: None,
            reach: None,
            proposal: None,
            marks: HashMap::new(),
            values: None,
            losses: None,
            shows_region: false,
            journey: None,
            goal: None,
            landscape: is_terrain.then(|| Landscape::of(&level.board)),
        }
    }

    /// A level as it looks before the first move.
    pub fn opening(level: &'a Level) -> Self {
        Self {
            token: Some(Pos::START),
            ..Self::new(level)
        }
    }

    pub fn with_best(mut self, lines: &'a Lines) -> Self {
        self.best = Some(Drawn::whole(lines));
        self
    }

    /// Adds the solution's lines, and marks the cells where the hero is lost.
    pub fn with_solution(mut self, solved: &'a SolvedLevel) -> Self {
        self.losses = Some(&*solved.oracle);
        self.with_best(solved.solution())
    }

    /// Adds a strategy as the region where its goal can be forced, with the hero's moves on it.
    pub fn with_region(mut self, solved: &'a SolvedLevel) -> Self {
        self.shows_region = true;
        self.with_solution(solved)
    }

    /// Adds the first moves of a game, and what they have left on the board.
    pub fn with_game(mut self, game: &'a Game, moves: usize) -> Self {
        self.token = Some(game.history.run()[moves].at);
        self.trail = Some(Drawn {
            lines: game.history.trail(),
            shown: moves,
        });
        self.journey = Some(Journey::new(game, moves));
        self.goal = game.solved.terms().goal();
        self
    }

    /// Adds a walk that has not been made yet, and marks its end.
    pub fn with_proposal(mut self, walk: &'a Lines) -> Self {
        self.proposal = Some(walk);
        self.marks
            .extend(self.chosen().map(|end| (end, Mark::Chosen)));
        self
    }

    /// Where the proposed walk ends.
    pub fn chosen(&self) -> Option<Pos> {
        Some(self.proposal?.segments().last()?.to)
    }

    /// Shows the game's last move only so far, from 0 to 1.
    pub fn in_motion(mut self, progress: f64) -> Self {
        if let Some(journey) = &mut self.journey {
            journey.progress = progress;
        }
        self
    }

    pub fn with_values(mut self, values: impl Fn(Pos) -> Option<CellValue> + 'a) -> Self {
        self.values = Some(Box::new(values));
        self
    }

    pub fn with_solver_values(self, solved: &'a SolvedLevel) -> Self {
        self.with_values(|pos| solved.oracle.value(pos))
    }

    /// Adds the player's notes, unless the solver's answers need the room.
    pub fn with_pencil(self, marks: &'a PencilMarks) -> Self {
        if marks.is_empty() || self.values.is_some() || self.best.is_some() {
            return self;
        }
        self.with_values(|pos| marks.get(&pos).map(CellValue::new))
    }

    pub fn size(&self) -> Size {
        self.level.board.size()
    }

    pub fn appearance(&self, pos: Pos) -> Appearance {
        let edited = self.edits.and_then(|edits| edits.get(&pos));
        let cell = edited.copied().unwrap_or(self.level.board[pos]);
        self.level.kind.appearance(cell, pos, &self.level.board)
    }

    pub fn at(&self, pos: Pos) -> CellContents {
        let appearance = self.appearance(pos);
        let has_token = self.token == Some(pos);
        let journey = self.journey.as_ref();
        let walked = std::array::from_fn(|index| self.walker(pos, Dir::ALL[index]));
        let mut contents = CellContents {
            token: has_token.then(|| self.level.kind.profile().token),
            arms: std::array::from_fn(|index| self.stroke(pos, Dir::ALL[index])),
            walked,
            mark: self.marks.get(&pos).copied(),
            value: self.values.as_ref().and_then(|values| values(pos)),
            condition: journey.filter(|_| has_token).map(Journey::condition),
            tolls: journey.map(|it| it.tolls(pos)).unwrap_or_default(),
            is_passed: journey.is_some() && walked.iter().any(Option::is_some),
            is_target: appearance.ending.is_some() && appearance.ending == self.goal,
            is_in_region: self.shows_region && !self.is_lost(pos),
            is_in_reach: self.is_in_reach(pos),
            relief: self.relief(pos),
            appearance,
        };
        // A cell has no room for both a value and a mark of the solution.
        if contents.mark.is_none() && self.values.is_none() {
            contents.mark = self.solution_mark(pos, &contents.appearance);
        }
        contents
    }

    /// The solution is easier to follow without the light.
    fn is_in_reach(&self, pos: Pos) -> bool {
        self.best.is_none() && self.reach.is_some_and(|reach| reach.is_free(pos))
    }

    /// In play, only the cliffs that would raise the score are shown. A solution is seen against all.
    fn relief(&self, pos: Pos) -> Option<Relief> {
        let landscape = self.landscape?;
        let playing = self.journey.as_ref().filter(|_| self.best.is_none());
        let climbed = playing.map_or(0, Journey::cost_so_far);
        Some(landscape.relief(&self.level.board, pos, climbed))
    }

    fn stroke(&self, pos: Pos, dir: Dir) -> Option<Stroke> {
        let is_proposed = |walk: &Lines| walk.first_move(pos, dir).is_some();
        if self.proposal.is_some_and(is_proposed) {
            Some(Stroke::Proposed)
        } else if !self.shows_region && self.is_best(pos, dir) {
            Some(Stroke::Best)
        } else {
            self.walker(pos, dir).and(Some(Stroke::Trail))
        }
    }

    fn is_best(&self, pos: Pos, dir: Dir) -> bool {
        self.best
            .is_some_and(|best| best.lines.has_arm(pos, dir, best.shown))
    }

    /// Who first moved along an arm of a cell.
    fn walker(&self, pos: Pos, dir: Dir) -> Option<Side> {
        let trail = self.trail?;
        let index = trail.lines.first_move(pos, dir)?;
        if index >= trail.shown {
            return None;
        }
        Some(
            self.journey
                .as_ref()
                .map_or(Side::Hero, |it| it.mover(index)),
        )
    }

    fn is_lost(&self, pos: Pos) -> bool {
        self.losses.is_some_and(|oracle| oracle.is_lost(pos))
    }

    fn solution_mark(&self, pos: Pos, appearance: &Appearance) -> Option<Mark> {
        if appearance.figure.is_none() && !self.shows_region && self.is_lost(pos) {
            return Some(Mark::Lost);
        }
        if !appearance.shows_plan || !self.level.kind.has_strategies() {
            return None;
        }
        let is_planned = |&dir: &Dir| self.is_best(pos, dir);
        Dir::FORWARD
            .iter()
            .copied()
            .find(is_planned)
            .map(Mark::Plan)
    }
}
