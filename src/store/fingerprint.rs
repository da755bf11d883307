//! A short name for what a level is, whatever file it is in and whatever it is called.

use crc::{CRC_64_XZ, Crc, Table};
use serde::{Deserialize, Serialize};

use crate::engine::puzzle::Level;

static CRC: Crc<u64, Table<16>> = Crc::<u64, Table<16>>::new(&CRC_64_XZ);
/// The checksum is much faster on many bytes at a time.
const CELLS_AT_A_TIME: usize = 4096;

/// A checksum of a level's puzzle, terms and board. Saves hold it, so it never changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(level: &Level) -> Self {
        let size = level.board.size();
        let terms = level.terms.value().unwrap_or_default();
        let heading = format!("{} {terms} {} {}\n", level.kind, size.rows, size.cols);
        let mut digest = CRC.digest();
        digest.update(heading.as_bytes());
        for cells in level.board.cells().chunks(CELLS_AT_A_TIME) {
            let bytes: Vec<_> = cells.iter().map(|cell| cell.0.to_le_bytes()).collect();
            digest.update(bytes.as_flattened());
        }
        Self(format!("{:016x}", digest.finalize()))
    }
}
