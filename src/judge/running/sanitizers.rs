//! Reads what the address and undefined-behaviour sanitizers say of a C or C++ program.

use crate::judge::Source;

const ADDRESS_ERROR: &str = "ERROR: AddressSanitizer: ";
const RUNTIME_ERROR: &str = "runtime error: ";
/// The line that the address sanitizer prints first, or that the C++ library does before it aborts.
const OPENINGS: [&str; 3] = ["==========", "DEADLYSIGNAL", "Assertion '"];

/// Words in a report, and what they mean. The first that is found counts.
const MEANINGS: [(&str, &str); 13] = [
    ("size()' failed", "an index out of range"),
    (
        "empty()' failed",
        "an element taken from an empty container",
    ),
    (
        "heap-buffer-overflow",
        "a read or write outside an array (heap-buffer-overflow)",
    ),
    (
        "stack-buffer-overflow",
        "a read or write outside an array (stack-buffer-overflow)",
    ),
    (
        "stack-buffer-underflow",
        "a read or write outside an array (stack-buffer-underflow)",
    ),
    (
        "global-buffer-overflow",
        "a read or write outside an array (global-buffer-overflow)",
    ),
    (
        "container-overflow",
        "an index out of range (container-overflow)",
    ),
    (
        "heap-use-after-free",
        "a use of memory that was freed (heap-use-after-free)",
    ),
    (
        "stack-overflow",
        "a recursion that went too deep (stack-overflow)",
    ),
    (
        ": SEGV",
        "a read or write at an address that is not the program's (SEGV)",
    ),
    (
        ": ABRT",
        "an abort, as by a failed check or an exception that nothing caught",
    ),
    // libc++ ends a program in one of these two ways, and says nothing.
    (
        ": ILL",
        "an index out of range, or another misuse of a container",
    ),
    (
        ": TRAP",
        "an index out of range, or another misuse of a container",
    ),
];

/// Something that the language forbids, and that may go unnoticed without a sanitizer.
#[derive(Clone, Debug, PartialEq)]
pub struct UndefinedBehaviour {
    /// A phrase, such as "an index out of range".
    pub what: String,
    pub place: Option<Place>,
}

/// A line of the user's own file.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    /// From 1.
    pub line: usize,
    pub code: String,
}

/// Cuts a sanitizer's report off the end of a log, and gives what it found.
pub fn take_report(log: &mut String, source: &Source) -> Option<UndefinedBehaviour> {
    let (start, finding) = [RUNTIME_ERROR, ADDRESS_ERROR]
        .into_iter()
        .find_map(|label| log.find(label).map(|at| (at, &log[at + label.len()..])))?;
    let is_runtime_error = log[start..].starts_with(RUNTIME_ERROR);
    let finding = finding.lines().next().unwrap_or_default();

    let mut start = start_of_line(log, start);
    while let Some(before) = start.checked_sub(1).map(|end| start_of_line(log, end))
        && OPENINGS
            .iter()
            .any(|words| log[before..start].contains(words))
    {
        start = before;
    }
    let report = &log[start..];
    let place = first_place(report, source);
    // The sanitizer itself dies in this way on some kernels, before the program has started.
    if place.is_none() && finding.starts_with("SEGV") {
        return None;
    }

    let meaning = MEANINGS.iter().find(|(words, _)| report.contains(words));
    let what = match meaning {
        _ if is_runtime_error => finding,
        Some((_, meaning)) => meaning,
        None => finding.split(" on ").next().unwrap_or(finding),
    };
    let what = what.to_owned();
    log.truncate(start);
    Some(UndefinedBehaviour { what, place })
}

fn start_of_line(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

/// A report lists the innermost call first.
fn first_place(report: &str, source: &Source) -> Option<Place> {
    let label = format!("{}:", source.name);
    let mut mentions = report.match_indices(&label).filter(|&(at, _)| {
        let before = &report[..at];
        before.is_empty() || before.ends_with([' ', '\n', '/', '\\'])
    });
    mentions.find_map(|(at, _)| {
        let after = &report[at + label.len()..];
        let line: usize = after
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()?;
        let code = source.text.lines().nth(line.checked_sub(1)?)?;
        Some(Place {
            file: source.name.clone(),
            line,
            code: code.trim().into(),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taken(log: &str) -> (Option<UndefinedBehaviour>, String) {
        let source = Source::literal("r.cpp", "int f() {\n  return v[9];\n}\n");
        let mut log = log.to_owned();
        (take_report(&mut log, &source), log)
    }

    #[test]
    fn a_report_gives_the_innermost_line_of_the_user_and_leaves_the_prints() {
        let (found, log) = taken(
            "my print\n\
             stl_vector.h:1123: operator[]: Assertion '__n < this->size()' failed.\n\
             AddressSanitizer:DEADLYSIGNAL\n\
             =================\n\
             ==7==ERROR: AddressSanitizer: ABRT on unknown address\n\
             #1 0x2 in g() magrid_driver.cpp:1\n\
             #2 0x3 in f() ./r.cpp:2:10\n\
             #3 0x4 in h() r.cpp:3\n",
        );
        let found = found.unwrap();
        assert_eq!(found.what, "an index out of range");
        let place = found.place.unwrap();
        assert_eq!((place.line, place.code.as_str()), (2, "return v[9];"));
        assert_eq!(log, "my print\n");
    }

    #[test]
    fn a_sanitizer_that_cannot_start_has_found_nothing() {
        let log = "==7==ERROR: AddressSanitizer: SEGV on unknown address\n<empty stack>\n";
        assert_eq!(taken(log), (None, log.into()));
        assert_eq!(
            taken("==7==ERROR: AddressSanitizer failed to allocate\n").0,
            None
        );
    }
}
