//! Each method's answers, and its demo.

use std::sync::Arc;

use super::{BruteForce, final_score, kinds, levels, random_board};
use crate::{
    engine::{
        generate::Random,
        play::{History, Review},
        puzzle::{Answer, Kind, Level, SolvedLevel, Terms},
        scene::CellContents,
        teach::{Demo, Method, Quiz, Soundness, Structure},
    },
    format::write,
    grid::{Board, Cell, Dir, Pos, Size},
};

fn solve(kind: Kind, board: Board) -> Arc<SolvedLevel> {
    Arc::new(SolvedLevel::new(Level::new(kind, board)))
}

fn exact_methods(kind: Kind) -> impl Iterator<Item = &'static Method> {
    kind.profile()
        .methods
        .iter()
        .filter(|method| !method.is_tempting())
}

#[test]
fn every_exact_method_gives_the_answer_and_a_route_that_attains_it() {
    for solved in levels(300).filter(|solved| solved.level.terms == Terms::Open) {
        let best = BruteForce::new(&solved).best(solved.start());
        for method in exact_methods(solved.kind()) {
            let finding = method.run(solved.board());
            assert_eq!(
                finding.answer,
                solved.answer(),
                "{} {:?}",
                method.name,
                solved.level
            );
            let (Answer::Number(number), Some(points)) =
                (finding.answer, solved.kind().points(best))
            else {
                continue;
            };
            assert_eq!(number, points, "{} {:?}", method.name, solved.level);
            // Against a rival, a method may find the score without finding a game.
            if !finding.route.is_empty() || solved.kind().profile().rival.is_none() {
                let history = History::replay(&solved, &Dir::spell(&finding.route)).unwrap();
                assert_eq!(final_score(&solved, history.now()), Some(best));
            }
        }
    }
}

#[test]
fn the_fast_solver_agrees_with_the_default_method() {
    let mut random = Random::new(3);
    for kind in kinds() {
        let Some(mut solver) = kind.fast_solver() else {
            continue;
        };
        for longest_side in [3, 9, 20, 70, 140].repeat(100) {
            let board = random_board(kind, longest_side, &mut random);
            let input = write::contest([&board].into_iter(), kind.profile().alphabet);
            solver.start(board.size());
            for row in input.lines().skip(2) {
                solver.row(row.as_bytes()).unwrap();
            }
            assert_eq!(solver.answer(), kind.answer(&board), "{kind} {board:?}");
        }
    }
}

#[test]
fn every_tempting_method_fails_on_its_counterexample_and_the_coach_knows_its_route() {
    for kind in kinds() {
        for method in kind.profile().methods {
            let Some(board) = method.counterexample() else {
                continue;
            };
            let solved = solve(kind, board);
            assert!(method.is_defeated_by(&solved), "{kind} {}", method.name);

            if let Soundness::Tempting { .. } = method.soundness {
                let route = method.run(solved.board()).route;
                let history = History::replay(&solved, &Dir::spell(&route)).unwrap();
                let review = Review::of(&solved, history.run(), |_| true);
                assert!(review.temptation.is_some(), "{kind} {}", method.name);
            }

            let demo = Demo::new(solved, method);
            assert!(
                demo.frame(demo.last)
                    .step
                    .sentence
                    .contains("Its first mistake")
            );
        }
    }
}

#[test]
fn a_tempting_table_has_a_wrong_cell_exactly_when_its_answer_is_wrong() {
    for solved in levels(300) {
        for method in solved.kind().profile().methods {
            if let Soundness::TemptingTable { .. }
            | Soundness::Tempting {
                wrong_cell: Some(_),
                ..
            } = method.soundness
            {
                let has_wrong_cell = method.wrong_cell(solved.board()).is_some();
                assert_eq!(has_wrong_cell, method.is_defeated_by(&solved));
            }
        }
    }
}

#[test]
fn the_table_settles_every_cell_once_and_holds_the_answer_in_a_corner() {
    for solved in levels(100) {
        let Some(table) = &solved.kind().default_method().table else {
            continue;
        };
        let board = solved.board();
        let values = table.values(board);
        assert!([values[Pos::START], values[board.last()]].contains(&solved.answer()));
        let mut order = (table.order)(board);
        order.sort();
        assert!(order.into_iter().eq(board.positions()));
    }
}

/// All that a frame of a demo shows.
#[derive(PartialEq)]
struct Shown {
    cells: Vec<CellContents>,
    words: String,
    structure: Option<Structure>,
    quiz: Option<Quiz>,
    answer: Option<Answer>,
}

fn shown(demo: &Demo, index: usize) -> Shown {
    let frame = demo.frame(index);
    let scene = frame.scene(&demo.solved);
    let step = &frame.step;
    assert!(!step.sentence.is_empty());
    Shown {
        cells: scene.size().positions().map(|pos| scene.at(pos)).collect(),
        words: format!("{} {:?} {:?}", step.sentence, step.counters, step.listings),
        structure: step.structure.clone(),
        quiz: step.quiz.clone(),
        answer: frame.answer,
    }
}

