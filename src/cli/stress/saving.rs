//! `-o` and `--save-tests`. Both are checked before anything runs, so no work and no file is lost.

use std::{
    ffi::OsString,
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use crate::{
    cli::{
        failure::{Done, Failure},
        output::tell,
        output_file::OutputFile,
    },
    format::{words, write},
    grid::Board,
    judge::{Judgement, Verdict},
    store::{files, level_file},
};

/// Where the command may write.
pub struct Saving {
    output: Option<OutputFile>,
    tests_folder: Option<PathBuf>,
}

impl Saving {
    /// `used` are the files that must not be replaced.
    pub fn new(
        output_path: Option<&Path>,
        tests_folder: Option<&Path>,
        used: &[PathBuf],
    ) -> Result<Self, Failure> {
        let mut output = None;
        if let Some(path) = output_path {
            output = Some(OutputFile::new(path, used.iter().map(PathBuf::as_path))?);
        }
        if let Some(folder) = tests_folder
            && let Some(cause) = obstacle_to_tests(folder, used)
        {
            return Err(cannot_save_tests(folder, &cause));
        }
        Ok(Self {
            output,
            tests_folder: tests_folder.map(Path::to_owned),
        })
    }

    /// The file that gets the counterexample, unless that goes to standard output or nowhere.
    pub fn file(&self) -> Option<&Path> {
        match self.output.as_ref()? {
            OutputFile::Path(path) => Some(path),
            OutputFile::StandardOutput => None,
        }
    }

    pub fn save_counterexample(&self, judgement: &Judgement, out: &mut dyn Write) -> Done {
        let (Some(output), Verdict::Failed(found)) = (&self.output, &judgement.verdict) else {
            return Ok(());
        };
        let kind = judgement.plan.kind;
        let boards = &found.failing.boards;
        let text = match found.failing.level(kind) {
            Some(level) if boards.len() == 1 => level_file::write(&[level]),
            _ => write::contest(boards.iter(), kind.profile().alphabet),
        };
        output.write(&text, out)
    }

    /// Writes all the inputs of the plan, even those that a fault kept from being run, and then the
    /// counterexample.
    pub fn save_tests(&self, judgement: &Judgement) -> Done {
        let Some(folder) = &self.tests_folder else {
            return Ok(());
        };
        let counterexample = match &judgement.verdict {
            Verdict::Failed(found) => Some(found.failing.boards.clone()),
            _ => None,
        };
        let inputs = judgement.plan.inputs().map(|input| input.boards);
        let mut count: usize = 0;
        for boards in inputs.chain(counterexample) {
            count += 1;
            write_test(&folder.join(format!("{count:03}")), judgement, &boards)
                .map_err(|error| cannot_save_tests(folder, &files::describe(&error)))?;
        }
        let tests = words::count(count, "test");
        tell("note", format!("wrote {tests} to {}", folder.display()));
        Ok(())
    }
}

fn write_test(stem: &Path, judgement: &Judgement, boards: &[Board]) -> std::io::Result<()> {
    let kind = judgement.plan.kind;
    let input = judgement.style.input(kind, boards);
    let answers: String = boards
        .iter()
        .map(|board| format!("{}\n", kind.answer(board)))
        .collect();
    if let Some(folder) = stem.parent() {
        fs::create_dir_all(folder)?;
    }
    files::replace(&stem.with_extension("in"), input.as_bytes())?;
    files::replace(&stem.with_extension("out"), answers.as_bytes())
}

/// The source, the program, and whatever else the command may name, as in `--file=x` or `sh -c "./x y"`.
pub fn used_files(source: Option<&Path>, command: &[OsString]) -> Vec<PathBuf> {
    let mut used: Vec<PathBuf> = source.into_iter().map(Path::to_owned).collect();
    if let Some(program) = command.first() {
        used.extend(which::which(program));
    }
    for argument in command {
        used.push(argument.into());
        let text = argument.to_string_lossy();
        let words = text.split(|c: char| c.is_whitespace() || "=<|;&()'\"".contains(c));
        used.extend(words.map(PathBuf::from));
    }
    used.retain(|path| path.is_file());
    used
}

/// Why tests cannot be written into a folder. The folder itself may be new, but not the one around it.
fn obstacle_to_tests(folder: &Path, used: &[PathBuf]) -> Option<String> {
    if folder == Path::new("-") {
        return Some("they need a folder, not standard output".into());
    }
    if !folder.exists() {
        let without_last_slash: PathBuf = folder.components().collect();
        return files::obstacle(&without_last_slash).map(String::from);
    }
    let Ok(entries) = fs::read_dir(folder) else {
        return Some("it is not a folder that can be opened".into());
    };
    for entry in entries.flatten() {
        let path = entry.path();
        let is_this = |used: &PathBuf| same_file::is_same_file(used, &path).unwrap_or(false);
        if is_named_like_a_test(&path) && path.is_file() && used.iter().any(is_this) {
            let name = path.display();
            return Some(format!("this command uses {name}, and would destroy it"));
        }
    }
    None
}

fn is_named_like_a_test(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    stem.parse::<usize>().is_ok() && (extension == "in" || extension == "out")
}

fn cannot_save_tests(folder: &Path, cause: &str) -> Failure {
    Failure::Input(format!(
        "cannot write tests to {}: {cause}",
        folder.display()
    ))
}
