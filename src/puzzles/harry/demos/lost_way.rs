//! Where a table that keeps one way to each cell goes wrong.

use crate::{
    algorithms::Silent,
    engine::{puzzle::Strength, teach::WrongCell},
    grid::{Board, Dir, Grid, Pos},
    puzzles::harry::{
        methods::{backward_dp, forward_table::ways_in},
        rules::Walk,
    },
};

/// The cell that forgets the last way from which a best route could still be made. A way that is
/// forgotten earlier does no harm, since this one is as good. `None` if the table's answer is right.
pub fn last_lost_way(board: &Board, kept: &Grid<Walk>) -> Option<WrongCell> {
    let Ok(need) = backward_dp::needs(board, &mut Silent);
    let best = need[Pos::START];
    if kept[board.last()].need() == best {
        return None;
    }
    for cell in board.positions().rev() {
        let kept_need = need_in_the_end(kept[cell], cell, &need);
        let mut ways = ways_in(board, kept, cell);
        let best_way = ways.find(|way| need_in_the_end(way.walk, cell, &need) == best);
        if let Some(lost) = best_way
            && kept_need > best
        {
            let why = format!(
                "It forgets the way from {} (need {}, sum {}), which can finish with a start of {best}. \
                 The way that it keeps (need {}, sum {}) takes at least {kept_need}.",
                lost.from,
                lost.walk.need(),
                lost.walk.sum,
                kept[cell].need(),
                kept[cell].sum,
            );
            return Some(WrongCell { cell, why });
        }
    }
    None
}

/// The start that a walk to `cell` needs, if it goes on from there in the best way.
fn need_in_the_end(walk: Walk, cell: Pos, need: &Grid<Strength>) -> Strength {
    let ahead = need.neighbours(cell, Dir::FORWARD);
    let need_after = ahead.map(|next| need[next]).min().unwrap_or(1);
    walk.need().max(need_after - walk.sum)
}
