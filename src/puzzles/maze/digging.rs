//! Digs a maze out of solid rock, round an idea.
//!
//! Random changes seldom make a maze that no hop solves, so it is built in three stages:
//!
//! 1. The *spine* is the best route. It winds from corner to corner, and a few walls cut it into islands.
//! 2. Two *lures* lead from the spine straight for a corner, and end short of it.
//! 3. *Decoys* are more islands, which hide the spine.
//!
//! Every route through a lure or a decoy costs more than the spine.

use super::{
    Maze,
    design::demands,
    ideas::{BACK_DOOR, BAIT, THICK_WALL},
    rooms::{CELLARS, CORRIDORS, HALLS, Rooms},
    rules::{BLACK, Cost},
};
use crate::{
    algorithms::{lean_search, right_down_dp, search::Until},
    engine::{
        generate::{Brief, Designer, Plan, Random},
        puzzle::Kind,
    },
    grid::{Board, Dir, Grid, Pos, Size},
};

const MOST_SPINES: usize = 3000;
const MOST_ROUNDS_OF_DECOYS: usize = 4;
/// The spine may cost this much more than its tier asks for.
const SPARE_TOLLS: Cost = 2;
const PERCENT_SWINGING_TWICE: usize = 25;
const PERCENT_GOING_STRAIGHT: usize = 60;
const PERCENT_WITH_ANOTHER_DOOR: usize = 50;

/// The plan of one maze.
pub struct Digging {
    brief: Brief,
    rooms: Rooms,
    /// The rooms of the best route, in order.
    spine: Vec<Pos>,
    par: Cost,
    /// The spine and the lures, in solid rock. It meets the brief already.
    skeleton: Board,
}

impl Digging {
    /// `None` if the size leaves too little room for the brief.
    pub fn new(brief: Brief, random: &mut Random) -> Option<Self> {
        for _ in 0..MOST_SPINES {
            let style = if *brief.idea == THICK_WALL {
                CELLARS
            } else {
                random.pick(&[CORRIDORS, HALLS, HALLS, CELLARS])
            };
            let rooms = Rooms::new(brief.size, style, random)?;
            let Some(mut plan) = Self::with_a_spine(brief, rooms, random) else {
                continue;
            };
            plan.skeleton = plan.with_lures(random);
            if plan.is_met_by(&plan.skeleton) {
                return Some(plan);
            }
        }
        None
    }

    /// `None` if the spine that it tries is too straight, or has a short cut.
    fn with_a_spine(brief: Brief, rooms: Rooms, random: &mut Random) -> Option<Self> {
        let demands = demands(brief.tier);
        let spine = winding_route(rooms.size(), random);
        let mut skeleton = Grid::filled(brief.size, BLACK);
        let mut steps: Vec<_> = spine.windows(2).collect();
        for step in &steps {
            rooms.join(&mut skeleton, step[0], step[1]);
        }
        // A back door needs a long last island.
        if *brief.idea == BACK_DOOR {
            steps.truncate(steps.len() * 2 / 3);
        }
        random.shuffle(&mut steps);
        let walls = demands.least_answer as usize + random.below(SPARE_TOLLS as usize + 1);
        for step in steps.iter().take(walls) {
            rooms.set_wall(&mut skeleton, step[0], step[1], BLACK);
        }

        let straight = right_down_dp::answer::<Maze>(&skeleton);
        let dearest = straight.checked_sub(demands.right_down_loss)?;
        let pars = demands.least_answer..=dearest.min(demands.least_answer + SPARE_TOLLS);
        if pars.is_empty() {
            return None;
        }
        let par = lean_search::answer::<Maze>(&skeleton);
        pars.contains(&par).then_some(Self {
            brief,
            rooms,
            spine,
            par,
            skeleton,
        })
    }

    /// One lure is for someone who sets out from the start, and one for someone who works back from
    /// the exit. Each begins where the spine turns its back on their goal.
    fn with_lures(&self, random: &mut Random) -> Board {
        let mut board = self.skeleton.clone();
        let (early, late) = self.spine.split_at(self.spine.len() / 2);
        let across = self.rooms.size().last().depth();
        if let Some(&turn) = early.iter().max_by_key(|room| room.depth()) {
            // Only a bait may come close to the exit, or it would outshine the idea.
            let deepest = if *self.brief.idea == BAIT {
                across
            } else {
                across * 2 / 3
            };
            let length = deepest.saturating_sub(turn.depth());
            self.dig_lure(&mut board, turn, Dir::FORWARD, length, random);
        }
        if let Some(&turn) = late.iter().min_by_key(|room| room.depth()) {
            self.dig_lure(&mut board, turn, Dir::BACKWARD, across, random);
        }
        board
    }

    /// Digs a passage behind a wall of a room, as far as it can. Paying for that wall is the mistake.
    fn dig_lure(
        &self,
        board: &mut Board,
        from: Pos,
        dirs: &[Dir],
        most_rooms: usize,
        random: &mut Random,
    ) {
        let mut dirs = dirs.to_vec();
        let mut at = from;
        for _ in 0..most_rooms {
            if at == from || !random.percent(PERCENT_GOING_STRAIGHT) {
                random.shuffle(&mut dirs);
            }
            let mut ahead = dirs
                .iter()
                .filter_map(|&dir| self.rooms.size().step(at, dir));
            let dug = ahead.find(|&next| {
                let joined = if at == from { next } else { at };
                !self.rooms.is_dug(board, next) && self.try_to_dig(board, next, joined)
            });
            let Some(next) = dug else { return };
            at = next;
        }
    }

