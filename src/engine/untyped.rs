//! From the result of a typed transition to the result of an `apply`.

use super::{Event, Reason, Step};

/// Forgets the types of a step's two ends.
pub(super) fn untyped_step<Any, G: Into<Any>, To: Into<Any>>(step: Step<G, To>) -> (Any, Result<Event, Reason>) {
    match step {
        Ok(done) => untyped(done),
        Err(refused) => (refused.game.into(), Err(refused.why)),
    }
}

/// The same for a transition that cannot be refused.
pub(super) fn untyped<Any, To: Into<Any>>((game, event): (To, Event)) -> (Any, Result<Event, Reason>) {
    (game.into(), Ok(event))
}
