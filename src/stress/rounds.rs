//! The inputs to try, smallest first. All keep to the contest's constraints.

use crate::{
    engine::{BoardRequest, Dice, Goal, Kind, Method, ProgressMeter, Terms, Tier},
    grid::{Board, Cell, Pos, Size},
};

pub struct Round {
    pub name: &'static str,
    pub inputs: usize,
    /// The boards of the round's input of this number.
    pub boards: fn(Kind, usize, &mut Dice) -> Vec<Board>,
}

pub const ALL: [Round; 5] = [
    Round {
        name: "tiny boards",
        inputs: 24,
        boards: tiny,
    },
    Round {
        name: "boards that defeat tempting methods",
        inputs: 8,
        boards: traps,
    },
    Round {
        name: "edge shapes and extreme values",
        inputs: STYLES,
        boards: edges,
    },
    Round {
        name: "boards of mixed sizes in one input",
        inputs: 3,
        boards: mixed,
    },
    Round {
        name: "the largest size",
        inputs: 2,
        boards: largest,
    },
];

const STYLES: usize = 7;

/// Whether a contest may hold this board.
pub fn is_allowed(kind: Kind, board: &Board) -> bool {
    let (contest, size) = (&kind.profile().contest, board.size());
    let has_zero_corners = board[Pos::START] == Cell(0) && board[size.last()] == Cell(0);
    contest.sides.contains(&size.rows)
        && contest.sides.contains(&size.cols)
        && (has_zero_corners || !contest.zero_corners)
}

pub fn conform(kind: Kind, mut board: Board) -> Board {
    if kind.profile().contest.zero_corners {
        let last = board.size().last();
        (board[Pos::START], board[last]) = (Cell(0), Cell(0));
    }
    board
}

fn random(kind: Kind, size: Size, style: usize, dice: &mut Dice) -> Board {
    let (low, high) = kind.profile().contest.cells.clone().into_inner();
    let mut cell = |_| match style % STYLES {
        0 => dice.within(low.max(-4)..=high.min(3)),
        1 => dice.within(low..=high),
        2 if dice.percent(if size.cells() < 100 { 65 } else { 97 }) => 0,
        2 => dice.within(low.max(-9)..=high.min(9)),
        3 => dice.pick(&[low, low, high, 0]),
        4 => low,
        5 => high,
        _ => dice.within(low..=high).min(dice.within(low..=high)),
    };
    conform(kind, Board::from_fn(size, |pos| Cell(cell(pos))))
}

fn size_up_to(kind: Kind, most: usize, dice: &mut Dice) -> Size {
    let least = *kind.profile().contest.sides.start();
    let mut side = || {
        least
            + dice
                .below(most - least + 1)
                .max(dice.below(most - least + 1))
    };
    Size::of(side(), side())
}

fn tiny(kind: Kind, number: usize, dice: &mut Dice) -> Vec<Board> {
    let count = if number == 0 {
        1
    } else {
        kind.profile().contest.boards
    };
    let most = [2, 3, 3, 3, 4, 4, 5, 6][number / 3];
    let mut boards: Vec<_> = (0..count)
        .map(|index| random(kind, size_up_to(kind, most, dice), index % 4, dice))
        .collect();
    boards.sort_by_key(|board| board.size().cells());
    boards
}

fn traps(kind: Kind, number: usize, dice: &mut Dice) -> Vec<Board> {
    let known = kind
        .profile()
        .methods
        .iter()
        .filter(|_| number == 0)
        .filter_map(Method::counterexample);
    let generated = (0..12).filter_map(|_| {
        BoardRequest::varied(kind, Tier::ALL[number / 2], dice.seed())
            .generate(kind, &ProgressMeter::default())
            .ok()
    });
    known
        .chain(generated.map(|level| (*level.board).clone()))
        .map(|board| conform(kind, board))
        .collect()
}

fn edges(kind: Kind, style: usize, dice: &mut Dice) -> Vec<Board> {
    let (least, most) = kind.profile().contest.sides.clone().into_inner();
    let shapes = [
        (least, least),
        (least, 7),
        (7, least),
        (9, 9),
        (least, most),
        (most, least),
        (3, most - 1),
        (most - 1, 3),
        (64, 65),
    ];
    shapes
        .map(|(rows, cols)| random(kind, Size::of(rows, cols), style, dice))
        .into()
}

fn mixed(kind: Kind, _: usize, dice: &mut Dice) -> Vec<Board> {
    (0..kind.profile().contest.boards)
        .map(|index| {
            random(
                kind,
                size_up_to(kind, [40, 4, 12][index % 3], dice),
                index,
                dice,
            )
        })
        .collect()
}

fn largest(kind: Kind, number: usize, dice: &mut Dice) -> Vec<Board> {
    let contest = &kind.profile().contest;
    let size = Size::of(*contest.sides.end(), *contest.sides.end());
    let board = |index| match index % (STYLES + 1) {
        STYLES => conform(
            kind,
            kind.sketch(size, Terms::Goal(dice.pick(&Goal::ALL)), dice),
        ),
        style => random(kind, size, style + 1, dice),
    };
    (0..if number == 0 { 1 } else { contest.boards })
        .map(board)
        .collect()
}
