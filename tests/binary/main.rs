//! Tests that drive the real program. They are one binary, so that they are linked once.

mod browser;
mod commands;
mod common;
mod defeats;
mod handouts;
mod homework;
mod languages;
mod manual;
mod output_file;
mod problem;
mod stress;
mod tables;
mod terminal;
