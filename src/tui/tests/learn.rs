//! The tutorials from their first step to their last, and the advice that leads to them.

use std::fs;

use super::*;
use crate::{
    engine::{
        play::PencilMark,
        puzzle::{Kind, Side, SolvedLevel},
        teach::tutor::Expected,
    },
    judge::{Language, Problem, Style},
    puzzles,
    store::tutorial::{StepTask, TutorialStep},
};

fn kind(name: &str) -> Kind {
    puzzles::named(name).unwrap()
}

fn step(kind: Kind, task: StepTask) -> TutorialStep {
    let mut steps = TutorialStep::all(kind);
    steps.find(|step| step.text().task == task).unwrap()
}

fn at_step(name: &str, task: StepTask) -> Player {
    let mut player = Player::new(Launch::Learn(None));
    let title = &step(kind(name), task).text().title;
    player.click(kind(name).profile().title).click(title);
    player.press("Enter");
    player
}

/// Picks the option with each label in turn, and runs the method.
fn assemble(player: &mut Player, labels: &[&str]) {
    for label in labels {
        player.click(label).press("Enter");
    }
}

/// Answers with the arrows alone.
fn work_by_hand(player: &mut Player, step: TutorialStep) {
    let tutor = step.kind.tutor().unwrap();
    let questions = match step.text().task {
        StepTask::Run => tutor.run_method(&step.level()),
        _ => tutor.fill_table(&step.level()),
    };
    for question in &questions {
        let presses = match &question.expected {
            Expected::Mark { right, .. } => match *right {
                PencilMark::Number(number) => "↑".repeat(number as usize + 1),
                PencilMark::Yes => "→".into(),
                PencilMark::No => "→→".into(),
            },
            Expected::Choice(choices) => {
                let right = choices.iter().position(|it| it.objection.is_none());
                "↓".repeat(right.unwrap() + 1)
            }
        };
        player.press(&presses).press("Enter").misses("✗");
    }
    let count = questions.len();
    player.sees("Done!").sees(&format!("{count} of {count}"));
}

fn save(player: &mut Player, name: &str, text: &str) {
    fs::write(player.folder().join(name), text).unwrap();
    player.wait(1);
}

/// Follows the tips, which works against any replies.
fn play_step(player: &mut Player, step: TutorialStep) {
    player.sees(&step.place());
    while player.wait(5).has(&step.place()) {
        player.press("Tip Tip Tip");
        let advised = Dir::ALL
            .iter()
            .find(|dir| player.has(&format!("Go {dir}:")));
        player.send(Input::Key(Key::Arrow(*advised.unwrap())));
    }
    player.press("Enter");
}

/// The player's moves in a perfect game.
fn best_moves(step: TutorialStep) -> Vec<Dir> {
    let solved = SolvedLevel::new(step.level());
    let run = solved.best_run(solved.start());
    let turns = run.filter(|&state| solved.mover(state) == Side::Hero);
    turns
        .filter_map(|state| Some(solved.best_move(state)?.dir))
        .collect()
}

fn go_through(name: &str, method: &[&str]) {
    let kind = kind(name);
    let mut player = Player::new(Launch::Learn(Some(kind)));
    player.sees("From a board to a program").press("Enter");
    for step in TutorialStep::all(kind).take(2) {
        play_step(&mut player, step);
    }
    player.sees("step 3 of 8").press("Enter → Enter").wait(9);
    player.sees("The rule fails").press("Enter");
    work_by_hand(&mut player, step(kind, StepTask::Table));
    player.press("Enter");
    assemble(&mut player, method);
    player.sees("It works!").press("Enter");
    work_by_hand(&mut player, step(kind, StepTask::Run));

    // Rust is the one language that is sure to be installed.
    player.press("Enter").click("Rust").press("Enter Enter");
    player.sees("Wrong answer").sees("write the function");
    let rust = Language::with_extension("rs").unwrap();
    let model = Problem::of(kind).unwrap().solution(rust, Style::Function);
    save(&mut player, &format!("{name}.rs"), &model.unwrap());
    let offer = format!(
        "Next exercise: {}",
        puzzles::sequel_of(kind).unwrap().profile().title
    );
    player.sees("Passed").sees(&offer);
    player.press("Enter").sees("impl Solution");
    player
        .press("Enter Enter")
        .sees("These judges have the problem");
    player.press("Enter").sees("8 of 8 steps done");
    player.press("Enter").sees(&offer);
    player.press("Enter").sees("Try your old method");
    player
        .press("Esc")
        .sees("Feel it")
        .misses("next")
        .misses("skipped");
    // Looking at a step again takes nothing back.
    player
        .press("Enter Enter Esc")
        .sees("Feel it")
        .misses("next");
}

