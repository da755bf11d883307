//! Small motions, and what a step costs without them.

use ratatui::backend::{Backend, CrosstermBackend};

use super::*;
use crate::{
    engine::puzzle::SolvedLevel,
    grid::Dir,
    puzzles,
    render::Tone,
    store::{Speed, campaign},
};

const MOST_BYTES_A_USUAL_STEP: usize = 400;
const MOST_BYTES_A_STEP: usize = 850;
/// A step of a sequel can change more than two cells: the lit ride, the cliffs in view, or both purses.
const MOST_BYTES_A_SEQUELS_STEP: usize = 1500;

fn still(source: &str) -> Player {
    let mut player = Player::playing(source);
    player.app.cx.settings.animation = Speed::Off;
    player.wait(0);
    player
}

/// What each step of best play sends to the terminal, but for the last, which opens the result, and
/// those at a toll, which light other ground.
fn bytes_of_steps(id: &str, solved: &SolvedLevel) -> Vec<usize> {
    let mut player = still(id);
    let run: Vec<_> = solved.best_run(solved.start()).collect();
    let mut sizes = Vec::new();
    let mut was_toll = solved.kind().tolls_paid(run[0]) > 0;
    for pair in run[..run.len() - 1].windows(2) {
        if solved.mover(pair[0]) != solved.mover(run[0]) {
            continue;
        }
        let before = player.buffer.clone();
        let dir = Dir::between(pair[0].at, pair[1].at).unwrap();
        player.send(Input::Key(Key::Arrow(dir)));
        let mut bytes = Vec::new();
        let changes = before.diff_iter(&player.buffer);
        CrosstermBackend::new(&mut bytes).draw(changes).unwrap();
        let is_toll = solved.kind().tolls_paid(pair[1]) > solved.kind().tolls_paid(pair[0]);
        if !is_toll && !was_toll && !player.has("─ Enter ─") {
            sizes.push(bytes.len());
        }
        was_toll = is_toll;
        assert!(player.app.wake.is_none(), "{id} is not idle");
    }
    sizes
}

#[test]
fn without_animation_a_step_takes_few_bytes() {
    let mut all = Vec::new();
    let mut too_dear = Vec::new();
    for kind in puzzles::ALL {
        let mut sizes = Vec::new();
        for level in campaign::course(kind).filter(|it| it.twist.is_none()) {
            let solved = SolvedLevel::new(level.level.clone());
            sizes.extend(bytes_of_steps(&level.id, &solved));
        }
        sizes.sort_unstable();
        let most = sizes[sizes.len() - 1];
        println!(
            "{kind}: median {} bytes, most {most}",
            sizes[sizes.len() / 2]
        );
        let bound = match puzzles::elder_of(kind) {
            Some(_) => MOST_BYTES_A_SEQUELS_STEP,
            None => MOST_BYTES_A_STEP,
        };
        too_dear.extend((most > bound).then_some(kind));
        all.extend(sizes);
    }
    assert_eq!(too_dear, []);
    all.sort_unstable();
    assert!(all[all.len() / 2] <= MOST_BYTES_A_USUAL_STEP);
}

const SMALL_CARDS: &str = "puzzle = 'harry'\nstrength = 3\ngrid = [[0,4,-9,0,0,0,0,0,0,0,0,0]]";

#[test]
fn a_potion_flashes_its_number_and_then_harry_shows_his_strength() {
    let mut player = Player::playing(SMALL_CARDS);
    player.press("→").misses("♥7");
    assert!(player.has_ground(Tone::Target));
    assert!(player.app.wake.is_some());
    player.wait(1).shows_on("♥7", Tone::Hero);
    assert!(player.app.wake.is_none());
    still(SMALL_CARDS).press("→").shows_on("♥7", Tone::Hero);
}

#[test]
fn harry_blinks_as_he_falls() {
    let mut player = Player::playing(SMALL_CARDS);
    player.press("→→").sees("Fallen").misses("♥0");
    player.wait(2).sees("♥0");
    assert!(player.app.wake.is_none());
    let mut at_once = still(SMALL_CARDS);
    at_once.press("→→").sees("♥0");
    assert!(at_once.app.wake.is_none());
}

#[test]
fn a_large_token_slides_into_its_cell() {
    let mut player = Player::playing("maze/01");
    let sliding = player.press("→").text();
    assert_ne!(sliding, player.wait(1).text());
}
