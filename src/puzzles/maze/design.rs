//! What makes a maze hard enough for a tier, and inviting. A maze that `digging` has no plan for is
//! sketched here, as winding white regions with walls between them.

use super::{
    Maze,
    digging::Digging,
    ideas,
    methods::greedy,
    rules::{BLACK, Cost, WHITE},
};
use crate::{
    algorithms::{Silent, lean_search, right_down_dp},
    engine::{
        generate::{Brief, Designer, Distance, Hop, Hopper, Idea, Plan, Random, Tier},
        puzzle::{Answer, Terms},
    },
    grid::{Board, Dir, Grid, Pos, Size},
};

// The weights of what makes a maze look uninviting.
const PENALTY_PER_SPECK: f64 = 0.6;
const CELLS_FOR_EACH_FREE_SPECK: usize = 100;
const SPECKS_PER_BLACK_CORNER: usize = 2;
const PENALTY_PER_MISSING_WHITE: f64 = 0.2;
const LEAST_PERCENT_WHITE: usize = 36;

// The shape of the corridors.
const LEAST_REGION_CELLS: usize = 5;
const REGION_SIZE_CHOICES: usize = 12;
const TURNS_PER_CELL: usize = 3;
const SHORTEST_STRAIGHT: usize = 2;
const STRAIGHT_LENGTH_CHOICES: usize = 3;
const PERCENT_BRANCHING_WHEN_STUCK: usize = 30;

/// The most cells in a row that one tweak paints.
const LONGEST_TWEAK: usize = 3;

/// Each tier defeats the first so many.
const HOPS: &[Hop] = &[
    Hop::Nearest(1, Distance::Steps),
    Hop::ThinnestWall,
    Hop::Nearest(2, Distance::Steps),
    Hop::Nearest(2, Distance::Straight),
    Hop::Nearest(2, Distance::LongerSide),
    Hop::Nearest(2, Distance::Columns),
    Hop::BestBargain(2),
    Hop::BestBargain(3),
    Hop::Nearest(3, Distance::Steps),
    Hop::Nearest(3, Distance::Straight),
];
/// The weight of a hop that succeeds, beside 1 for each toll by which a board is too cheap.
const SHORTFALL_PER_HOP: f64 = 0.25;

/// What a tier asks of a board.
pub struct Demands {
    pub least_answer: Cost,
    /// By how much `right-down-dp` must miss the answer.
    pub right_down_loss: Cost,
    greedy_loss: Cost,
    /// The habits that must fail, from both ends.
    hops: &'static [Hop],
}

pub fn demands(tier: Tier) -> Demands {
    match tier {
        Tier::Easy => Demands {
            least_answer: 1,
            right_down_loss: 0,
            greedy_loss: 0,
            hops: &[],
        },
        Tier::Medium => Demands {
            least_answer: 2,
            right_down_loss: 1,
            greedy_loss: 0,
            hops: &HOPS[..1],
        },
        Tier::Hard => Demands {
            least_answer: 4,
            right_down_loss: 2,
            greedy_loss: 1,
            hops: &HOPS[..7],
        },
        Tier::Expert => Demands {
            least_answer: 6,
            right_down_loss: 4,
            greedy_loss: 2,
            hops: HOPS,
        },
    }
}

impl Designer for Maze {
    fn obstacle(&self, size: Size, tier: Tier) -> Option<String> {
        let demands = demands(tier);
        let has_room_to_turn_back = size.rows.min(size.cols) > 1 && size.rows.max(size.cols) >= 4;
        if demands.right_down_loss > 0 && !has_room_to_turn_back {
            return Some("there is no room for a route that gains by going up or left".into());
        }
        let cells = size.last().depth() as Cost + 1;
        let cost = demands.least_answer + demands.right_down_loss;
        (cells < cost)
            .then(|| format!("a straight route must cost {cost}, and it has only {cells} cells"))
    }

    fn sketch(&self, size: Size, _: Terms, random: &mut Random) -> Board {
        let corners = [Pos::START, size.last()];
        let mut seeds = Vec::from(corners);
        seeds.extend((0..size.cells()).map(|_| random.pos(size)));

        let mut regions = Grid::filled(size, WALL);
        for (region, seed) in (1..).zip(seeds) {
            if can_grow_into(&regions, seed, region) {
                let is_speck = grow(&mut regions, seed, region, random) == 1;
                if is_speck && region as usize > corners.len() {
                    regions[seed] = WALL;
                }
            }
        }
        Grid::from_fn(size, |pos| if regions[pos] == WALL { BLACK } else { WHITE })
    }

    fn tweak(&self, board: &mut Board, at: Pos, random: &mut Random) {
        let size = board.size();
        let dir = random.pick(Dir::ALL);
        let length = 1 + random.below(LONGEST_TWEAK);
        let colour = if board[at] == BLACK { WHITE } else { BLACK };
        let line = std::iter::successors(Some(at), |&pos| size.step(pos, dir));
        for pos in line.take(length) {
            board[pos] = colour;
        }
    }

