//! Follows one game.

use prost_types::Timestamp;

use super::resume::{Heard, Resumed};
use super::{Client, Error};
use crate::proto::event::Change;
use crate::proto::watch_game_response::Update as Sent;
use crate::proto::{self as pb, ErrorReason, WatchGameRequest};

/// One step of a [`Watch`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Update {
    /// The game as it stood when the watch began.
    Snapshot(Box<pb::Game>),
    /// The next event.
    Event(Box<pb::Event>),
    /// The store has lost events that you saw. Drop them, and go on from this snapshot.
    Restored(Box<pb::Game>),
    /// The stream has broken. It is resumed when you ask for the next update.
    Disconnected(Error),
    /// It is open again, and has missed nothing.
    Reconnected,
}

/// Gives each of a game's events once, and resumes after any break.
pub struct Watch {
    request: WatchGameRequest,
    stream: Resumed<pb::WatchGameResponse>,
    is_restored: bool,
    server_time: Option<Timestamp>,
}

impl Client {
    /// Watches a game, from a snapshot.
    pub fn watch(&self, game_id: &str) -> Watch {
        let request = WatchGameRequest { game_id: game_id.into(), ..Default::default() };
        Watch { request, stream: Resumed::new(self), is_restored: false, server_time: None }
    }

    /// Watches a game from the event that follows this state of it.
    pub fn watch_after(&self, game: &pb::Game) -> Watch {
        let mut watch = self.watch(&game.game_id);
        watch.move_to(&game.game_uid, game.version, game.update_time);
        watch
    }
}

impl Watch {
    /// Begins with the game's first event.
    #[must_use]
    pub fn from_start(mut self) -> Self {
        self.request.after_version = Some(0);
        self.request.after_time = None;
        self
    }

    /// Begins with the event that follows this one.
    #[must_use]
    pub fn after(mut self, event: &pb::Event) -> Self {
        self.move_to(&event.game_uid, event.version, event.time);
        self
    }

    /// Says when it ends. By default, that is when the game has finished.
    #[must_use]
    pub fn until(mut self, until: pb::Until) -> Self {
        self.request.set_until(until);
        self.stream.is_finite = until == pb::Until::CaughtUp;
        self
    }

    /// The server's clock at the latest snapshot or heartbeat, to count down to deadlines from.
    pub fn server_time(&self) -> Option<Timestamp> {
        self.server_time
    }

    /// Returns `None` at the end. It can be cancelled, as in `select!`, and loses nothing.
    pub async fn next(&mut self) -> Result<Option<Update>, Error> {
        loop {
            let open = |client: Client| {
                let request = self.request.clone();
                async move { client.games().watch_game(request).await }
            };
            match self.stream.next(open).await {
                Ok(Heard::Response(response)) => {
                    self.stream.note_progress();
                    if let Some(update) = self.take(response) {
                        return Ok(Some(update));
                    }
                }
                Ok(Heard::Broke(error)) => return Ok(Some(Update::Disconnected(error))),
                Ok(Heard::Reopened) => return Ok(Some(Update::Reconnected)),
                Ok(Heard::End) => return Ok(None),
                Err(error) if error.reason() == ErrorReason::VersionOutOfRange => {
                    self.is_restored = true;
                    self.request.after_version = None;
                    self.request.after_time = None;
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn take(&mut self, response: pb::WatchGameResponse) -> Option<Update> {
        self.server_time = response.server_time.or(self.server_time);
        match response.update? {
            Sent::Snapshot(game) => {
                self.move_to(&game.game_uid, game.version, game.update_time);
                let update = if std::mem::take(&mut self.is_restored) { Update::Restored } else { Update::Snapshot };
                Some(update(Box::new(game)))
            }
            Sent::Event(event) => {
                self.move_to(&event.game_uid, event.version, event.time);
                if matches!(event.change, Some(Change::Deleted(_))) {
                    self.stream.end();
                }
                Some(Update::Event(Box::new(event)))
            }
            Sent::Heartbeat(_) => None,
        }
    }

    fn move_to(&mut self, game_uid: &str, version: i64, time: Option<Timestamp>) {
        self.request.game_uid = game_uid.into();
        self.request.after_version = Some(version);
        self.request.after_time = time;
    }
}
