//! Says what is wrong with unchecked input, field by field.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::time::Duration;

/// The most bytes in a player id, a name, a group or a request id.
pub(crate) const MAX_NAME_BYTES: usize = 128;
/// The most bytes in a seed, in entropy, or in the reason for a cancellation.
pub(crate) const MAX_SEED_BYTES: usize = 1024;
/// The most entries in a dice script or a food list.
pub(crate) const MAX_LIST_ENTRIES: usize = 100_000;

const MAX_PROBLEMS: usize = 10;
const MAX_QUOTED_CHARS: usize = 64;

/// One field, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// A path such as `snakes[2].head`.
    pub field: String,
    /// The cause, and the remedy if that is not plain.
    pub message: String,
}

/// Input that breaks a rule. It names from one to ten fields.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Invalid(Vec<Problem>);

impl Invalid {
    pub(crate) fn new(field: impl Display, message: impl Display) -> Self {
        Self(vec![Problem { field: field.to_string(), message: message.to_string() }])
    }

    /// What is wrong, in the order that it was found.
    pub fn problems(&self) -> &[Problem] {
        &self.0
    }

    /// Puts `parent` in front of every path.
    #[cfg(feature = "server")]
    pub(crate) fn within(mut self, parent: impl Display) -> Self {
        for problem in &mut self.0 {
            problem.field = format!("{parent}.{}", problem.field);
        }
        self
    }

    /// Takes `parent` from the front of every path that has it.
    #[cfg(feature = "server")]
    pub(crate) fn without(mut self, parent: &str) -> Self {
        for problem in &mut self.0 {
            if let Some((_, rest)) = problem.field.split_once('.').filter(|(first, _)| *first == parent) {
                problem.field = rest.into();
            }
        }
        self
    }
}

impl Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else { return Ok(()) };
        write!(f, "{}: {}", first.field, first.message)?;
        for (index, other) in rest.iter().enumerate() {
            write!(f, "{} {}", if index == 0 { "; also check" } else { "," }, other.field)?;
        }
        Ok(())
    }
}

/// Gathers problems, so that a caller can mend several at once.
#[derive(Debug, Default)]
pub(crate) struct Checks(Vec<Problem>);

impl Checks {
    pub(crate) fn fail(&mut self, field: impl Display, message: impl Display) {
        if self.0.len() == MAX_PROBLEMS {
            return;
        }
        let field = field.to_string();
        if self.0.iter().all(|known| known.field != field) {
            self.0.push(Problem { field, message: message.to_string() });
        }
    }

    pub(crate) fn range(&mut self, field: impl Display, value: u32, range: RangeInclusive<u32>) -> bool {
        let fits = range.contains(&value);
        if !fits {
            self.fail(field, format_args!("{value} is not from {} to {}", range.start(), range.end()));
        }
        fits
    }

    /// `bounds` is `range` in words.
    pub(crate) fn span(&mut self, field: &str, span: Option<Duration>, range: RangeInclusive<Duration>, bounds: &str) {
        if span.is_some_and(|span| !range.contains(&span)) {
            self.fail(field, format_args!("must be from {bounds}; leave it out for no timer"));
        }
    }

    pub(crate) fn at_most(&mut self, field: impl Display, entries: usize, limit: usize) -> bool {
        if entries > limit {
            self.fail(field, format_args!("{entries} entries are too many; the limit is {limit}"));
        }
        entries <= limit
    }

    pub(crate) fn text(&mut self, field: impl Display, text: &str, max_bytes: usize) {
        if text.len() > max_bytes {
            self.fail(field, format_args!("{} bytes are too many; the limit is {max_bytes}", text.len()));
        } else if text.chars().any(char::is_control) {
            self.fail(field, "control characters, such as a tab or a line break, are not allowed");
        }
    }

    /// A short text that must be given.
    pub(crate) fn name(&mut self, field: impl Display, text: &str) {
        if text.is_empty() {
            self.fail(field, "required");
        } else {
            self.text(field, text, MAX_NAME_BYTES);
        }
    }

    /// Keeps the problems of a part that was checked by itself.
    pub(crate) fn take<T>(&mut self, part: Result<T, Invalid>) -> Option<T> {
        part.map_err(|invalid| invalid.0.into_iter().for_each(|p| self.fail(p.field, p.message))).ok()
    }

    pub(crate) fn finish(self) -> Result<(), Invalid> {
        if self.0.is_empty() { Ok(()) } else { Err(Invalid(self.0)) }
    }

    /// Ends with a value that is built from parts given to [`take`](Self::take).
    #[cfg(feature = "server")]
    pub(crate) fn finish_with<T>(self, value: Option<T>) -> Result<T, Invalid> {
        match value {
            Some(value) if self.0.is_empty() => Ok(value),
            _ => Err(Invalid(self.0)),
        }
    }
}

/// A caller's text as it may stand in a message: cut short, escaped and in quotes.
pub(crate) fn quoted(text: &str) -> String {
    let mut escaped = text.escape_debug();
    let shown: String = escaped.by_ref().take(MAX_QUOTED_CHARS).collect();
    format!("\"{shown}{}\"", if escaped.next().is_some() { "..." } else { "" })
}
