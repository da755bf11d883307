//! Boards with a landmark, such as a river of dragons or one great potion, and only a few kinds of
//! dragon and potion around it.

use super::ideas::{BAIT, GUARDS, MEADOW, OLD_DRAGON, RIVER};
use crate::{
    engine::generate::{Idea, Plan, Random},
    grid::{Board, Cell, Dir, Grid, Pos, Size},
};

const EMPTY: Cell = Cell(0);
/// A narrower board has no inside for a landmark to stand in.
const LEAST_SIDE: usize = 3;

/// Of the cells that are not empty. The rest are potions.
const PERCENT_DRAGONS: usize = 71;
/// Cells that are like their neighbours make ridges and clearings, which the eye can take in.
const PERCENT_LIKE_A_NEIGHBOUR: usize = 35;
const PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR: usize = 40;

/// The numbers of one board. Few of them keep the sums easy, so that the work lies in choosing a route.
#[derive(Clone, Copy)]
pub struct Palette {
    /// The weakest first.
    dragons: &'static [i32],
    potions: &'static [i32],
    percent_empty: usize,
}

/// For a board that follows no plan.
pub const MIXED: Palette = Palette {
    dragons: &[-1, -2, -3, -3, -5, -5],
    potions: &[1, 2, 2, 4],
    percent_empty: 32,
};

const PALETTES: [Palette; 4] = [
    Palette::sparse(&[-1, -3, -5], &[2, 4]),
    Palette::sparse(&[-2, -3, -5], &[2, 3]),
    Palette::sparse(&[-2, -4], &[1, 3]),
    Palette::sparse(&[-1, -2, -4], &[3]),
];

impl Palette {
    /// Much empty ground lets a landmark stand out.
    const fn sparse(dragons: &'static [i32], potions: &'static [i32]) -> Self {
        Self {
            dragons,
            potions,
            percent_empty: 44,
        }
    }

    /// The corners are empty, as in the contest.
    pub fn roll(self, size: Size, pos: Pos, random: &mut Random) -> Cell {
        if pos == Pos::START || pos == size.last() || random.percent(self.percent_empty) {
            EMPTY
        } else if random.percent(PERCENT_DRAGONS) {
            Cell(random.pick(self.dragons))
        } else {
            Cell(random.pick(self.potions))
        }
    }

    /// Rolls a cell again, and sometimes a neighbour too.
    pub fn tweak(self, board: &mut Board, at: Pos, random: &mut Random) {
        let size = board.size();
        board[at] = self.roll(size, at, random);
        if let Some(neighbour) = size.step(at, random.pick(Dir::ALL))
            && random.percent(PERCENT_OF_TWEAKS_WITH_A_NEIGHBOUR)
        {
            board[neighbour] = self.roll(size, neighbour, random);
        }
    }

    fn worst_dragon(self) -> i32 {
        self.dragons[self.dragons.len() - 1]
    }
}

/// The plan of one board.
pub struct Landscape {
    size: Size,
    palette: Palette,
    /// The cells that the search leaves alone.
    landmark: Vec<(Pos, Cell)>,
    /// The cells that set the landmark off in a sketch. The search may change them.
    scenery: Vec<(Pos, Cell)>,
}

impl Landscape {
    /// `None` if the board is too narrow.
    pub fn new(idea: &Idea, size: Size, random: &mut Random) -> Option<Self> {
        if size.rows.min(size.cols) < LEAST_SIDE {
            return None;
        }
        let palette = random.pick(&PALETTES);
        let worst = palette.worst_dragon();
        let last = size.last();
        let inside = Pos::new(middle(size.rows, random), middle(size.cols, random));
        let mut landmark = vec![(Pos::START, EMPTY), (last, EMPTY)];
        let mut scenery = Vec::new();
        if *idea == RIVER {
            landmark.extend(river(size, inside, worst, random));
        } else if *idea == GUARDS {
            let guard = Cell(worst - random.within(1..=3));
            landmark.extend(size.neighbours(last, Dir::BACKWARD).map(|pos| (pos, guard)));
        } else if *idea == OLD_DRAGON {
            landmark.push((inside, Cell(worst - 2)));
            scenery = ridge(size, inside, palette, random);
        } else if *idea == BAIT {
            landmark.push((inside, Cell(random.within(7..=9))));
        } else if *idea == MEADOW {
            landmark.extend(meadow(size, random));
        }
        Some(Self {
            size,
            palette,
            landmark,
            scenery,
        })
    }

