//! What a duel can be about. Most ideas name a cell that Alice cannot do without: if it counted
//! against her, she could no longer force her goal.

use super::{
    forces::Forces,
    methods,
    rules::{A, ALICE, B, BOB, OPEN, ahead, ending, goal, mover},
};
use crate::{
    engine::{
        generate::Idea,
        puzzle::{Goal, Terms},
    },
    grid::{Board, Cell, Dir, Grid, Pos},
};

pub const FORK: Idea = Idea {
    name: "fork",
    find: |board, terms| Contest::new(board, terms)?.fork(),
};
pub const GUTTER: Idea = Idea {
    name: "gutter",
    find: |board, terms| Contest::new(board, terms)?.gutter(),
};
pub const BAIT: Idea = Idea {
    name: "bait",
    find: |board, terms| Contest::new(board, terms)?.bait(),
};
const SIGNPOST: Idea = Idea {
    name: "signpost",
    find: |board, terms| Contest::new(board, terms)?.signpost(),
};
const MIRROR: Idea = Idea {
    name: "mirror",
    find: mirror,
};
pub const ALL: &[Idea] = &[GUTTER, FORK, BAIT, SIGNPOST, MIRROR];
pub const FOR_A_LETTER: &[Idea] = &[GUTTER, FORK, BAIT, SIGNPOST];
pub const FOR_A_DRAW: &[Idea] = &[MIRROR];

/// A bait is a crowd of wanted letters within this many moves.
const BAIT_MOVES: usize = 4;
const BAIT_LETTERS: usize = 3;

/// A board on which Alice can force the game to end on a letter.
struct Contest<'a> {
    board: &'a Board,
    goal: Goal,
    wanted: Cell,
    unwanted: Cell,
    forces: Grid<Forces>,
}

impl<'a> Contest<'a> {
    fn new(board: &'a Board, terms: Terms) -> Option<Self> {
        let goal = goal(terms);
        let (wanted, unwanted) = match goal {
            Goal::Win => (A, B),
            Goal::Lose => (B, A),
            Goal::Draw => return None,
        };
        let forces = methods::forces(board);
        forces[Pos::START].has(goal).then_some(Self {
            board,
            goal,
            wanted,
            unwanted,
            forces,
        })
    }

    /// She needs an edge along which Bob cannot turn aside.
    fn gutter(&self) -> Option<String> {
        let last = self.board.last();
        let needs = |is_on_edge: &dyn Fn(Pos) -> bool| {
            let cells = self
                .open_cells()
                .filter(|&cell| is_on_edge(cell) && mover(cell) == BOB);
            self.fails_with(cells, self.unwanted)
        };
        let edge = if last.row == 0 || last.col == 0 {
            return None;
        } else if needs(&|cell| cell.row == last.row) {
            "bottom row"
        } else if needs(&|cell| cell.col == last.col) {
            "right edge"
        } else {
            return None;
        };
        Some(format!(
            "Alice needs the gutter: on the {edge}, Bob has no choice of move."
        ))
    }

    /// She needs a cell from which both of Bob's moves end the game her way.
    fn fork(&self) -> Option<String> {
        let is_a_fork = |&cell: &Pos| {
            let letters = ahead(self.board, cell).filter(|&next| self.board[next] == self.wanted);
            mover(cell) == BOB && letters.count() == 2
        };
        let fork = self
            .open_cells()
            .filter(is_a_fork)
            .find(|&cell| self.needs(cell))?;
        let letter = self.letter();
        Some(format!(
            "Alice needs the fork at {fork}: both of Bob's moves from there land on {letter}."
        ))
    }

    /// On a cell that she needs, the move towards a crowd of her letters is the wrong one.
    fn bait(&self) -> Option<String> {
        let baited_move = |cell: Pos| {
            let wrong = ahead(self.board, cell).find(|&next| !self.forces[next].has(self.goal))?;
            let right = ahead(self.board, cell).find(|&next| next != wrong)?;
            let crowd = self.letters_after(wrong);
            let is_a_bait = self.board[wrong] == OPEN
                && crowd >= BAIT_LETTERS
                && crowd > self.letters_after(right) + 1;
            (is_a_bait && self.needs(cell)).then_some(wrong)
        };
        let hers = self.open_cells().filter(|&cell| mover(cell) == ALICE);
        let wrong = hers.filter_map(baited_move).next()?;
        let letter = self.letter();
        Some(format!(
            "The {letter} cells beyond {wrong} are a bait: from there Bob can dodge them all."
        ))
    }

    /// She needs a letter of her own that only Bob could step on, and that he can always avoid.
    fn signpost(&self) -> Option<String> {
        let can_turn_aside =
            |from| ahead(self.board, from).any(|next| self.board[next] != self.wanted);
        let is_a_signpost = |&cell: &Pos| {
            let before = self.board.neighbours(cell, Dir::BACKWARD);
            self.board[cell] == self.wanted
                && mover(cell) == ALICE
                && cell != Pos::START
                && before
                    .filter(|&from| self.board[from] == OPEN)
                    .all(can_turn_aside)
                && self.fails_with([cell], OPEN)
        };
        let signpost = self.board.positions().find(is_a_signpost)?;
        let letter = self.letter();
        Some(format!(
            "Alice needs the {letter} at {signpost} as a signpost: it makes Bob turn the other way."
        ))
    }