    fn ideas(&self) -> &'static [Idea] {
        ideas::ALL
    }

    fn ideas_to_deal(&self, _: Terms, tier: Tier) -> &'static [Idea] {
        match tier {
            Tier::Easy => ideas::FOR_A_SMALL_BOARD,
            _ => ideas::FOR_A_LARGE_BOARD,
        }
    }

    fn plan(&self, brief: Brief, random: &mut Random) -> Option<Box<dyn Plan>> {
        Some(Box::new(Digging::new(brief, random)?))
    }

    /// The habits take the longest to try, so they count as undefeated until the costs are right.
    fn shortfall(&self, board: &Board, _: Terms, tier: Tier) -> f64 {
        let demands = demands(tier);
        let best = lean_search::answer::<Maze>(board);
        let right_down_loss = right_down_dp::answer::<Maze>(board) - best;
        let mut missing_tolls = demands.least_answer.saturating_sub(best)
            + demands.right_down_loss.saturating_sub(right_down_loss);
        let undefeated_hops = if missing_tolls > 0 {
            missing_tolls += demands.greedy_loss;
            2 * demands.hops.len() as u32
        } else {
            if demands.greedy_loss > 0 {
                missing_tolls = demands
                    .greedy_loss
                    .saturating_sub(greedy_cost(board) - best);
            }
            successful_hops(board, &demands)
        };
        f64::from(missing_tolls) + f64::from(undefeated_hops) * SHORTFALL_PER_HOP
    }

    fn looks_penalty(&self, board: &Board, _: Terms) -> f64 {
        let mut specks = board
            .positions()
            .filter(|&pos| is_chequered(board, pos) || is_alone(board, pos))
            .count();
        specks = specks.saturating_sub(board.size().cells() / CELLS_FOR_EACH_FREE_SPECK);
        for corner in [Pos::START, board.last()] {
            if board[corner] == BLACK {
                specks += SPECKS_PER_BLACK_CORNER;
            }
        }
        let white = board.cells().iter().filter(|&&cell| cell == WHITE).count();
        let missing_white =
            (board.size().cells() * LEAST_PERCENT_WHITE / 100).saturating_sub(white);
        specks as f64 * PENALTY_PER_SPECK + missing_white as f64 * PENALTY_PER_MISSING_WHITE
    }
}

fn greedy_cost(board: &Board) -> Cost {
    let Ok(finding) = greedy::solve(board, &mut Silent);
    match finding.answer {
        Answer::Number(paid) => paid as Cost,
        Answer::Forces(_) => Cost::MAX,
    }
}

/// How many of the hops that should fail make a best route.
fn successful_hops(board: &Board, demands: &Demands) -> u32 {
    if demands.hops.is_empty() {
        return 0;
    }
    let mut successes = 0;
    for (start, goal) in [(Pos::START, board.last()), (board.last(), Pos::START)] {
        let mut hopper = Hopper::<Maze>::new(board, start, goal);
        for &hop in demands.hops {
            successes += u32::from(hopper.succeeds(hop));
        }
    }
    successes
}

/// Whether no neighbour has the cell's colour.
fn is_alone(board: &Board, pos: Pos) -> bool {
    board
        .neighbours(pos, Dir::ALL)
        .all(|near| board[near] != board[pos])
}

/// Whether the 2x2 square from this cell on is like a chessboard, which hides what is connected.
fn is_chequered(board: &Board, pos: Pos) -> bool {
    let Some(&diagonal) = board.get(Pos::new(pos.row + 1, pos.col + 1)) else {
        return false;
    };
    let right = board[Pos::new(pos.row, pos.col + 1)];
    let below = board[Pos::new(pos.row + 1, pos.col)];
    diagonal == board[pos] && right == below && right != diagonal
}

/// The number of a white region while a maze is sketched.
type Region = u32;
const WALL: Region = 0;

/// Whether a cell is still wall, and no other region touches it, even at a corner.
fn can_grow_into(regions: &Grid<Region>, pos: Pos, region: Region) -> bool {
    if regions[pos] != WALL {
        return false;
    }
    for row in pos.row.saturating_sub(1)..=pos.row + 1 {
        for col in pos.col.saturating_sub(1)..=pos.col + 1 {
            let near = regions.get(Pos::new(row, col));
            if near.is_some_and(|&other| other != WALL && other != region) {
                return false;
            }
        }
    }
    true
}

/// Digs a corridor that runs straight for a few cells at a time and branches when it is stuck, and
/// gives its number of cells.
fn grow(regions: &mut Grid<Region>, seed: Pos, region: Region, random: &mut Random) -> usize {
    let wanted = LEAST_REGION_CELLS + random.below(REGION_SIZE_CHOICES);
    let mut cells = vec![seed];
    let mut head = seed;
    regions[seed] = region;
    for _ in 0..TURNS_PER_CELL * wanted {
        let cells_before = cells.len();
        let dir = random.pick(Dir::ALL);
        for _ in 0..SHORTEST_STRAIGHT + random.below(STRAIGHT_LENGTH_CHOICES) {
            match regions.size().step(head, dir) {
                Some(next) if can_grow_into(regions, next, region) => head = next,
                _ => break,
            }
            regions[head] = region;
            cells.push(head);
        }
        if cells.len() >= wanted {
            break;
        }
        let is_stuck = cells.len() == cells_before;
        if is_stuck && random.percent(PERCENT_BRANCHING_WHEN_STUCK) {
            head = random.pick(&cells);
        }
    }
    cells.len()
}