    /// Digs every room that it can, and then joins the new ones into larger islands.
    fn with_decoys(&self, random: &mut Random) -> Board {
        let size = self.rooms.size();
        let mut board = self.skeleton.clone();
        let mut decoys: Vec<_> = size.positions().collect();
        decoys.retain(|&room| !self.rooms.is_dug(&board, room));
        random.shuffle(&mut decoys);
        decoys.retain(|&room| self.try_to_dig(&mut board, room, room));

        for &room in &decoys {
            if !self.rooms.is_shut_in(&board, room) && !random.percent(PERCENT_WITH_ANOTHER_DOOR) {
                continue;
            }
            let mut neighbours: Vec<_> = size.neighbours(room, Dir::ALL).collect();
            neighbours.retain(|&next| {
                self.rooms.is_dug(&board, next)
                    && !self.rooms.is_open(&board, room, next)
                    && !self.spine.contains(&next)
            });
            random.shuffle(&mut neighbours);
            for next in neighbours {
                if self.try_to_dig(&mut board, room, next) {
                    break;
                }
            }
        }
        for room in decoys {
            if self.rooms.is_a_speck(&board, room) {
                self.rooms.fill(&mut board, room);
            }
        }
        board
    }

    /// Digs a room, and opens its wall to `joined` unless that is the same room. It refuses if the room
    /// would lie on a route as cheap as the spine, or if a straight route would get too cheap.
    fn try_to_dig(&self, board: &mut Board, room: Pos, joined: Pos) -> bool {
        let mut dug = board.clone();
        self.rooms.join(&mut dug, room, joined);
        if right_down_dp::answer::<Maze>(&dug) < self.par + demands(self.brief.tier).right_down_loss
        {
            return false;
        }
        let cost = lean_search::costs::<Maze>(&dug, self.rooms.first_cell(room), Until::WholeTable);
        let is_a_detour = cost[Pos::START] + cost[dug.last()] > self.par;
        if is_a_detour {
            *board = dug;
        }
        is_a_detour
    }

    fn is_met_by(&self, board: &Board) -> bool {
        let Brief {
            idea, terms, tier, ..
        } = self.brief;
        idea.is_the_idea_of(Kind(&Maze), board, terms) && Maze.shortfall(board, terms, tier) == 0.0
    }
}

impl Plan for Digging {
    /// Decoys can outshine the idea, or help a hop on its way. They are then dug afresh.
    fn sketch(&self, random: &mut Random) -> Board {
        let mut board = self.with_decoys(random);
        for _ in 1..MOST_ROUNDS_OF_DECOYS {
            if self.is_met_by(&board) {
                break;
            }
            board = self.with_decoys(random);
        }
        board
    }

    /// Fills a room in, closes one of its walls, or digs on from it.
    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        let size = self.rooms.size();
        let room = self.rooms.near(at);
        let neighbours: Vec<_> = size.neighbours(room, Dir::ALL).collect();
        let next = random.pick(&neighbours);
        match random.below(4) {
            0 if room != Pos::START && room != size.last() => self.rooms.fill(board, room),
            1 => self.rooms.set_wall(board, room, next, BLACK),
            _ => self.rooms.join(board, room, next),
        }
    }
}

/// A route from corner to corner that never meets itself.
fn winding_route(size: Size, random: &mut Random) -> Vec<Pos> {
    let mut route = vec![Pos::START];
    let mut at = Pos::START;
    let mut is_going_across = random.percent(50);
    for turn in turns(size, random).into_iter().chain([size.last()]) {
        while at != turn {
            if !random.percent(PERCENT_GOING_STRAIGHT) {
                is_going_across = !is_going_across;
            }
            let towards = |from: usize, to: usize| if to > from { from + 1 } else { from - 1 };
            if at.row == turn.row || (is_going_across && at.col != turn.col) {
                at.col = towards(at.col, turn.col);
            } else {
                at.row = towards(at.row, turn.row);
            }
            // A loop is cut out.
            if let Some(earlier) = route.iter().position(|&room| room == at) {
                route.truncate(earlier);
            }
            route.push(at);
        }
    }
    route
}

/// Where a winding route turns. It works its way along one side, more often the longer, and swings
/// to and fro along the other.
fn turns(size: Size, random: &mut Random) -> Vec<Pos> {
    let Size { rows, cols } = size;
    let is_along_the_top = random.below(rows * rows + cols * cols) < cols * cols;
    let (length, width) = if is_along_the_top {
        (cols, rows)
    } else {
        (rows, cols)
    };
    let count = if random.percent(PERCENT_SWINGING_TWICE) {
        4
    } else {
        2
    };
    let turn = |index: usize| {
        let along = (index * length + random.below(length)) / count;
        let margin = random.below(width.div_ceil(3));
        let across = if index.is_multiple_of(2) {
            width - 1 - margin
        } else {
            margin
        };
        if is_along_the_top {
            Pos::new(across, along)
        } else {
            Pos::new(along, across)
        }
    };
    (0..count).map(turn).collect()
}
