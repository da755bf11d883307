//! The levels and the assets are embedded by folder. Cargo does not see that by itself, so a changed or
//! new file would not rebuild the program.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=levels");
}
