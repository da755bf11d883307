//! Game codes hold a whole game, and a damaged one is never taken for another.

use std::fs;

use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use super::load;
use crate::{
    engine::{generate::Random, play::Seats},
    puzzles::conformance::random_game,
    store::{campaign, code, game_code},
};

fn sample_code() -> String {
    let level = &*campaign::find("harry/11").unwrap().level;
    game_code::encode(&random_game(level.clone(), &mut Random::new(1)))
}

#[test]
fn a_game_code_gives_the_same_game_back() {
    let mut random = Random::new(7);
    for entry in campaign::LEVELS.iter() {
        let mut game = random_game(entry.level.clone(), &mut random);
        game.seats = random.pick(&Seats::ALL).fitted_to(game.kind());
        game.aided = random.pick(&[false, true]);
        let word = game_code::encode(&game);
        assert!(
            word.chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        );

        let again = game_code::decode(&word).unwrap().replay().unwrap();
        assert_eq!(again.history.run(), game.history.run(), "{}", entry.id);
        assert_eq!(
            code::encode(&again.solved.level),
            code::encode(&entry.level)
        );
        assert_eq!(again.seats, game.seats);
        assert_eq!(again.aided, game.aided);
    }
}

#[test]
fn undone_moves_are_not_in_a_code() {
    let level = &*campaign::find("harry/11").unwrap().level;
    let mut game = random_game(level.clone(), &mut Random::new(1));
    game.history.seek(2);
    let recorded = game_code::decode(&game_code::encode(&game)).unwrap();
    assert_eq!(recorded.moves, game.history.letters()[..2]);
}

#[test]
fn any_one_wrong_character_in_a_game_code_is_reported() {
    let word = sample_code();
    for at in 2..word.len() {
        for wrong in ["", "1", "3", "A", "z", "-", "!", "é", "AA"] {
            let typed = format!("{}{wrong}{}", &word[..at], &word[at + 1..]);
            assert!(typed == word || load(&typed).is_err(), "{typed}");
        }
    }
}

#[test]
fn a_share_code_with_the_prefix_of_a_game_code_is_mistyped() {
    let shared = code::encode(&campaign::find("harry/11").unwrap().level);
    let error = game_code::decode(&shared.replacen("mg1", "mg2", 1)).unwrap_err();
    assert!(error.contains("mistyped"), "{error}");
}

#[test]
fn a_game_code_is_a_source_of_its_board() {
    let loaded = load(&format!("Ada: {}", sample_code())).unwrap().remove(0);
    let level = &*campaign::find("harry/11").unwrap().level;
    assert_eq!(loaded.levels[0].board, level.board);
}

#[test]
fn released_game_codes_open_whole_and_are_still_written_so() {
    let fixture = fs::read_to_string("tests/fixtures/v2/games.txt").unwrap();
    let mut games = Vec::new();
    for word in fixture.lines() {
        let recorded = game_code::decode(word).unwrap();
        assert_eq!(game_code::encode(&recorded.replay().unwrap()), word);
        games.push(recorded);
    }
    let [maze, harry, duel] = &games[..] else {
        panic!("the fixture has a game of each puzzle");
    };
    assert_eq!(maze.moves, "DURLRDR");
    assert!(!maze.aided);
    assert_eq!(harry.level.terms, crate::puzzles::harry::pledge(2));
    assert_eq!(harry.moves, "RDR");
    assert!(harry.aided);
    assert_eq!(duel.seats, Seats::RandomRival);
    assert_eq!(duel.moves, "DR");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn forged_moves_give_a_game_or_an_error(start in vec(prop_oneof![0..6_u8, any::<u8>()], 0..12)) {
        let level = &*campaign::find("duel/04").unwrap().level;
        if let Some(recorded) = game_code::unpack(&[start, code::pack(level)].concat()) {
            match recorded.replay() {
                Ok(game) => prop_assert_eq!(game.history.letters(), recorded.moves),
                Err(error) => prop_assert!(error.contains("illegal")),
            }
        }
    }
}
