//! How each puzzle's board looks.

use insta::assert_snapshot;

use super::*;
use crate::{
    engine::{play::Stars, scene::Piece},
    render::{PieceArt, Tone, Weight},
    store::campaign,
};

const NO_COLOUR: TerminalFeatures = TerminalFeatures {
    colours: Colours::None,
    ..FULL_COLOUR
};

fn without_colour(source: &str) -> Player {
    Player::with(opening(Purpose::Play, source), NO_COLOUR)
}

/// A maze in the smallest cells, which starts with three black ones.
fn wide_maze() -> String {
    let rest = "0,".repeat(18);
    format!("puzzle = 'maze'\ngrid = [[0,1,1,1,{rest}0],[0,0,0,0,{rest}0]]")
}

/// The colour of a card of Harry's.
fn card(piece: &'static str, weight: Weight) -> Tone {
    PieceArt::of(Piece::new("harry", piece)).weighted_ground(weight)
}

#[test]
fn black_cells_can_be_counted_without_colour() {
    without_colour(&wide_maze()).sees("◖◗▪ ▪ ▪");
    let large = without_colour("maze/01").text();
    assert_eq!(large.matches("╭────────╮").count(), 4);
}

#[test]
fn each_toll_is_numbered_and_undo_takes_it_back() {
    let mut player = Player::playing(&wide_maze());
    player.press("→→→→").wait(1).sees("1═2═3═◖◗");
    player.press("Undo Undo").sees("1═●2").misses("3═");
    player.press("←↓").wait(1).sees("3═2");
}

#[test]
fn costs_form_bands_of_colour_or_of_hatching() {
    let wall = "puzzle = 'maze'\ngrid = [[0,1,1,0]]";
    let mut player = Player::playing(wall);
    player.press("Values");
    for band in [
        Tone::PaleYellow,
        Tone::DeepGreen,
        Tone::DeepBlue,
        Tone::PaleBlue,
    ] {
        assert!(player.has_ground(band), "{band:?}");
    }
    without_colour(wall).misses("░").press("Values").sees("░");
}

#[test]
fn a_large_cell_has_its_value_in_large_print() {
    let mut player = Player::playing("harry/03");
    assert_snapshot!(player.press("Values").text());
}

#[test]
fn small_cards_are_shaded_by_size_and_filled_along_the_route() {
    let mut player = Player::playing("harry/19");
    player
        .shows_on("-9", card("dragon", Weight::Heavy))
        .shows_on("-1", card("dragon", Weight::Light));
    player.press("Solution").wait(2).misses("━");
    player.shows_on("-4 ▶ +5", Tone::Route);
}

#[test]
fn numbers_are_weighed_against_their_board() {
    let mut player = Player::playing("puzzle = 'harry'\ngrid = [[0,-90,-900],[-500,0,0]]");
    player
        .shows_on("-90 ", card("dragon", Weight::Light))
        .shows_on("-900", card("dragon", Weight::Heavy));
    player.shows_on("-500", card("dragon", Weight::Medium));
}

#[test]
fn harry_carries_his_strength_and_uses_up_what_he_passes() {
    let mut player = Player::playing("harry/03");
    player.press("↓→→").wait(1).shows_on("♥5", Tone::Hero);
    player.shows_on("+4", Tone::Walked);
    assert_snapshot!(player.text());
    player
        .press("Undo Undo")
        .shows_on("+4", card("potion", Weight::Medium));
}

#[test]
fn the_goals_letter_is_the_target_even_if_it_loses() {
    let mut player = Player::playing("duel/19");
    player.shows_on("›=‹", Tone::Target).misses("›B‹");
    player.press("NextTerms").shows_on("›B‹", Tone::Target);
    player.misses("›=‹").misses("›A‹").sees("Bob moves from it");
}

#[test]
fn bob_has_a_trail_of_his_own() {
    let mut player = Player::playing("duel/19");
    player.press("→").wait(1).sees("═").sees("Bob went");
    player.press("→").wait(1).sees("┅");
}

/// Going down wins if the lower row ends in an A and loses if it ends in a B. Bob has one reply.
fn duel_ending_in(letter: char) -> Player {
    let grid = format!(".A......\n.......{letter}");
    Player::playing(&format!(
        "puzzle = 'duel'\ngoal = 'win'\ngrid = '''\n{grid}'''"
    ))
}

