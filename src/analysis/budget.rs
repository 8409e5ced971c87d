use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Error, Result};

/// How much work an answer may take: by default, about two seconds' worth.
///
/// It is counted in operations and not in time, so the same question always gets the same answer.
/// Work uses it up: give each question a new one, or several questions one to share.
#[derive(Debug)]
pub struct Budget {
    operations: u64,
    /// Set from another thread when nobody waits for the answer any more.
    pub(crate) abandoned: Arc<AtomicBool>,
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(2_000_000_000)
    }
}

impl Budget {
    /// Allows this many operations, each of about a nanosecond.
    pub fn new(operations: u64) -> Self {
        Self { operations, abandoned: Arc::default() }
    }

    /// Once it has refused, it refuses everything.
    pub(super) fn spend(&mut self, operations: usize) -> Result<()> {
        self.operations = self.operations.saturating_sub(operations as u64);
        if self.operations == 0 || self.abandoned.load(Ordering::Relaxed) { Err(Error::TooComplex) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::analyze;
    use crate::engine::ladders::Course;

    #[test]
    fn abandoned_work_stops() {
        let mut budget = Budget::default();
        budget.abandoned.store(true, Ordering::Relaxed);
        assert_eq!(analyze(&Course::default(), 2, &mut budget).err(), Some(Error::TooComplex));
    }
}
