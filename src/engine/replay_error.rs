/// A stored set-up is one that the engine cannot run, or a recorded event cannot have happened to its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReplayError;

impl ReplayError {
    /// Fails unless `condition` holds.
    pub(super) fn unless(condition: bool) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(Self) }
    }
}