#[test]
fn bob_keeps_a_straight_face_until_the_game_is_over() {
    let [mut winning, mut losing] = ['A', 'B'].map(duel_ending_in);
    let differences = |one: &Player, other: &Player| -> Vec<_> {
        let changes = one.buffer.diff_iter(&other.buffer);
        changes.map(|(x, y, _)| (x, y)).collect()
    };
    let last_cell = differences(&winning, &losing);
    for arrow in ["↓", "→", "→"] {
        winning.press(arrow);
        losing.press(arrow);
        for _ in 0..8 {
            assert_eq!(differences(&winning, &losing), last_cell);
            assert_eq!(winning.app.wake, losing.app.wake);
            winning.wait_millis(100);
            losing.wait_millis(100);
        }
    }
    winning
        .resize(120, 40)
        .press("→")
        .wait(1)
        .sees("Well played");
    losing.resize(120, 40).press("→").wait(1).sees("Got you!");
}

#[test]
fn the_heading_speaks_to_the_side_that_the_player_has() {
    let mut player = Player::playing("duel/07");
    player.press(&"ChangeOpponent ".repeat(3)).wait(1);
    player.sees("You are Bob. Try to deny Alice a");
    player.press("ChangeOpponent").sees("Take turns, right");
}

#[test]
fn a_strategy_is_a_region_until_every_branch_is_asked_for() {
    let mut player = Player::playing("duel/19");
    player.press("Solution").wait(2).misses("×").misses("━");
    player.shows_on("▼", Tone::Region);
    player.press("Branches").sees("×").sees("━");
    without_colour("duel/19")
        .press("Solution")
        .wait(2)
        .sees("░");
}

#[test]
fn panels_keep_clear_of_the_windows_edge() {
    for id in ["maze/20", "harry/19", "duel/19"] {
        let player = Player::playing(id);
        for y in 2..22 {
            assert_eq!(player.buffer[(0, y)].symbol(), " ", "{id}");
            assert_eq!(player.buffer[(79, y)].symbol(), " ", "{id}");
        }
    }
}

#[test]
fn the_commonest_windows_have_drawings_on_the_largest_boards() {
    for width in [100, 120] {
        let mut harry = Player::playing("harry/19");
        harry.resize(width, 30).misses("At (1,1) of");
        // The heads of a light, a medium and a heavy dragon.
        harry.sees("▀█▀").sees("▀▄█▄▀").sees("█▄▀▄▀▄█");

        let mut duel = Player::playing("duel/19");
        duel.resize(width, 30).misses("At (1,1) of").misses("…");
        duel.sees("Take turns").sees("9 10 11");
        duel.sees("█▀█").misses("B B");
    }
}

#[test]
fn the_key_shows_the_token_as_the_board_does() {
    let mut small = Player::playing("maze/20");
    assert_eq!(small.text().matches("◖◗").count(), 2);
    small.shows_on("◖◗", Tone::Beacon);
    let mut large = Player::playing("maze/12");
    let ball = "▄███▄";
    assert_eq!(large.resize(120, 30).text().matches(ball).count(), 2);
}

#[test]
fn an_optimal_route_is_crowned_and_no_other_is_drawn() {
    // The solver goes right first.
    let open = "puzzle = 'maze'\ngrid = [[0,0,0],[0,1,0],[0,0,0]]";
    let mut player = Player::playing(open);
    player.press("↓↓→→").wait(2).sees("your route");
    player.sees("┗").misses("┓");
    Player::playing(open)
        .press("↓→→↓")
        .wait(2)
        .sees("the best route")
        .sees("┓");
}

#[test]
fn each_side_has_its_own_cells_and_its_own_purse() {
    let coins = "puzzle = 'coins'\ngrid = [[0,9,4,0,0,0,0,0,0,0,0,0],[1,2,3,0,0,0,0,0,0,0,0,0]]";
    let mut player = Player::playing(coins);
    player.shows_on("+9", Tone::HeroSideCard);
    player.shows_on("+4", Tone::RivalGround);
    without_colour(coins).sees("+4░").misses("+9░");
    player.press("→").wait(1).sees("Alice ███").sees("░ 9 │");
    player.sees("Bob █").misses("░ 0 │");
}

#[test]
fn the_key_goes_once_the_first_chapter_is_done() {
    let maze = crate::puzzles::named("maze").unwrap();
    let mut player = Player::playing("maze/12");
    let first_chapter = campaign::course(maze).next().unwrap().chapter;
    for level in campaign::course(maze).filter(|level| level.chapter == first_chapter) {
        player.wait(0).sees("─ Key ─");
        let levels = &mut player.app.cx.progress.levels;
        levels.entry(level.id.clone()).or_default().stars = Stars::TWO;
    }
    player.wait(0).misses("─ Key ─");
}

#[test]
fn cliffs_thicken_with_their_steps_and_go_once_one_as_steep_is_climbed() {
    let mut player = without_colour("puzzle = 'hills'\ngrid = [[0,3,4,6,9,4,0,0,0,0,0,0]]");
    player.sees("▌3 4 ▎6 ▌9 █4 ▊0");
    player.press("→").wait(1).sees("4 6 9 █4 ▊0");
    player.press("Solution").wait(2).sees("▎ ▌ █ ▊");
}
