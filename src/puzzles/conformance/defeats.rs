//! Boards that are made to defeat tempting methods.

use super::kinds;
use crate::{
    engine::{
        generate::{BoardRequest, ProgressMeter, Tier},
        puzzle::{Kind, Level, SolvedLevel},
        teach::{Method, Soundness},
    },
    grid::Size,
};

fn tempting(kind: Kind) -> impl Iterator<Item = &'static Method> {
    let methods = kind.profile().methods.iter();
    methods.filter(|method| method.is_tempting())
}

fn defeating(kind: Kind, method: &'static Method, request: BoardRequest) -> SolvedLevel {
    let level = request.generate_defeating(kind, &[method], &ProgressMeter::default());
    let solved = SolvedLevel::new(level.unwrap());
    assert!(
        method.is_defeated_by(&solved),
        "{} {request:?}",
        method.name
    );
    solved
}

#[test]
fn a_board_for_a_tempting_method_defeats_it_and_meets_its_tier() {
    for kind in kinds() {
        for method in tempting(kind) {
            for seed in 0..4 {
                for tier in [Tier::Easy, Tier::Medium] {
                    let request = BoardRequest {
                        tier: Some(tier),
                        seed,
                        ..BoardRequest::default()
                    };
                    let solved = defeating(kind, method, request);
                    assert!(solved.tier() >= Some(tier), "{} {seed}", method.name);
                    if let Soundness::Tempting {
                        wrong_cell: Some(wrong_cell),
                        ..
                    } = method.soundness
                    {
                        assert!(wrong_cell(solved.board()).is_some());
                    }
                }
            }
        }
    }
}

#[test]
fn a_size_as_small_as_the_counterexample_has_such_a_board() {
    for kind in kinds() {
        for method in tempting(kind) {
            let size = method.counterexample().unwrap().size();
            let request = BoardRequest {
                size: Some(size),
                ..BoardRequest::default()
            };
            assert_eq!(defeating(kind, method, request).board().size(), size);
        }
    }
}

#[test]
fn a_lesson_defeats_both_tempting_methods_of_a_race() {
    for kind in kinds() {
        for one in tempting(kind) {
            for other in tempting(kind) {
                let solved = SolvedLevel::new(Level::for_lesson(kind, &[one, other]));
                assert!(one.is_defeated_by(&solved), "{} {}", one.name, other.name);
                assert!(other.is_defeated_by(&solved), "{} {}", one.name, other.name);
            }
        }
    }
}

#[test]
fn a_single_line_is_refused_since_no_method_goes_wrong_on_one() {
    for solved in super::levels(300) {
        let Size { rows, cols } = solved.board().size();
        if rows > 1 && cols > 1 {
            continue;
        }
        for method in tempting(solved.kind()) {
            assert!(!method.is_defeated_by(&solved));
            let request = BoardRequest {
                size: Some(solved.board().size()),
                ..BoardRequest::default()
            };
            let meter = ProgressMeter::default();
            let refusal = request.generate_defeating(solved.kind(), &[method], &meter);
            assert!(
                refusal
                    .unwrap_err()
                    .to_string()
                    .contains("nothing to choose")
            );
        }
    }
}

#[test]
fn a_goal_that_a_method_is_said_to_get_right_is_never_disputed() {
    for solved in super::levels(300) {
        for method in tempting(solved.kind()) {
            if method.why_always_right(solved.terms()).is_some() {
                let theirs = method.run(solved.board()).answer;
                assert_ne!(theirs.disputed_terms(solved.answer()), solved.terms());
            }
        }
    }
}
