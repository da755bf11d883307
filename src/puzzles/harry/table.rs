use super::methods::{backward_dp, binary_search, forward_dp, richest_path};
use crate::{
    engine::{
        puzzle::{Answer, Strength},
        teach::{Entries, Entry, MethodTable, Silent, Table},
    },
    grid::{Board, Grid},
};

pub const TABLE: Table = Table {
    meaning: "the strength needed on entering each cell",
    values,
    order: |board| board.positions().rev().collect(),
    others: &[
        MethodTable {
            method: "binary-search",
            meaning: "the most strength on each cell from the least start, or 0 where Harry falls",
            fill: most_strength,
        },
        MethodTable {
            method: "richest-path",
            meaning: "the largest sum of a way to each cell",
            fill: largest_sums,
        },
        MethodTable {
            method: "forward-dp",
            meaning: "the need/sum of the way that is kept to each cell",
            fill: kept_ways,
        },
    ],
};

pub fn needs(board: &Board) -> Grid<Strength> {
    let Ok(need) = backward_dp::needs(board, &mut Silent);
    need
}

fn values(board: &Board) -> Grid<Answer> {
    let need = needs(board);
    Grid::from_fn(board.size(), |cell| Answer::Least(need[cell]))
}

/// The search fills a table for each guess. This is the one for its answer.
fn most_strength(board: &Board) -> Entries {
    let Ok(start) = binary_search::least_start(board, &mut Silent);
    let Ok(most) = binary_search::most_strength(board, start, &mut Silent);
    Entries::new(most, Entry::number)
}

fn largest_sums(board: &Board) -> Entries {
    let Ok(kept) = richest_path::table(board, &mut Silent);
    Entries::new(kept, |walk| Entry::number(walk.sum))
}

fn kept_ways(board: &Board) -> Entries {
    let Ok(kept) = forward_dp::table(board, &mut Silent);
    Entries::new(kept, |walk| Entry::Way {
        need: walk.need(),
        sum: walk.sum,
    })
}
