use std::fs;

use super::*;
use crate::store::EditedFile;

const COMMENTED_LEVEL: &str = "# For Monday's class.\npuzzle = 'maze'\ngrid = '''\n0 1\n1 0\n'''\n";

fn editing(source: &str) -> Player {
    Player::new(opening(Purpose::Edit(None), source))
}

/// Edits a file that holds [`COMMENTED_LEVEL`].
fn editing_a_file() -> (Player, std::path::PathBuf) {
    let mut player = Player::new(Launch::Menu);
    let file = player.folder().join("class.toml");
    fs::write(&file, COMMENTED_LEVEL).unwrap();
    player.launch(opening(
        Purpose::Edit(EditedFile::open(&file)),
        COMMENTED_LEVEL,
    ));
    (player, file)
}

#[test]
fn the_answer_follows_every_change_and_undo() {
    let mut player = editing("harry/06");
    player.sees("Answer: 2");
    player.press("↓ -").sees("Answer: 3");
    player
        .press("→← -40")
        .sees("Cell (2,1) -40")
        .sees("Answer: 7");
    player.press("Undo").sees("Cell (2,1) -2");
    player.press("Redo Shift→").sees("Size 3x4");
    player.press("SetSize").answers("0x3").sees("No such size");
}

#[test]
fn a_great_change_of_size_keeps_the_corner_and_can_be_undone() {
    let mut player = editing("harry/02");
    player.press("→ → 9 ← 7 SetSize").answers("20x2");
    player.sees("Size 20x2").sees("Cell (1,2) 7");
    player.press("Undo →").sees("Size 2x3").sees("Cell (1,3) 9");
    player.press("Redo").sees("Size 20x2").sees("Cell (1,2) 7");
}

#[test]
fn a_draft_can_be_played_and_watched_and_is_still_there() {
    let mut player = editing("harry/06");
    player.press("↓ - PlayBoard").sees("Start needed");
    player.press("Esc WatchMethod").sees("backward-dp");
    player.press("Esc").sees("unsaved");
}

#[test]
fn a_typed_number_is_one_undo_step_and_ends_at_enter() {
    let mut player = editing("harry/02");
    player.press("7 → 12 Undo").sees("Cell (1,2) 1 ");
    player.press("←").sees("Cell (1,1) 7");
    player.press("5 Enter 6").sees("Cell (1,1) 6");
}

#[test]
fn the_mouse_paints() {
    let mut player = editing("maze/04");
    let (x, y) = player.find("███▄");
    player.mouse(Gesture::Press, (x, y)).sees("Answer: 1");
    player.mouse(Gesture::Drag, (x - 4, y));
    player.sees("Cell (5,10) 1").sees("Answer: 2");
}

#[test]
fn a_large_board_is_solved_off_the_drawing_thread() {
    let mut player = editing(&format!("{}\n", "01".repeat(40)).repeat(80));
    player.sees("Answer: 40");
    player.stalls = true;
    player.press("ChangeCell").sees("Solving");
    player.stalls = false;
    player.wait(1).sees("Answer: 41");
}

#[test]
fn a_slow_resize_shows_itself_and_later_keys_keep_their_order() {
    let mut player = editing("harry/02");
    player.stalls = true;
    player.press("SetSize").answers("1002x1001");
    player
        .press("Shift← 7 → 8 Undo")
        .wait_millis(500)
        .sees("Resizing");
    player.press("SetTitle").answers("cup");
    player.stalls = false;
    player.wait(0).sees("Size 1002x1000").sees("Cell (1,2) 1 ");
    player.press("←").sees("Cell (1,1) 7").sees("cup");
}

#[test]
fn a_cancelled_resize_changes_nothing() {
    let mut player = editing("harry/02");
    player.stalls = true;
    player.press("SetSize").answers("1002x1001").press("Esc");
    player.stalls = false;
    player.wait(1).sees("Size 2x3").misses("unsaved");
}

#[test]
fn saving_asks_before_it_overwrites_another_file() {
    let mut player = editing("duel/01");
    let file = player.folder().join("mine.toml");
    fs::write(&file, "precious").unwrap();
    player.press("SetTitle").answers("Mine");
    player.press("NextTerms NextTerms SaveLevel Enter");
    player.sees("Overwrite mine.toml?");
    player.press("Enter").sees("unsaved");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");

    player.press("SaveLevel Enter Yes").sees("Saved as");
    player.types("b").press("SaveLevel Enter").misses("unsaved");
    let saved = fs::read_to_string(&file).unwrap();
    for part in ["title = \"Mine\"", "goal = \"lose\"", "BA.\n"] {
        assert!(saved.contains(part), "{saved}");
    }
}

#[test]
fn saving_keeps_the_comments_of_the_file() {
    let (mut player, file) = editing_a_file();
    player
        .press("→ ChangeCell SaveLevel Enter")
        .sees("Saved as");
    let saved = fs::read_to_string(file).unwrap();
    assert!(saved.starts_with("# For Monday's class.\n"), "{saved}");
    assert!(saved.contains("0 0\n1 0"), "{saved}");
}

#[test]
fn saving_asks_before_it_overwrites_a_change_made_elsewhere() {
    let (mut player, file) = editing_a_file();
    let changed = COMMENTED_LEVEL.replace("Monday", "Friday");
    fs::write(&file, &changed).unwrap();
    player
        .press("→ ChangeCell SaveLevel Enter")
        .sees("changes made elsewhere");
    player.press("No").sees("unsaved");
    assert_eq!(fs::read_to_string(&file).unwrap(), changed);

    player.press("SaveLevel Enter Yes").sees("Saved as");
    assert!(fs::read_to_string(&file).unwrap().contains("Friday"));
}

#[test]
fn changes_are_never_dropped_unasked() {
    let mut player = editing("maze/01");
    player.press("→ ChangeCell Esc").sees("Drop the unsaved");
    player.send(Input::Key(Key::Alt('y')));
    player.press("No").sees("unsaved");
    player.press("PlayBoard Quit").sees("Drop the unsaved");
    player.press("Esc");
    assert_eq!(player.exit, None);

    player.press("QuitAtOnce");
    assert!(player.exit.is_some());
    assert!(matches!(player.saves.last(), Some(Save::RescueLevel(_))));
}

#[test]
fn the_lesson_is_flagged_only_when_the_board_has_changed() {
    let mut player = editing("maze/12");
    player.press("0").misses("The lesson was written");
    player.press("1").sees("The lesson was written");
}

#[test]
fn it_names_the_tempting_methods_that_the_board_defeats_as_it_changes() {
    let mut player = editing("puzzle = 'harry'\ngrid = [[0, 0, -9], [0, -9, -9], [0, 0, 0]]");
    player
        .resize(160, 45)
        .press("↓ 1")
        .sees("defeats no tempting method");
    // The potion lures a greedy walk in among the dragons, but the richest route still goes round.
    player.press("↑→ 2").sees("This board defeats greedy.");
    player.press("Undo").sees("defeats no tempting method");
}

#[test]
fn a_small_board_is_resized_at_once_and_stays_in_view() {
    let mut player = editing("harry/02");
    player.stalls = true;
    player.press("Shift→").sees("Size 2x4").misses("f look");
    player.press("Quit").sees("Drop the unsaved");
}

#[test]
fn a_save_cannot_be_cancelled_half_way() {
    let (mut player, _) = editing_a_file();
    player.press("→ ChangeCell");
    player.stalls = true;
    player.press("SaveLevel Enter Esc").wait(2).sees("Saving");
    player.stalls = false;
    player.wait(0).sees("Saved as").misses("unsaved");
}
