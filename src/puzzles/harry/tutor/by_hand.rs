//! Filling in Harry's table by hand. A wrong number is played out, so that no formula is needed.

use crate::{
    engine::{
        play::{PencilMark, PencilMarks},
        puzzle::Strength,
        teach::tutor::Question,
    },
    format::words::list,
    grid::{Board, Dir, Pos},
    puzzles::harry::methods,
};

/// All that a cell's need depends on.
struct Surroundings {
    number: i64,
    /// Empty for the Stone.
    ahead: Vec<NextCell>,
}

struct NextCell {
    cell: Pos,
    need: Strength,
}

/// Asks along the top row for the least start that gets Harry through each cell.
///
/// Forwards is the way that everyone tries first. The learner finds out in the next step, by
/// assembling it, that one number for each cell is then not enough.
pub fn forwards(board: &Board) -> Vec<Question> {
    let mut filled = PencilMarks::new();
    let mut questions = Vec::new();
    // Each cell so far, with the sum of the numbers up to it.
    let mut sums: Vec<(Pos, i64)> = Vec::new();
    for col in 0..board.size().cols {
        let cell = Pos::new(0, col);
        let sum_before = sums.last().map_or(0, |&(_, sum)| sum);
        sums.push((cell, sum_before + board[cell].value()));
        let lowest = sums.iter().map(|&(_, sum)| sum).fold(0, i64::min);
        let need = 1 - lowest;

        let text =
            format!("What is the least starting strength that gets Harry through {cell} alive?");
        let walk = sums.clone();
        let objection = move |guess| walk_with(guess, &walk);
        questions.push(Question::number(text, cell, &filled, need, objection));
        filled.insert(cell, PencilMark::Number(need));
    }
    questions
}

/// What comes of a wrong starting strength. `sums` has each cell with the sum of the numbers up to it.
fn walk_with(start: Strength, sums: &[(Pos, i64)]) -> String {
    if start < 1 {
        return format!("With {start} he has fallen before he sets out. He falls at 0.");
    }
    let mut lowest = start;
    for &(cell, sum) in sums {
        let strength = start.saturating_add(sum);
        if strength < 1 {
            return format!("With {start}, he is down to {strength} at {cell}, and he falls.");
        }
        lowest = lowest.min(strength);
    }
    format!(
        "With {start}, he never has less than {lowest}. That is more than he needs: 1 is alive."
    )
}

/// Asks for the strength that Harry needs on entering each cell, from the Stone back.
pub fn backwards(board: &Board) -> Vec<Question> {
    let need = methods::needs(board);
    let mut filled = PencilMarks::new();
    let mut questions = Vec::new();
    for cell in board.positions().rev() {
        let next_cell = |cell| NextCell {
            cell,
            need: need[cell],
        };
        let surroundings = Surroundings {
            number: board[cell].value(),
            ahead: board
                .neighbours(cell, Dir::FORWARD)
                .map(next_cell)
                .collect(),
        };
        let text = format!(
            "Harry is about to step onto {cell}. What is the least strength with which he can \
             reach the Stone alive from there?"
        );
        let objection = move |guess| surroundings.objection(guess);
        questions.push(Question::number(text, cell, &filled, need[cell], objection));
        filled.insert(cell, PencilMark::Number(need[cell]));
    }
    questions
}

impl Surroundings {
    fn objection(&self, guess: Strength) -> String {
        if guess < 1 {
            return format!("With {guess} he has fallen before he gets here. He falls at 0.");
        }
        let left = guess.saturating_add(self.number);
        let what_happens = match self.number {
            ..0 => format!("With {guess}, the {} dragon leaves {left}", self.number),
            0 => format!("With {guess}, he still has {left} after this cell"),
            1.. => format!("With {guess}, the +{} potion makes {left}", self.number),
        };
        if left < 1 {
            return format!("{what_happens}, and he falls.");
        }
        match self.ahead.iter().min_by_key(|next| next.need) {
            None => format!("{what_happens}. That is more than he needs: 1 is alive."),
            Some(next) if left > next.need => format!(
                "{what_happens}. That is more than he needs: you wrote that {} is enough for {}.",
                next.need, next.cell
            ),
            Some(_) => {
                let told = |next: &NextCell| format!("{} for {}", next.need, next.cell);
                let needs: Vec<_> = self.ahead.iter().map(told).collect();
                format!(
                    "{what_happens}. That is too little: you wrote that he needs {}.",
                    list(&needs, "or")
                )
            }
        }
    }
}