#[test]
fn harrys_tutorial_leads_to_passed() {
    let method = [
        "the strength that",
        "from the Stone back to",
        "the smaller",
        "never below 1",
        "with both off, 1",
    ];
    go_through("harry", &method);
}

#[test]
fn the_mazes_tutorial_leads_to_passed() {
    let method = [
        "all four",
        "a deque:",
        "· at the front",
        "· at the back",
        "no, its first",
    ];
    go_through("maze", &method);
}

#[test]
fn the_duels_tutorial_leads_to_passed() {
    let method = [
        "a yes or a no",
        "the farthest from",
        "one good cell",
        "both must",
        "says, or a draw",
    ];
    go_through("duel", &method);
}

#[test]
fn a_sequels_exercise_breaks_the_old_method_and_leads_to_a_starter() {
    for kind in puzzles::FIRST_THREE
        .into_iter()
        .filter_map(puzzles::sequel_of)
    {
        let mut player = Player::new(Launch::Learn(Some(kind)));
        player.sees("One rule changes").press("Enter");
        for step in TutorialStep::all(kind).take(2) {
            for dir in best_moves(step) {
                player.send(Input::Key(Key::Arrow(dir)));
                player.wait(5);
            }
            player.sees("Optimal!").press("Enter");
        }
        player.sees("step 3 of 6").press("Enter → Enter").wait(9);
        player.sees("The rule fails").press("Enter");
        let problem = Problem::of(kind).unwrap();
        player.sees(&problem.title).sees("R and C are from");
        player.press("Enter").sees("You start from this file");
        player.sees(&format!("def {}", problem.signature.name));
    }
}

#[test]
fn a_prediction_of_a_lead_can_be_negative() {
    let mut player = at_step("coins", StepTask::Idea);
    player.press("Enter - 1 2").sees("-12");
    player.press("←").sees("-13");
    player.press("-").sees("13").misses("-13");
}

#[test]
fn any_step_can_be_skipped_and_the_tutorial_resumes_where_it_stopped() {
    let mut player = Player::new(Launch::Learn(Some(kind("duel"))));
    player
        .press("Enter NextLevel NextLevel Tab")
        .sees("step 4 of 8");
    player
        .press("Esc")
        .sees("One question first next")
        .sees("Try to lose skipped");
    player
        .press("Esc")
        .click("Duel: go on learning, step 4 of 8");
    player.sees("has landed on (3,3)");
    player
        .press("Tab Tab Tab Tab Tab")
        .sees("0 of 8 steps done");
}

#[test]
fn an_idea_that_is_right_but_slow_leads_back_to_the_others() {
    let mut player = at_step("harry", StepTask::Idea);
    player
        .click("Try every route")
        .press("Enter")
        .sees("Type a number first");
    player.press("3 Enter").misses("predicted").press("Enter");
    player.sees("You predicted 3").sees("The rule gives 2");
    player.press("Enter").sees("▶ Always step onto");
}

#[test]
fn a_wrong_assembly_gets_a_board_to_play_and_can_be_mended() {
    let mut player = at_step("harry", StepTask::Build);
    player.press("Enter").sees("Choose an answer");
    let method = [
        "the strength that",
        "from the Stone back to",
        "the smaller",
        "never below 1",
        "always 1",
    ];
    assemble(&mut player, &method);
    player
        .sees("Your table answers 1")
        .sees("The right table answers 2");
    player.sees("first wrong cell is (1,1). It read 2 from (1,2) and 1 from off the board");
    player.misses("walk off").press("Tip").sees("walk off");
    player
        .press("PlayBoard →")
        .wait(5)
        .sees("Best 2")
        .press("Enter");
    player.sees("defeats your method").press("Esc Enter");
    player.sees("off the board: 1").click("Edge");
    assemble(&mut player, &["with both off, 1"]);
    player.sees("It works!");
}

