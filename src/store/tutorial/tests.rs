//! The tutorials' data, and each puzzle's tutor, held against the rules.

use std::{fs, iter};

use super::*;
use crate::{
    engine::{
        generate::Random,
        play::PencilMark,
        puzzle::{Move, Side, State},
        teach::tutor::{AssemblyVerdict, Expected, Picks, Question},
    },
    grid::{Board, Cell, Pos, Size},
};

fn steps() -> impl Iterator<Item = TutorialStep> {
    puzzles::ALL.into_iter().flat_map(TutorialStep::all)
}

fn kit_of(kind: Kind) -> &'static Kit {
    Tutorial::of(kind).unwrap().kit.as_ref().unwrap()
}

fn picks(words: &str) -> Picks {
    let pairs = words.split(' ').filter_map(|pair| pair.split_once('='));
    pairs
        .map(|(part, option)| (part.into(), option.into()))
        .collect()
}

/// With larger numbers and other shapes than the search for a counterexample uses.
fn random_board(kind: Kind, random: &mut Random) -> Board {
    let size = Size::of(1 + random.below(9), 1 + random.below(9));
    let cells = kind.tutor().unwrap().plain_cells();
    Board::from_fn(size, |_| match kind.profile().alphabet.symbols() {
        None => Cell(random.within(-20..=20)),
        _ if random.percent(40) => cells[0],
        _ => random.pick(cells),
    })
}

/// `include_dir` does not notice changed files by itself.
#[test]
fn the_tutorials_are_what_the_folder_holds() {
    for kind in Tutorial::puzzles() {
        let on_disk = fs::read_to_string(format!("assets/learn/{kind}.toml")).unwrap();
        let embedded = FILES.get_file(format!("{kind}.toml")).unwrap();
        assert_eq!(embedded.contents_utf8(), Some(on_disk.as_str()));
        let ids: BTreeSet<_> = TutorialStep::all(kind).map(|it| &it.text().id).collect();
        assert_eq!(ids.len(), TutorialStep::all(kind).count());
    }
}

#[test]
fn a_board_to_play_can_be_won() {
    for step in steps().filter(|step| step.text().task == StepTask::Play) {
        assert!(!SolvedLevel::new(step.level()).is_hopeless(), "{step:?}");
    }
}

#[test]
fn each_tempting_idea_fails_on_its_steps_board() {
    for step in steps().filter(|step| step.text().task == StepTask::Idea) {
        let solved = SolvedLevel::new(step.level());
        for (index, idea) in step.text().ideas.iter().enumerate() {
            let method = idea.method.as_ref().and_then(|name| step.kind.method(name));
            let is_tempting = method.is_none_or(|method| method.is_tempting());
            let is_wrong = idea.finding(&solved.level).unwrap().answer != solved.answer();
            assert_eq!(is_wrong, is_tempting, "{}", idea.label);
            assert!(is_wrong || index > 0, "{}", idea.label);
        }
    }
}

#[test]
fn a_step_that_needs_a_kit_or_a_tutor_has_one() {
    for step in steps() {
        match step.text().task {
            StepTask::Build => assert!(step.tutorial().kit.is_some(), "{step:?}"),
            StepTask::Table | StepTask::Run => assert!(step.kind.tutor().is_some(), "{step:?}"),
            _ => {}
        }
    }
}

#[test]
fn the_game_that_stands_for_the_duels_method_takes_the_first_move_that_wins() {
    let mut steps = TutorialStep::all(puzzles::named("coins").unwrap());
    let step = steps
        .find(|step| step.text().task == StepTask::Idea)
        .unwrap();
    let solved = SolvedLevel::new(step.level());
    let still_wins = |step: &Move| solved.kind().points(solved.forecast(step.after)) > Some(0);
    let next = |&state: &State| {
        let chosen = match solved.mover(state) {
            Side::Hero => solved.moves(state).find(still_wins),
            Side::Rival => solved.best_move(state),
        };
        Some(chosen?.after)
    };
    let game = iter::successors(Some(solved.start()), next);
    let finding = step.text().ideas[0].finding(&solved.level).unwrap();
    assert!(game.map(|state| state.at).eq(finding.route));
}

