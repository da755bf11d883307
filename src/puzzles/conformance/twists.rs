//! The twists that each puzzle generates.

use crate::{
    engine::generate::{ProgressMeter, Tier, Twist},
    engine::puzzle::Kind,
    grid::Pos,
    puzzles::ALL,
};

fn kinds() -> impl Iterator<Item = Kind> {
    ALL.into_iter().filter(|kind| kind.twist_rules().is_some())
}

fn twists() -> Vec<Twist> {
    let mut twists = Vec::new();
    for kind in kinds() {
        for seed in 0..3 {
            twists.push(
                Twist::generate(kind, Tier::Medium, seed, &ProgressMeter::default()).unwrap(),
            );
        }
    }
    twists
}

/// Every choice of one or two cells, as the twist asks.
fn all_tries(twist: &Twist) -> Vec<Vec<Pos>> {
    let cells = twist.level.board.positions();
    let cells: Vec<_> = cells.filter(|&pos| twist.edit(pos).is_ok()).collect();
    let mut tries = Vec::new();
    for (index, &cell) in cells.iter().enumerate() {
        match twist.edits() {
            1 => tries.push(vec![cell]),
            _ => tries.extend(cells[..index].iter().map(|&earlier| vec![earlier, cell])),
        }
    }
    tries
}

#[test]
fn just_the_few_solutions_are_judged_right_and_every_other_try_is_refuted() {
    for twist in twists() {
        let solutions = twist.solutions();
        assert!((1..=3).contains(&solutions.len()), "{:?}", twist.level);
        assert!(twist.task().len() <= 78, "{}", twist.task());
        for chosen in all_tries(&twist) {
            let verdict = twist.judge(&chosen);
            assert_eq!(verdict.is_met, solutions.contains(&chosen));
            assert_eq!(verdict.refutation.segments().is_empty(), verdict.is_met);
            assert!(verdict.sentence.len() <= 78, "{}", verdict.sentence);
            for pos in chosen {
                assert_eq!(Ok(verdict.solved.board()[pos]), twist.edit(pos));
                assert!(!verdict.is_met || pos.depth() >= 3, "{:?}", twist.level);
            }
        }
    }
}

#[test]
fn a_try_needs_the_right_number_of_different_cells_on_the_board() {
    for twist in twists() {
        let solution = twist.solutions().remove(0);
        let outside = Pos::new(99, 99);
        assert_eq!(twist.edit(outside), Err("that cell is not on the board"));

        let mut short = solution.clone();
        short[0] = outside;
        let everything: Vec<_> = twist.level.board.positions().collect();
        for chosen in [vec![], short, everything] {
            let verdict = twist.judge(&chosen);
            assert!(!verdict.is_met);
            assert!(verdict.sentence.starts_with("Change exactly"));
        }
    }
}

#[test]
fn a_seed_gives_the_same_twist_unless_the_search_is_cancelled() {
    for kind in kinds() {
        let meter = ProgressMeter::default();
        let generate = || Twist::generate(kind, Tier::Medium, 1, &meter).map(|twist| twist.level);
        assert_eq!(generate().unwrap(), generate().unwrap());
        meter.cancel();
        assert_eq!(
            generate().unwrap_err().to_string(),
            "the search was cancelled"
        );
    }
}
