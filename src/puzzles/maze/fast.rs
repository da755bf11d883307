//! The answer alone, by flooding 8x8 tiles that are each one word: bit `8 * row + column`.

use super::SYMBOLS;
use crate::{
    engine::{Answer, FastSolver},
    format::{fast::Scratch, stream::RowSink},
    grid::Size,
};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

#[derive(Clone, Copy, Default)]
struct Tile {
    black: u64,
    /// Cells on the board that are not reached yet.
    open: u64,
    /// Black cells next to reached ones: what paying once more reaches.
    rim: u64,
}

#[derive(Default)]
pub struct Flood {
    scratch: Scratch,
    /// Ringed by tiles with nothing open, so that every tile of the board has four neighbours.
    tiles: Vec<Tile>,
    stride: usize,
    cols: usize,
    rows_read: usize,
}

impl RowSink for Flood {
    fn start(&mut self, size: Size) {
        (self.cols, self.stride, self.rows_read) = (size.cols, size.cols.div_ceil(8) + 2, 0);
        self.tiles.clear();
        self.tiles
            .resize(self.stride * (size.rows.div_ceil(8) + 2), Tile::default());
    }

    fn row(&mut self, line: &[u8]) -> Option<()> {
        let (first, shift) = (
            (self.rows_read / 8 + 1) * self.stride + 1,
            self.rows_read % 8 * 8,
        );
        self.rows_read += 1;
        let tiles = &mut self.tiles[first..first + self.stride - 2];
        let past_edge = tiles.len() * 8 - self.cols;
        let mut words = tiles.chunks_mut(8);
        self.scratch.symbols(line, self.cols, SYMBOLS, |black, _| {
            for (tile, byte) in words.next().into_iter().flatten().zip(black.to_le_bytes()) {
                tile.black |= u64::from(byte) << shift;
                tile.open |= 0xff << shift;
            }
        })?;
        tiles.last_mut()?.open &= LEFT_EDGE * (0xff >> past_edge);
        Some(())
    }
}

impl FastSolver for Flood {
    fn answer(&mut self) -> Answer {
        let (stride, tiles, (row, col)) = (
            self.stride,
            &mut self.tiles,
            (self.rows_read - 1, self.cols - 1),
        );
        let (exit_tile, exit_bit) = (
            (row / 8 + 1) * stride + col / 8 + 1,
            1 << (row % 8 * 8 + col % 8),
        );
        // Cells to step onto, by tile, and the tiles that have a rim.
        let (mut steps, mut rimmed) = (vec![(stride + 1, 1_u64)], Vec::new());
        for cost in 0.. {
            while let Some((index, cells)) = steps.pop() {
                let tile = &mut tiles[index];
                let white = tile.open & !tile.black;
                let (mut reached, mut touched) = (0, cells);
                while touched & white != reached {
                    reached = touched & white;
                    touched |= (reached & !RIGHT_EDGE) << 1
                        | (reached & !LEFT_EDGE) >> 1
                        | reached << 8
                        | reached >> 8;
                }
                let rim = touched & tile.open & tile.black;
                if tile.rim == 0 && rim != 0 {
                    rimmed.push(index);
                }
                tile.rim |= rim;
                tile.open &= !touched;
                let across = [
                    (index + 1, (reached & RIGHT_EDGE) >> 7),
                    (index - 1, (reached & LEFT_EDGE) << 7),
                    (index + stride, reached >> 56),
                    (index - stride, reached << 56),
                ];
                steps.extend(
                    across
                        .into_iter()
                        .filter(|&(next, cells)| cells & tiles[next].open != 0),
                );
            }
            if (tiles[exit_tile].open | tiles[exit_tile].rim) & exit_bit == 0 {
                return Answer::Least(cost);
            }
            // Paying turns the rim white.
            for index in rimmed.drain(..) {
                let tile = &mut tiles[index];
                let rim = std::mem::take(&mut tile.rim);
                tile.black &= !rim;
                tile.open |= rim;
                steps.push((index, rim));
            }
        }
        unreachable!("every cell can be reached by paying")
    }
}