/// Judges every combination, checks each verdict without the search, and gives the right ones.
fn right_assemblies(name: &str) -> Vec<Picks> {
    let kind = puzzles::named(name).unwrap();
    let kit = kit_of(kind);
    let mut right = Vec::new();
    for picks in kit.combinations() {
        for line in kit.pseudocode(&picks) {
            assert!(!line.text.contains(['_', '{']), "{}", line.text);
        }
        let assembly = kind.tutor().unwrap().assemble(&picks).unwrap();
        let Some(defeat) = kit.defeat(kind, &picks) else {
            let mut random = Random::new(7);
            for _ in 0..300 {
                let board = random_board(kind, &mut random);
                assert_eq!(assembly.answer(&board), kind.answer(&board), "{picks:?}");
                assert!(assembly.compare(&board).fault.is_none(), "{picks:?}");
            }
            assert!(kit.reason(&picks).contains("O("), "{picks:?}");
            right.push(picks);
            continue;
        };
        let board = &defeat.level.board;
        assert_eq!(
            defeat.expected,
            SolvedLevel::new(defeat.level.clone()).answer()
        );
        assert_ne!(defeat.given, defeat.expected);
        assert!(board.size().cells() <= 15, "{picks:?} needs {board:?}");
        let tables = defeat.tables;
        let fault = tables
            .fault
            .expect("a wrong answer comes from a wrong cell");
        // A sum is held against the start that it stands for, so it may look like the right value.
        let is_sum = picks.get("holds").is_some_and(|it| it == "sum");
        assert!(is_sum || tables.own[fault.cell] != tables.right[fault.cell]);
        let value = tables.own[fault.cell];
        if let Answer::Number(number) = value {
            assert!(fault.why.contains(&number.to_string()), "{}", fault.why);
        }
    }
    right
}

#[test]
fn harry_is_solved_by_needs_and_also_by_lowest_points() {
    let expected = [
        "holds=sum direction=backwards combine=larger limit=at-most-zero edge=wall-or-zero",
        "holds=need direction=backwards combine=smaller limit=at-least-one edge=wall-or-one",
    ];
    assert_eq!(right_assemblies("harry"), expected.map(picks));
}

#[test]
fn a_maze_is_solved_by_taking_the_cheapest_cell_or_by_improving_costs() {
    let kind = puzzles::named("maze").unwrap();
    let has = |all: &Picks, some| {
        picks(some)
            .iter()
            .all(|(part, it)| all.get(part) == Some(it))
    };
    let takes_cheapest =
        |it: &Picks| has(it, "container=heap") || has(it, "white=front black=back");
    let mut expected = kit_of(kind).combinations();
    expected.retain(|it| has(it, "moves=all-four"));
    expected.retain(|it| takes_cheapest(it) || has(it, "improve=when-cheaper"));
    assert_eq!(right_assemblies("maze"), expected);
    for picks in expected {
        let waste = kind.tutor().unwrap().assemble(&picks).unwrap().waste();
        assert_eq!(waste.is_none(), takes_cheapest(&picks), "{picks:?}");
        let reason = kit_of(kind).reason(&picks);
        assert_eq!(
            reason.contains("O(n²)"),
            !takes_cheapest(&picks),
            "{picks:?}"
        );
        assert_eq!(
            reason.contains("might not be"),
            has(&picks, "improve=never"),
            "{picks:?}"
        );
    }
}

#[test]
fn a_duel_is_solved_in_any_order_that_fills_the_cells_ahead_first() {
    let orders = [
        "rows-up-leftwards",
        "columns-left-upwards",
        "farthest-first",
    ];
    let expected = orders.map(|order| {
        picks(&format!(
            "holds=three-answers order={order} alice=either bob=both last=letter-or-draw"
        ))
    });
    assert_eq!(right_assemblies("duel"), expected);
}

#[test]
fn the_largest_sum_is_blamed_where_it_hides_a_dip() {
    let harry = puzzles::named("harry").unwrap();
    let sums = picks("holds=sum direction=forwards combine=larger limit=none edge=wall-or-zero");
    let assembly = harry.tutor().unwrap().assemble(&sums).unwrap();
    let tables = assembly.compare(&Board::literal(&[&[0, -3, 5, 0]]));
    assert_eq!(tables.fault.unwrap().cell, Pos::new(0, 2));
}