#[test]
fn stepping_to_any_point_and_back_restores_the_same_state() {
    for kind in kinds() {
        let solved = solve(kind, Board::literal(kind.profile().example));
        for method in kind.profile().methods {
            let name = method.name;
            let demo = Demo::new(solved.clone(), method);
            let frames: Vec<_> = (0..=demo.last).map(|index| shown(&demo, index)).collect();
            for index in (0..=demo.last).rev() {
                assert!(shown(&demo, index) == frames[index], "{name} at {index}");
            }
            for pair in frames.windows(2) {
                assert!(
                    pair[0] != pair[1],
                    "{name} has a step that shows nothing new"
                );
            }
            let has_quiz = frames.iter().any(|frame| frame.quiz.is_some());
            assert_eq!(has_quiz, method.narrated.is_some(), "the quiz of {name}");
            assert_eq!(
                frames[demo.last].answer,
                Some(method.run(solved.board()).answer)
            );
        }
    }
}

#[test]
fn exponential_methods_refuse_a_large_board_but_still_demonstrate_on_it() {
    for kind in kinds() {
        for method in kind.profile().methods {
            let Soundness::Exponential { .. } = method.soundness else {
                continue;
            };
            let solved = solve(kind, Board::filled(Size::of(60, 60), Cell(0)));
            let refusal = method.solve(&solved.level).err().unwrap();
            assert!(refusal.contains("about 2.4e34 routes"), "{refusal}");
            let demo = Demo::new(solved.clone(), method);
            assert!(demo.is_cut_short());
            assert_eq!(demo.frame(demo.last).answer, Some(solved.answer()));
        }
    }
}

/// Figures make way for values, so a table that came and went would make the board flicker.
#[test]
fn a_demo_has_a_table_in_every_step_or_in_none() {
    let mut flickering = Vec::new();
    for kind in kinds() {
        let solved = solve(kind, Board::literal(kind.profile().example));
        for method in kind.profile().methods {
            let demo = Demo::new(solved.clone(), method);
            let has_table = |index| demo.frame(index).step.values.is_some();
            let odd = (0..demo.last).find(|&index| has_table(index) != has_table(demo.last));
            flickering.extend(odd.map(|index| format!("{kind} {} at {index}", method.name)));
        }
    }
    assert!(flickering.is_empty(), "{flickering:?}");
}

/// A class is asked whether a method works, so the demo must not tell before its end.
#[test]
fn nothing_before_the_last_frame_gives_a_verdict() {
    let tells = |text: &str| {
        let text = text.to_lowercase();
        let verdicts = ["wrong", "tempting", "mistake", "fails", "is right"];
        verdicts.iter().any(|word| text.contains(word))
    };
    for kind in kinds() {
        for method in kind.profile().methods {
            let solved = Arc::new(SolvedLevel::new(Level::for_lesson(kind, &[method])));
            let demo = Demo::new(solved, method);
            assert!(!tells(method.idea()), "{}", method.name);
            assert!(!tells(&method.pseudocode.join(" ")), "{}", method.name);
            for index in 0..demo.last {
                let step = demo.frame(index).step;
                let shown = format!(
                    "{} {} {:?}",
                    demo.phase(index),
                    step.sentence,
                    step.counters
                );
                assert!(!tells(&shown), "{shown}");
            }
            let verdict = demo.frame(demo.last).step.sentence;
            assert_eq!(verdict.starts_with("Wrong:"), method.is_tempting());
            assert_eq!(
                method.reason().starts_with("Why it is wrong"),
                method.is_tempting()
            );
        }
    }
}

#[test]
fn a_method_with_only_a_name_and_an_algorithm_has_a_demo_of_its_result() {
    for kind in kinds() {
        let bare = Box::leak(Box::new(Method::new("bare", kind.default_method().silent)));
        let solved = solve(kind, Board::literal(kind.profile().example));
        let demo = Demo::new(solved.clone(), bare);
        let frames: Vec<_> = (0..=demo.last).map(|index| shown(&demo, index)).collect();
        assert!(frames.iter().all(|frame| !frame.words.contains("Work")));
        assert_eq!(frames[demo.last].answer, Some(solved.answer()));
    }
}

#[test]
fn no_method_runs_out_of_stack_on_a_long_board() {
    for kind in kinds() {
        let board = Board::filled(Size::of(1, 100_000), Cell(0));
        let answer = kind.answer(&board);
        for method in exact_methods(kind) {
            assert_eq!(method.run(&board).answer, answer, "{}", method.name);
        }
    }
}

#[test]
fn a_call_that_the_memo_answers_was_worked_out_before_and_makes_no_calls() {
    for kind in kinds() {
        let Some(memo) = kind.method("memo") else {
            continue;
        };
        let demo = Demo::new(solve(kind, Board::literal(kind.profile().example)), memo);
        let mut remembered = 0;
        for index in 1..demo.last {
            let step = demo.frame(index).step;
            if !step.sentence.contains("the memo answers") {
                continue;
            }
            remembered += 1;
            let known = demo.frame(index - 1).step.value(step.at.unwrap()).unwrap();
            assert!(step.sentence.ends_with(&format!(": {}.", known.text)));
            let Some(Structure::CallTree(root, _)) = &step.structure else {
                panic!("{kind} shows no tree");
            };
            let open_calls = std::iter::successors(Some(root), |call| call.open_child());
            let current = open_calls.last().unwrap();
            assert!(current.is_repeat && current.children.is_empty());
        }
        assert!(remembered > 0, "{kind}");
    }
}