    /// The cells on which the game goes on, and from which she can force her goal.
    fn open_cells(&self) -> impl Iterator<Item = Pos> {
        let is_hers = |&cell: &Pos| self.board[cell] == OPEN && self.forces[cell].has(self.goal);
        self.board.positions().filter(is_hers)
    }

    fn letters_after(&self, cell: Pos) -> usize {
        let within_reach = (0..=BAIT_MOVES).flat_map(|rows| {
            (0..=BAIT_MOVES - rows).map(move |cols| Pos::new(cell.row + rows, cell.col + cols))
        });
        within_reach
            .filter(|&pos| self.board.get(pos) == Some(&self.wanted))
            .count()
    }

    fn letter(&self) -> char {
        if self.wanted == A { 'A' } else { 'B' }
    }

    fn needs(&self, cell: Pos) -> bool {
        self.fails_with([cell], self.unwanted)
    }

    /// Whether the goal could no longer be forced if these cells held something else.
    fn fails_with(&self, cells: impl IntoIterator<Item = Pos>, instead: Cell) -> bool {
        let mut changed = self.board.clone();
        for cell in cells {
            changed[cell] = instead;
        }
        !methods::can_force(&changed, self.goal)
    }
}

/// After the right first move, mirroring Bob is all that she needs.
fn mirror(board: &Board, terms: Terms) -> Option<String> {
    let first =
        ahead(board, Pos::START).find(|&next| mirroring_succeeds(board, goal(terms), next))?;
    let dir = Dir::between(Pos::START, first)?;
    Some(format!(
        "Go {dir}, then mirror Bob: answer each move of his with the other direction."
    ))
}

/// Whether mirroring reaches the goal from a cell of Bob's. Either move of his then leads to the same
/// cell, so there is only one line to follow.
fn mirroring_succeeds(board: &Board, goal: Goal, from: Pos) -> bool {
    let mut at = from;
    loop {
        if let Some(end) = ending(board, at) {
            return end == goal;
        }
        let mut next = None;
        for his in ahead(board, at) {
            match ending(board, his) {
                Some(end) if end != goal => return false,
                Some(_) => {}
                None => {
                    let is_repeat = |&hers: &Pos| Dir::between(his, hers) == Dir::between(at, his);
                    next = ahead(board, his).min_by_key(is_repeat);
                }
            }
        }
        let Some(next) = next else { return true };
        at = next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::puzzle::Kind,
        puzzles::{conformance::ideas::claims_of, duel::Duel},
    };

    /// Whether Alice forces her goal from a cell by looking at every line. A move that is not allowed
    /// fails her, whoever makes it. `is_allowed` hears the move before it too.
    fn forces(
        board: &Board,
        goal: Goal,
        line: &[Pos],
        is_allowed: &dyn Fn(&[Pos]) -> bool,
    ) -> bool {
        let at = line[line.len() - 1];
        if let Some(end) = ending(board, at) {
            return end == goal;
        }
        let succeeds = |next| {
            let longer = [line, &[next]].concat();
            is_allowed(&longer) && forces(board, goal, &longer, is_allowed)
        };
        match mover(at) {
            ALICE => ahead(board, at).any(succeeds),
            BOB => ahead(board, at).all(succeeds),
        }
    }

    #[test]
    fn every_line_is_true_of_its_board() {
        for claim in claims_of(Kind(&Duel)) {
            let board = &*claim.level.board;
            let goal = goal(claim.level.terms);
            let is_hers = |cell| ending(board, cell) == Some(goal);
            let forces_from = |board, cell| forces(board, goal, &[cell], &|_| true);
            let needs = |is_needed: &dyn Fn(Pos) -> bool| {
                !forces(board, goal, &[Pos::START], &|line| {
                    !is_needed(line[line.len() - 1])
                })
            };
            assert!(forces_from(board, Pos::START));
            let is_true = match claim.idea {
                "gutter" if claim.line.contains("bottom row") => {
                    needs(&|cell| cell.row == board.last().row)
                }
                "gutter" => needs(&|cell| cell.col == board.last().col),
                "fork" => {
                    ahead(board, claim.cell()).all(is_hers) && needs(&|cell| cell == claim.cell())
                }
                "bait" => !forces_from(board, claim.cell()),
                "signpost" => {
                    let mut without = board.clone();
                    without[claim.cell()] = OPEN;
                    is_hers(claim.cell()) && !forces(&without, goal, &[Pos::START], &|_| true)
                }
                _ => {
                    let keeps_to_the_line = |line: &[Pos]| match *line {
                        [start, first] => claim
                            .line
                            .starts_with(&format!("Go {},", Dir::between(start, first).unwrap())),
                        [.., before, his, hers] if mover(his) == ALICE => {
                            Dir::between(before, his) != Dir::between(his, hers)
                                || ahead(board, his).count() == 1
                        }
                        _ => true,
                    };
                    forces(board, goal, &[Pos::START], &keeps_to_the_line)
                }
            };
            assert!(is_true, "{} {board:?}", claim.line);
        }
    }
}
