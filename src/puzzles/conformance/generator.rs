//! The boards that each puzzle's designer leads the generator to.

use super::kinds;
use crate::{
    engine::{
        generate::{BoardRequest, ProgressMeter, Random, Tier},
        puzzle::{Kind, SolvedLevel, Terms},
        teach::{Method, Soundness},
    },
    grid::{Board, Size},
};

#[test]
fn generated_boards_meet_their_tier_and_can_be_won() {
    for kind in kinds() {
        for tier in Tier::ALL {
            for seed in 0..8 {
                let request = BoardRequest::varied(kind, tier, seed);
                let solved =
                    SolvedLevel::new(request.generate(kind, &ProgressMeter::default()).unwrap());
                assert!(solved.tier() >= Some(tier), "{kind} {tier} {seed}");
                assert!(!solved.is_hopeless(), "{kind} {tier} {seed}");

                let methods = kind.profile().methods;
                let tempts_a_player =
                    |method: &Method| matches!(method.soundness, Soundness::Tempting { .. });
                if tier > Tier::Easy && methods.iter().any(tempts_a_player) {
                    let defeats_one = methods.iter().any(|method| method.is_defeated_by(&solved));
                    assert!(defeats_one, "{kind} {tier} {seed}");
                }
            }
        }
    }
}

#[test]
fn a_size_alone_always_gives_a_board_but_a_tier_may_be_refused() {
    let meter = ProgressMeter::default();
    for kind in kinds() {
        for size in [Size::of(1, 1), Size::of(1, 9), Size::of(2, 2)] {
            let mut request = BoardRequest {
                size: Some(size),
                ..BoardRequest::default()
            };
            assert_eq!(request.generate(kind, &meter).unwrap().board.size(), size);
            request.tier = Some(Tier::Expert);
            let refusal = request.generate(kind, &meter).unwrap_err();
            assert!(refusal.to_string().starts_with("expert cannot be reached"));
        }
    }
}

#[test]
fn a_search_can_be_cancelled() {
    let meter = ProgressMeter::default();
    meter.cancel();
    let kind = kinds().next().unwrap();
    let result = BoardRequest::varied(kind, Tier::Expert, 1).generate(kind, &meter);
    assert_eq!(result.unwrap_err().to_string(), "the search was cancelled");
}

/// A way to play: its name, the first tier that defeats it, and whether it can make par on a board.
pub type Habit = (&'static str, Tier, fn(&Board) -> bool);

/// Holds that each habit is worth defeating, and is defeated. It prints how often each makes par.
pub fn check_habits(kind: Kind, habits: &[Habit]) {
    const SKETCHES: usize = 1000;
    let mut random = Random::new(1);
    let size = kind.usual_size(Tier::Medium);
    let sketches: Vec<_> = (0..SKETCHES)
        .map(|_| kind.sketch(size, Terms::Open, &mut random))
        .collect();
    let generate =
        |tier| BoardRequest::varied(kind, tier, 1).generate(kind, &ProgressMeter::default());
    let levels = Tier::ALL.map(|tier| generate(tier).unwrap());
    for &(name, tier, makes_par) in habits {
        let wins = sketches.iter().filter(|board| makes_par(board)).count();
        println!("{kind}: {name}: {}%", wins * 100 / SKETCHES);
        assert!(wins > SKETCHES / 10, "{name}");
        for level in &levels[tier as usize..] {
            assert!(!makes_par(&level.board), "{name} {level:?}");
        }
    }
}