#[test]
fn a_wrong_entry_is_explained_from_the_learners_own_numbers() {
    let mut player = at_step("harry", StepTask::Run);
    player.press("1 Enter").sees("leaves 0,");
    player
        .press("2 Enter 6 Enter")
        .sees("too little")
        .sees("2 for (3,3)");
    player.press("9 Enter").sees("more than");
    player.press("Tip Enter").sees("2 of 9 done").misses("max(");
}

#[test]
fn a_file_is_never_overwritten_and_is_judged_at_each_save() {
    let mut player = at_step("harry", StepTask::Write);
    save(&mut player, "harry.rs", "fn calculate_minimum_hp(");
    player.click("Rust").press("Enter").answers("harry.txt");
    player
        .sees("ends in .rs")
        .press("Enter")
        .answers("no/such/harry.rs");
    player.sees("Cannot make").press("Enter Enter");
    player.sees("Does not compile");
    let file = player.folder().join("harry.rs");
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        "fn calculate_minimum_hp("
    );

    let always_one = "impl Solution { pub fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 { 1 } }";
    save(&mut player, "harry.rs", always_one);
    player.sees("Your answer 1").sees("Right answer 2");
    player.press("Enter").sees("The board that defeats it");
    fs::remove_file(file).unwrap();
    player.press("Esc").wait(1).sees("Cannot read your file");
    player.press("Restart").sees("You start from this file");
}

#[test]
fn an_exercise_keeps_its_place_until_it_is_done() {
    let mut player = at_step("maze", StepTask::Run);
    player.press("Tip Enter Tip Enter").sees("2 of ");
    player.press("Esc Enter").sees("2 of ");
    while !player.has("Done!") {
        player.press("Tip Enter");
    }
    player.sees("0 of ").press("Esc").click("Be the computer");
    player
        .press("Enter")
        .sees("Keep it in order")
        .misses("2 of ");
}

#[test]
fn a_wrong_program_keeps_its_board_and_is_shown_its_first_wrong_cell() {
    let program = |print: &str, slip: &str| {
        format!(
            "fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {{
                let mut table = vec![vec![9999; d[0].len() + 1]; d.len() + 1];
                table[d.len()][d[0].len() - 1] = 1;
                for r in (0..d.len()).rev() {{ for c in (0..d[0].len()).rev() {{
                    table[r][c] = (table[r + 1][c].min(table[r][c + 1]) - d[r][c]).max(0);
                }} }}
                {print}
                {slip} table[0][0].max(1)
            }}"
        )
    };
    let mut player = at_step("harry", StepTask::Write);
    save(&mut player, "harry.rs", &program("", ""));
    player.click("Rust").press("Enter Enter");
    let print = &Language::named("rust").unwrap().print_table;
    player
        .sees("Correct table")
        .sees(print)
        .misses("Your table");
    player.sees("stands for your own variable");
    let board = ["On [[-1],[1]]", "On [[-1,1]]"]
        .into_iter()
        .find(|it| player.has(it));

    // Now it is wrong on a single cell too, but that is not the board that it was last shown.
    save(&mut player, "harry.rs", &program(print, "9 +"));
    player
        .sees(board.unwrap())
        .sees("Your table")
        .sees("[0]")
        .sees("first differs");
}

#[test]
fn the_menu_leads_to_the_idea_that_catches_the_player_until_it_is_studied() {
    let mut player = Player::playing("0 1 -6\n-1 -5 9\n2 -2 0");
    player
        .press("→↓→↓ Esc")
        .sees("Harry: watch the wrong idea that caught you 1 time");
    player
        .click("Statistics")
        .click("Harry")
        .sees("What to do next");
    player.press("Enter").sees("Harry · greedy");
    player.press("Esc Esc").misses("caught you");
}
