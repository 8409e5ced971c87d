//! From the result of a typed transition to the result of an `apply`.

use super::{Event, Reason, Step};

/// The game, and what happened or why nothing did.
pub(crate) type Applied<Any> = (Any, Result<Event, Reason>);

/// Forgets the types of a step's two ends.
pub(super) fn untyped_step<Any, G: Into<Any>, To: Into<Any>>(step: Step<G, To>) -> Applied<Any> {
    match step {
        Ok(done) => untyped(done),
        Err(refused) => (refused.game.into(), Err(refused.why)),
    }
}

/// The same for a transition that cannot be refused.
pub(super) fn untyped<Any, To: Into<Any>>((game, event): (To, Event)) -> Applied<Any> {
    (game.into(), Ok(event))
}
