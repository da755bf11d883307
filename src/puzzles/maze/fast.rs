//! The answer alone, for large inputs. To learn the method, read `algorithms/zero_one_bfs.rs` instead.
//!
//! It floods all that is free, pays for the whole black rim of the flood at once, and repeats. The
//! board is cut into 8x8 tiles, and a set of a tile's cells is one word: bit `8 * row + column`.

use super::rules::SYMBOLS;
use crate::{
    engine::puzzle::{Answer, FastSolver},
    format::{fast::Scratch, stream::RowSink},
    grid::{Pos, Size},
};

const SIDE: usize = 8;
const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Three sets of the cells of an 8x8 square.
#[derive(Clone, Copy, Default)]
struct Tile {
    black: u64,
    /// Cells on the board that are not reached yet.
    open: u64,
    /// Black cells next to reached ones: what paying once more reaches.
    rim: u64,
}

/// Some cells of one tile.
struct Cells {
    tile: usize,
    bits: u64,
}

/// A maze as tiles.
#[derive(Default)]
pub struct Flood {
    scratch: Scratch,
    /// Ringed by tiles with nothing open, so that every tile of the board has four neighbours.
    tiles: Vec<Tile>,
    /// The tiles in a row, with the ring.
    stride: usize,
    cols: usize,
    rows_read: usize,
}

impl RowSink for Flood {
    fn start(&mut self, size: Size) {
        self.cols = size.cols;
        self.stride = size.cols.div_ceil(SIDE) + 2;
        self.rows_read = 0;
        let tile_rows = size.rows.div_ceil(SIDE) + 2;
        self.tiles.clear();
        self.tiles.resize(self.stride * tile_rows, Tile::default());
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        let first = self.locate(Pos::new(self.rows_read, 0)).tile;
        let shift = self.rows_read % SIDE * SIDE;
        self.rows_read += 1;
        let tiles = &mut self.tiles[first..first + self.stride - 2];
        let columns_past_edge = tiles.len() * SIDE - self.cols;
        // The reader gives 64 columns at a time: a byte for each of 8 tiles.
        let mut groups = tiles.chunks_mut(8);
        self.scratch.symbols(line, self.cols, SYMBOLS, |black, _| {
            let group = groups.next().unwrap_or_default();
            for (tile, byte) in group.iter_mut().zip(black.to_le_bytes()) {
                tile.black |= u64::from(byte) << shift;
                tile.open |= 0xff << shift;
            }
        })?;
        tiles.last_mut()?.open &= LEFT_EDGE * (0xff >> columns_past_edge);
        Some(())
    }
}

impl FastSolver for Flood {
    fn answer(&mut self) -> Answer {
        let exit = self.locate(Pos::new(self.rows_read - 1, self.cols - 1));
        let mut to_enter = vec![self.locate(Pos::START)];
        let mut tiles_with_a_rim = Vec::new();
        let mut cost = 0;
        loop {
            self.flood(&mut to_enter, &mut tiles_with_a_rim);
            let tile = self.tiles[exit.tile];
            if (tile.open | tile.rim) & exit.bits == 0 {
                return Answer::Number(cost);
            }
            // Paying turns the rim white.
            cost += 1;
            for index in tiles_with_a_rim.drain(..) {
                let tile = &mut self.tiles[index];
                let rim = std::mem::take(&mut tile.rim);
                tile.black &= !rim;
                tile.open |= rim;
                to_enter.push(Cells {
                    tile: index,
                    bits: rim,
                });
            }
        }
    }
}

impl Flood {
    fn locate(&self, pos: Pos) -> Cells {
        Cells {
            tile: (pos.row / SIDE + 1) * self.stride + pos.col / SIDE + 1,
            bits: 1 << (pos.row % SIDE * SIDE + pos.col % SIDE),
        }
    }

    /// Spreads over all the white cells that can be reached from `to_enter`.
    fn flood(&mut self, to_enter: &mut Vec<Cells>, tiles_with_a_rim: &mut Vec<usize>) {
        while let Some(Cells { tile: index, bits }) = to_enter.pop() {
            let tile = &mut self.tiles[index];
            let white = tile.open & !tile.black;
            let mut reached = 0;
            let mut touched = bits;
            while touched & white != reached {
                reached = touched & white;
                touched |= neighbours_in_tile(reached);
            }
            let rim = touched & tile.open & tile.black;
            if tile.rim == 0 && rim != 0 {
                tiles_with_a_rim.push(index);
            }
            tile.rim |= rim;
            tile.open &= !touched;

            let over_the_edges = [
                Cells {
                    tile: index + 1,
                    bits: (reached & RIGHT_EDGE) >> 7,
                },
                Cells {
                    tile: index - 1,
                    bits: (reached & LEFT_EDGE) << 7,
                },
                Cells {
                    tile: index + self.stride,
                    bits: reached >> 56,
                },
                Cells {
                    tile: index - self.stride,
                    bits: reached << 56,
                },
            ];
            for cells in over_the_edges {
                if cells.bits & self.tiles[cells.tile].open != 0 {
                    to_enter.push(cells);
                }
            }
        }
    }
}

fn neighbours_in_tile(cells: u64) -> u64 {
    let right = (cells & !RIGHT_EDGE) << 1;
    let left = (cells & !LEFT_EDGE) >> 1;
    let below = cells << SIDE;
    let above = cells >> SIDE;
    right | left | below | above
}
