#![allow(dead_code, unused_imports)]
mod engine;
mod format;
mod grid;
mod puzzles;
