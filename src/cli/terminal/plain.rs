//! Without a terminal: the game runs to its end, with a line for each move.

use std::io::{Write, stdout};
use std::time::Duration;

use tokio::time::sleep;
use tonic::Code;

use super::role::Role;
use super::session::{Action, Heard, Session};
use super::words;
use crate::cli::autopilot::next_step;
use crate::proto::game_spec::Kind;
use crate::proto::{Game, Phase, Until};

fn starts_itself(game: &Game) -> bool {
    let kind = game.spec.as_ref().and_then(|spec| spec.kind.as_ref());
    matches!(kind, Some(Kind::Ladders(spec)) if spec.auto_start.is_some())
}

pub(super) async fn run(mut session: Session, role: Role) -> anyhow::Result<()> {
    loop {
        let steers = session.is_steered()
            && !session.has_turns_waiting()
            && session.game.phase() == Phase::Playing
            && !matches!(role, Role::Nobody);
        let action = if steers { Some(Action::Step(next_step(&session.game))) } else { session.due(&role) };
        let action = action.filter(|action| !(matches!(action, Action::Start) && starts_itself(&session.game)));
        if let Some(action) = action.filter(|_| session.shows_its_moves()) {
            let is_start = matches!(action, Action::Start);
            match session.send(action, &role).await {
                Ok(version) => session.note_move(version),
                // Someone else was first, and their event is on its way.
                Err(error) if error.code() == Code::FailedPrecondition => {}
                // A token may not start the game, and is held to a rate.
                Err(error) if error.code() == Code::PermissionDenied && is_start => {}
                Err(error) if error.code() == Code::ResourceExhausted => {
                    sleep(Duration::from_millis(200)).await;
                    continue;
                }
                Err(error) => return Err(error.into()),
            }
        }
        match session.next(Until::Finished).await? {
            Heard::Event(event) => writeln!(stdout(), "{}", words::event(&event))?,
            Heard::Restored => writeln!(stdout(), "{}", words::RESTORED)?,
            Heard::Nothing => {}
            Heard::End if session.game.phase() == Phase::Finished => {
                return Ok(writeln!(stdout(), "{}", words::standing(&session.game))?);
            }
            Heard::End => return Ok(()),
        }
    }
}
