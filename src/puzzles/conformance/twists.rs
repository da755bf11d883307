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

fn generated(kind: Kind, tier: Tier) -> Twist {
    Twist::generate(kind, tier, 2, &ProgressMeter::default()).unwrap()
}

#[test]
fn each_tier_has_few_solutions_and_every_try_that_differs_by_a_cell_is_refuted() {
    for kind in kinds() {
        let mut sorts = Vec::new();
        for tier in Tier::ALL {
            let twist = generated(kind, tier);
            let solutions = twist.solutions();
            assert!(
                (1..=Twist::MOST_SOLUTIONS).contains(&solutions.len()),
                "{kind} {tier}"
            );
            assert!(
                solutions.concat().iter().all(|pos| pos.depth() >= 3),
                "{kind} {tier}"
            );
            assert!(twist.task().len() <= 78, "{}", twist.task());
            let sort = (twist.edits(), twist.level.board.size());
            assert!(!sorts.contains(&sort), "{kind} {tier}");
            sorts.push(sort);

            let kept = &solutions[0][1..];
            let cells = twist.level.board.positions();
            for other in cells.filter(|pos| twist.edit(*pos).is_ok() && !kept.contains(pos)) {
                let mut chosen = [kept, &[other]].concat();
                chosen.sort();
                let verdict = twist.judge(&chosen);
                assert_eq!(verdict.is_met, solutions.contains(&chosen));
                assert_eq!(verdict.refutation.segments().is_empty(), verdict.is_met);
                assert!(verdict.sentence.len() <= 78, "{}", verdict.sentence);
                assert_eq!(Ok(verdict.solved.board()[other]), twist.edit(other));
            }
        }
    }
}

#[test]
fn a_try_needs_the_right_number_of_different_cells_on_the_board() {
    for twist in kinds().map(|kind| generated(kind, Tier::Easy)) {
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
        let generate = || Twist::generate(kind, Tier::Easy, 1, &meter).map(|twist| twist.level);
        assert_eq!(generate().unwrap(), generate().unwrap());
        meter.cancel();
        assert_eq!(
            generate().unwrap_err().to_string(),
            "the search was cancelled"
        );
    }
}
