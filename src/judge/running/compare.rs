//! Finds the answers in a solver's output, word by word as a judge does, or says why there are none.

use crate::engine::puzzle::Answer;

/// Why an output is not one answer for each board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatProblem {
    Nothing,
    /// `YES` for `yes`.
    Capitals,
    /// `2.0` or `02` for `2`.
    NumberSpelling,
    /// Words on the line of each answer, such as `Case #1:`.
    Label,
    /// More lines than boards.
    ExtraLines,
    /// The answers run together.
    NoNewline,
    TooFew,
    Endless,
    Other,
}

/// A program's answer for each board, right or wrong. There is at least one board.
pub fn printed_answers(output: &str, expected: &[Answer]) -> Result<Vec<String>, FormatProblem> {
    let words: Vec<_> = output.split_whitespace().collect();
    let example = expected[0];
    let length = words_in(example);
    let has_right_count = words.len() == length * expected.len();
    if !has_right_count || !words.iter().all(|word| is_like(example, word)) {
        return Err(problem(output, &words, expected));
    }
    let given: Vec<_> = words.chunks(length).map(|words| words.join(" ")).collect();
    unless_misspelled(given, expected)
}

/// What a function returned for each board. Its driver writes a line for each, whatever the value.
pub fn returned_answers(output: &str, expected: &[Answer]) -> Result<Vec<String>, FormatProblem> {
    let given: Vec<_> = output.lines().map(|line| line.trim().to_owned()).collect();
    match given.len() {
        0 => Err(FormatProblem::Nothing),
        count if count != expected.len() => Err(FormatProblem::TooFew),
        _ => unless_misspelled(given, expected),
    }
}

fn words_in(answer: Answer) -> usize {
    answer.to_string().split(' ').count()
}

/// Whether a word could be part of an answer like this one. `inf` is a number, if a wrong one.
fn is_like(example: Answer, word: &str) -> bool {
    match example {
        Answer::Number(_) => word.parse::<f64>().is_ok(),
        Answer::Forces(_) => word == "yes" || word == "no",
    }
}

/// The first answer that differs decides: the right number in another spelling is no wrong answer.
fn unless_misspelled(
    given: Vec<String>,
    expected: &[Answer],
) -> Result<Vec<String>, FormatProblem> {
    let first_difference = given
        .iter()
        .zip(expected)
        .find(|(given, expected)| **given != expected.to_string());
    match first_difference {
        Some((text, &Answer::Number(number))) if text.parse() == Ok(number as f64) => {
            Err(FormatProblem::NumberSpelling)
        }
        _ => Ok(given),
    }
}

/// The likeliest reason why these words are not the answers.
fn problem(output: &str, words: &[&str], expected: &[Answer]) -> FormatProblem {
    let example = expected[0];
    let length = words_in(example);
    let is_answer = |word: &&str| is_like(example, &word.to_lowercase());
    let lines: Vec<_> = output
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let has_label = |line: &&str| {
        let words: Vec<_> = line.split([' ', '\t', ':', '=']).collect();
        let words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
        words.len() > length && words[words.len() - length..].iter().all(is_answer)
    };
    let are_all_answers = words.iter().all(is_answer);

    if words.is_empty() {
        FormatProblem::Nothing
    } else if are_all_answers && words.len() == length * expected.len() {
        FormatProblem::Capitals
    } else if lines.len() > expected.len() {
        FormatProblem::ExtraLines
    } else if runs_together(output, words, expected) {
        FormatProblem::NoNewline
    } else if !are_all_answers && lines.len() == expected.len() && lines.iter().all(has_label) {
        FormatProblem::Label
    } else if are_all_answers && lines.len() < expected.len() {
        FormatProblem::TooFew
    } else {
        FormatProblem::Other
    }
}

/// Whether there are answers to several boards, with nothing between one and the next.
fn runs_together(output: &str, words: &[&str], expected: &[Answer]) -> bool {
    let joined: String = expected.iter().map(Answer::to_string).collect();
    let joined_words = joined.split(' ').count();
    // A solver that answers the first board alone prints one word too, but a shorter one.
    let looks_joined = !output.contains('\n')
        && words.len() == joined_words
        && output.len() >= expected.len()
        && output.trim() != expected[0].to_string();
    expected.len() > 1 && (output.trim() == joined || looks_joined)
}

#[cfg(test)]
mod tests {
    use super::{FormatProblem::*, *};

    const NUMBERS: [Answer; 2] = [Answer::Number(2), Answer::Number(13)];
    const GOALS: [Answer; 2] = [Answer::Forces([false, true, false]); 2];

    #[test]
    fn any_white_space_may_part_the_answers() {
        for output in ["2\n13\n", "2\r\n13", " 2 13 ", "2\n\n13\n\n"] {
            assert_eq!(printed_answers(output, &NUMBERS).unwrap(), ["2", "13"]);
        }
        let wrong = printed_answers("inf\n-4\n", &NUMBERS);
        assert_eq!(wrong.unwrap(), ["inf", "-4"]);
    }

    #[test]
    fn each_slip_of_format_is_told_apart() {
        for (output, expected, problem) in [
            (" \n", NUMBERS, Nothing),
            ("2.0\n13.0\n", NUMBERS, NumberSpelling),
            ("Case #1: 2\nCase #2: 13\n", NUMBERS, Label),
            ("answer=2\nanswer=13\n", NUMBERS, Label),
            ("2 3\n2\n4 4\n13\n", NUMBERS, ExtraLines),
            ("213", NUMBERS, NoNewline),
            ("213\n", NUMBERS, NoNewline),
            ("314", NUMBERS, NoNewline),
            ("2\n", NUMBERS, TooFew),
            ("2", NUMBERS, TooFew),
            ("None\nNone\n", NUMBERS, Other),
            ("NO YES NO\nNo Yes No\n", GOALS, Capitals),
            ("no yes nono yes no", GOALS, NoNewline),
            ("no\nyes\n", GOALS, Other),
            ("0 1 0\n0 1 0\n", GOALS, Other),
        ] {
            assert_eq!(printed_answers(output, &expected), Err(problem), "{output}");
        }
    }

    #[test]
    fn whatever_a_function_returns_is_its_answer() {
        let given = returned_answers("None\n13\n", &NUMBERS);
        assert_eq!(given.unwrap(), ["None", "13"]);
        assert_eq!(returned_answers("2\n", &NUMBERS), Err(TooFew));
    }
}
