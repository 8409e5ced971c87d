//! Follows all games, or a group's.

use super::resume::{Heard, Resumed};
use super::{Client, Error};
use crate::proto::watch_games_request::Start;
use crate::proto::{WatchGamesRequest, WatchGamesResponse};

/// Gives batches of events, each with the cursor to store, and resumes after any break.
pub struct Feed {
    request: WatchGamesRequest,
    stream: Resumed<WatchGamesResponse>,
}

impl Client {
    /// Follows a group, or every game if `group` is empty. Without a cursor it begins with the oldest event.
    pub fn feed(&self, group: &str, cursor: Option<&str>) -> Feed {
        let cursor = cursor.filter(|cursor| !cursor.is_empty());
        let start = cursor.map_or(Start::FromStart(true), |cursor| Start::Cursor(cursor.into()));
        let request = WatchGamesRequest { group: group.into(), start: Some(start), ..Default::default() };
        Feed { request, stream: Resumed::new(self) }
    }
}

impl Feed {
    /// Without a cursor, begins with the next event instead of the oldest.
    #[must_use]
    pub fn from_now(mut self) -> Self {
        self.request.start.take_if(|start| matches!(start, Start::FromStart(_)));
        self
    }

    /// Leaves out all but the events whose phase is FINISHED.
    #[must_use]
    pub fn results_only(mut self) -> Self {
        self.request.results_only = true;
        self
    }

    /// Ends once it has given all that is stored now.
    #[must_use]
    pub fn until_caught_up(mut self) -> Self {
        self.request.until_caught_up = true;
        self.stream.is_finite = true;
        self
    }

    /// Returns `None` at the end, and an error if it cannot give every event. It can be cancelled, and loses nothing.
    pub async fn next(&mut self) -> Result<Option<WatchGamesResponse>, Error> {
        loop {
            let open = |client: Client| {
                let request = self.request.clone();
                async move { client.games().watch_games(request).await }
            };
            match self.stream.next(open).await? {
                Heard::Response(batch) => {
                    // A feed greets its reader before it reads anything.
                    if !batch.events.is_empty() {
                        self.stream.note_progress();
                    }
                    self.request.start = Some(Start::Cursor(batch.cursor.clone()));
                    return Ok(Some(batch));
                }
                Heard::Broke(error) => tracing::warn!(%error, "resuming the feed"),
                Heard::Reopened => {}
                Heard::End => return Ok(None),
            }
        }
    }
}
