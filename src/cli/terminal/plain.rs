//! Without a terminal: the game runs to its end, with a line for each move.

use std::io::{Write, stdout};

use tonic::Code;

use super::role::Role;
use super::session::{Action, Heard, Session};
use super::words;
use crate::cli::autopilot::next_step;
use crate::cli::client::refusal;
use crate::proto::{Phase, Until};

pub(super) async fn run(mut session: Session, role: Role) -> anyhow::Result<()> {
    // It moves only on a state that shows its own last move.
    let mut awaited = 0;
    loop {
        let steers = session.is_steered() && session.game.phase() == Phase::Playing && !matches!(role, Role::Nobody);
        let action = if steers { Some(Action::Step(next_step(&session.game))) } else { session.due(&role) };
        if let Some(action) = action.filter(|_| session.game.version >= awaited) {
            match session.send(action, &role).await {
                Ok(version) => awaited = version,
                // Someone else was first, and their event is on its way.
                Err(status) if status.code() == Code::FailedPrecondition => {}
                Err(status) => return Err(refusal(status)),
            }
        }
        match session.next(Until::Finished).await? {
            Heard::Event(event) => writeln!(stdout(), "{}", words::event(&event))?,
            Heard::Nothing => {}
            Heard::End if session.game.phase() == Phase::Finished => {
                return Ok(writeln!(stdout(), "{}", words::standing(&session.game))?);
            }
            Heard::End => return Ok(()),
        }
    }
}