    fn restore_landmark(&self, board: &mut Board) {
        for &(pos, cell) in &self.landmark {
            board[pos] = cell;
        }
    }

    fn is_landmark(&self, pos: Pos) -> bool {
        self.landmark.iter().any(|&(fixed, _)| fixed == pos)
    }
}

impl Plan for Landscape {
    fn sketch(&self, random: &mut Random) -> Board {
        let mut board = Grid::filled(self.size, EMPTY);
        for pos in board.positions() {
            board[pos] = match self.size.step(pos, random.pick(Dir::BACKWARD)) {
                Some(before) if random.percent(PERCENT_LIKE_A_NEIGHBOUR) => board[before],
                _ => self.palette.roll(self.size, pos, random),
            };
        }
        for &(pos, cell) in &self.scenery {
            board[pos] = cell;
        }
        self.restore_landmark(&mut board);
        board
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        match self.size.step(at, random.pick(Dir::ALL)) {
            Some(near) if random.percent(PERCENT_LIKE_A_NEIGHBOUR) && !self.is_landmark(near) => {
                board[at] = board[near];
            }
            _ => self.palette.tweak(board, at, random),
        }
        self.restore_landmark(board);
    }
}

/// A row or a column that is well away from both ends of a side.
fn middle(side: usize, random: &mut Random) -> usize {
    let margin = side / 3;
    margin + random.below(side - 2 * margin)
}

/// A line of dragons across the board, which is weakest at `ford`.
fn river(size: Size, ford: Pos, worst: i32, random: &mut Random) -> Vec<(Pos, Cell)> {
    let is_a_row = random.percent(50);
    let is_in_line = |pos: &Pos| {
        if is_a_row {
            pos.row == ford.row
        } else {
            pos.col == ford.col
        }
    };
    let dragon = |pos| (pos, Cell(if pos == ford { -1 } else { worst + 1 }));
    size.positions().filter(is_in_line).map(dragon).collect()
}

/// A ridge of dragons across the board, two thick but for one pass, and a potion on each side of that.
fn ridge(size: Size, pass: Pos, palette: Palette, random: &mut Random) -> Vec<(Pos, Cell)> {
    let is_on_the_ridge = |pos: &Pos| (pass.depth()..=pass.depth() + 1).contains(&pos.depth());
    let dragon = |pos| (pos, Cell(palette.worst_dragon()));
    let mut cells: Vec<_> = size
        .positions()
        .filter(is_on_the_ridge)
        .map(dragon)
        .collect();
    for dirs in [Dir::BACKWARD, Dir::FORWARD] {
        let beside = size.step(pass, random.pick(dirs));
        cells.extend(beside.map(|pos| (pos, Cell(random.pick(palette.potions)))));
    }
    cells
}

/// Empty ground that runs from the start along one edge, and a dragon on the other first step.
fn meadow(size: Size, random: &mut Random) -> Vec<(Pos, Cell)> {
    let is_along_the_top = random.percent(50);
    let side = if is_along_the_top {
        size.cols
    } else {
        size.rows
    };
    let place = |along, across| {
        if is_along_the_top {
            Pos::new(across, along)
        } else {
            Pos::new(along, across)
        }
    };
    let mut cells = vec![(place(0, 1), Cell(-2))];
    for along in 1..=side.div_ceil(3) {
        cells.push((place(along, 0), EMPTY));
        if along > 1 {
            cells.push((place(along, 1), EMPTY));
        }
    }
    cells
}