#[test]
fn the_tip_is_about_the_first_part_that_is_wrong() {
    let harry =
        "holds=need direction=backwards combine=smaller limit=at-least-one edge=wall-or-one";
    let maze = "moves=all-four container=deque white=front black=back improve=never";
    let duel = "holds=three-answers order=farthest-first alice=either bob=both last=letter-or-draw";
    for (name, right, slip) in [
        ("harry", harry, "edge=one"),
        ("harry", harry, "direction=forwards"),
        ("harry", harry, "limit=none"),
        ("maze", maze, "moves=all-but-up"),
        ("maze", maze, "white=back"),
        ("maze", maze, "white=back black=front"),
        (
            "harry",
            harry,
            "holds=sum direction=forwards combine=larger limit=none edge=wall-or-zero",
        ),
        ("duel", duel, "bob=either"),
        ("duel", duel, "holds=one-value"),
    ] {
        let kind = puzzles::named(name).unwrap();
        let wrong = picks(&format!("{right} {slip}"));
        let Some(AssemblyVerdict::Wrong(defeat)) = kit_of(kind).judge(kind, &wrong) else {
            panic!("{slip} is accepted");
        };
        assert!(slip.starts_with(&defeat.suspect.unwrap().id), "{slip}");
    }
}

/// Whether a question takes the true value of its cell, and has words against its neighbours.
fn check_question(question: &Question, truth: impl Fn(Pos) -> PencilMark) {
    for (&cell, &mark) in &question.table {
        assert_eq!(mark, truth(cell));
    }
    match &question.expected {
        Expected::Choice(choices) => {
            let right = choices.iter().filter(|it| it.objection.is_none());
            assert_eq!(right.count(), 1);
        }
        Expected::Mark { right, objection } => {
            assert_eq!(*right, truth(question.cell.unwrap()));
            if let PencilMark::Number(number) = *right {
                let too_low = objection(PencilMark::Number(number - 1));
                let too_high = objection(PencilMark::Number(number + 1));
                assert!(!too_low.contains("more than") && !too_low.contains("is a cheaper"));
                assert!(!too_high.contains("too little") && !too_high.contains("fall"));
                objection(PencilMark::Number(i64::MAX));
                objection(PencilMark::Number(i64::MIN));
            }
        }
    }
}

#[test]
fn exercises_ask_for_the_true_table_on_any_board() {
    let mut random = Random::new(3);
    for kind in puzzles::ALL
        .into_iter()
        .filter(|kind| kind.tutor().is_some())
    {
        for _ in 0..40 {
            let goal = random.pick(&Goal::ALL);
            let level = Level::new(kind, random_board(kind, &mut random)).on(goal.terms());
            let values = kind.default_method().table.unwrap().values(&level.board);
            let truth = |cell| match values[cell] {
                Answer::Number(number) => PencilMark::Number(number),
                Answer::Forces(forces) => forces[goal as usize].into(),
            };
            let tutor = kind.tutor().unwrap();
            // Harry's first table goes forwards, and has a test of its own.
            let filling = match kind.name() {
                "harry" => tutor.run_method(&level),
                _ => tutor.fill_table(&level),
            };
            assert_eq!(filling.len(), level.board.size().cells());
            for question in filling.iter().chain(&tutor.run_method(&level)) {
                check_question(question, truth);
            }
        }
    }
}

#[test]
fn harrys_first_table_goes_forwards_and_holds_the_answer_up_to_each_cell() {
    let harry = puzzles::named("harry").unwrap();
    let mut random = Random::new(3);
    for _ in 0..40 {
        let board = random_board(harry, &mut random);
        let truth = |cell: Pos| match harry
            .answer(&Board::from_fn(Size::of(1, cell.col + 1), |pos| board[pos]))
        {
            Answer::Number(number) => PencilMark::Number(number),
            Answer::Forces(_) => unreachable!(),
        };
        let questions = harry
            .tutor()
            .unwrap()
            .fill_table(&Level::new(harry, board.clone()));
        assert_eq!(questions.len(), board.size().cols);
        assert_eq!(questions[0].cell, Some(Pos::START));
        for question in &questions {
            check_question(question, truth);
        }
    }
}

#[test]
fn the_maze_keeps_its_deque_a_secret_and_asks_only_a_few_questions_about_it() {
    let maze = puzzles::named("maze").unwrap();
    for step in TutorialStep::all(maze) {
        let text = step.text();
        assert!(!format!("{} {}", text.title, text.summary()).contains("deque"));
        assert_eq!(step.level().board[Pos::START], Cell(0), "{step:?}");
        if text.task == StepTask::Run {
            let questions = maze.tutor().unwrap().run_method(&step.level());
            assert!((6..=8).contains(&questions.len()), "{}", questions.len());
        }
    }
}
