use std::fmt::Display;

/// A question about a step, to be asked before the step is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub question: String,
    /// In their natural order, which gives nothing away.
    pub choices: Vec<String>,
    pub right: usize,
}

impl Quiz {
    /// `None` if the decoys leave nothing to choose.
    pub fn new<T: Ord + Copy + Display>(
        question: impl Into<String>,
        answer: T,
        decoys: impl IntoIterator<Item = T>,
    ) -> Option<Self> {
        let mut choices = vec![answer];
        for decoy in decoys {
            if choices.len() == 4 {
                break;
            } else if !choices.contains(&decoy) {
                choices.push(decoy);
            }
        }
        choices.sort_unstable();
        let right = choices.iter().position(|&choice| choice == answer)?;
        (choices.len() > 1).then(|| Self {
            question: question.into(),
            choices: choices.iter().map(T::to_string).collect(),
            right,
        })
    }

    pub fn yes_no(question: impl Into<String>, answer: bool) -> Self {
        Self {
            question: question.into(),
            choices: vec!["yes".into(), "no".into()],
            right: usize::from(!answer),
        }
    }
}
