use std::fs;

use super::*;

fn editing(source: &str) -> Player {
    Player::new(opening(Purpose::Edit(None), source))
}

#[test]
fn the_answer_follows_every_change_and_undo() {
    let mut player = editing("harry/06");
    player
        .sees("Answer: 2")
        .press("↓-")
        .sees("Answer: 3")
        .press("→←-40")
        .sees("Cell (2,1) -40")
        .sees("Answer: 7");
    player
        .press("u")
        .sees("Cell (2,1) -2")
        .press("y Shift→")
        .sees("Size 3x4")
        .press("z Ctrl-U 0x3 Enter")
        .sees("No such size");
    player
        .press("p")
        .sees("Start needed")
        .press("Esc m")
        .sees("backward-dp")
        .press("Esc")
        .sees("unsaved");
}

#[test]
fn a_typed_number_is_one_undo_step_and_ends_at_enter() {
    editing("harry/02")
        .press("7→12u")
        .sees("Cell (1,2) 1 ")
        .press("←")
        .sees("Cell (1,1) 7")
        .press("5 Enter 6")
        .sees("Cell (1,1) 6");
}

#[test]
fn the_mouse_paints() {
    let mut player = editing("maze/04");
    let (x, y) = player.find("⚑");
    player
        .mouse(Gesture::Press, (x, y))
        .sees("Answer: 1")
        .mouse(Gesture::Drag, (x - 4, y))
        .sees("Cell (5,10) 1")
        .sees("Answer: 2");
}

#[test]
fn a_large_board_is_solved_off_the_drawing_thread() {
    let mut player = editing(&format!("{}\n", "01".repeat(40)).repeat(80));
    player.sees("Answer: 40").stalls = true;
    player.press("Space").sees("Solving").stalls = false;
    player.wait(1).sees("Answer: 41");
}

#[test]
fn saving_asks_before_it_overwrites_another_file() {
    let (mut player, folder) = (editing("duel/01"), tempfile::tempdir().unwrap());
    let file = folder.path().join("mine.toml");
    fs::write(&file, "precious").unwrap();
    player.app.cx.levels_folder = folder.path().into();
    player
        .press("t Ctrl-U Mine Enter gg Ctrl-S Enter")
        .sees("Overwrite mine.toml?")
        .press("Enter")
        .sees("unsaved");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    player
        .press("Ctrl-S Enter y")
        .sees("Saved as")
        .press("b Ctrl-S Enter")
        .misses("unsaved");
    let saved = fs::read_to_string(&file).unwrap();
    assert!(
        saved.contains("title = \"Mine\"")
            && saved.contains("goal = \"lose\"")
            && saved.contains("BA.\n"),
        "{saved}"
    );
}

#[test]
fn changes_are_never_dropped_unasked() {
    let mut player = editing("maze/01");
    player
        .press("→ Space Esc")
        .sees("Drop the unsaved")
        .press("n p q")
        .sees("Drop the unsaved")
        .press("Esc");
    assert_eq!(player.exit, None);
    player.press("Ctrl-C");
    assert!(player.exit.is_some() && matches!(player.saves.last(), Some(Save::Draft(_))));
}

#[test]
fn the_lesson_is_flagged_only_when_the_board_has_changed() {
    editing("maze/12")
        .press("0")
        .misses("The lesson was written")
        .press("1")
        .sees("The lesson was written");
}
