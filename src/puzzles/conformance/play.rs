//! The forecast, and all that is built on it.

use super::{BruteForce, final_score, games, levels, route_of};
use crate::engine::{
    generate::Random,
    play::{Hint, HintLevel, Mistake, Review},
    puzzle::Side,
};

#[test]
fn the_forecast_agrees_with_brute_force_at_every_state() {
    for solved in levels(150) {
        let mut brute_force = BruteForce::new(&solved);
        for game in games(&solved) {
            assert_eq!(
                solved.forecast(game.now()),
                brute_force.best(game.now()),
                "{:?} {:?}",
                solved.level,
                route_of(&game.history)
            );
        }
    }
}

#[test]
fn following_hints_from_any_position_attains_its_forecast() {
    for solved in levels(40) {
        for mut game in games(&solved) {
            let forecast = game.score();
            assert_eq!(
                Hint::new(&game, HintLevel::Outlook).is_some(),
                !game.is_over()
            );
            assert_eq!(
                Hint::new(&game, HintLevel::Region).is_some(),
                !game.is_over()
            );
            while let Some(hint) = Hint::new(&game, HintLevel::Move) {
                game.play(hint.dir(game.now().at).unwrap()).unwrap();
                game.reply(&mut Random::new(0));
            }
            assert_eq!(
                final_score(&solved, game.now()),
                Some(forecast),
                "{:?}",
                solved.level
            );
        }
    }
}

#[test]
fn a_perfect_rival_never_misses_a_refutation() {
    let mut replies = 0;
    for solved in levels(150) {
        let mut brute_force = BruteForce::new(&solved);
        for mut game in games(&solved) {
            if game.awaits_computer() {
                let before = brute_force.best(game.now());
                game.reply(&mut Random::new(0));
                assert_eq!(brute_force.best(game.now()), before, "{:?}", solved.level);
                replies += 1;
            }
        }
    }
    assert!(replies > 500, "only {replies} replies were checked");
}

#[test]
fn the_costs_of_the_mistakes_add_up_to_the_loss() {
    for solved in levels(60) {
        let at_start = solved.forecast(solved.start());
        for game in games(&solved) {
            let review = Review::of(&solved, game.history.run(), |_| true);
            for mistake in &review.mistakes {
                assert!(!mistake.better.contains(&mistake.played));
                assert!(
                    !mistake.explain(&solved).contains(" ;"),
                    "a reason is missing"
                );
            }
            if let (Some(best), Some(now)) = (at_start.cost(), game.score().cost()) {
                let heros_loss = |mistake: &Mistake| match solved.mover(mistake.before) {
                    Side::Hero => mistake.cost,
                    Side::Rival => mistake.cost.map(|cost| -cost),
                };
                let costs: i64 = review.mistakes.iter().filter_map(heros_loss).sum();
                assert_eq!(best + costs, now, "{:?}", solved.level);
            }
        }
    }
}
