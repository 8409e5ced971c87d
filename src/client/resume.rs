//! Opens a stream again after each break.

use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::time::{Instant, sleep};
use tonic::{Response, Status, Streaming};

use super::retry::{pause, within};
use super::{Client, Error};
use crate::proto::ErrorReason;

/// The silence after which the server sends something.
const HEARTBEAT: Duration = Duration::from_secs(15);

pub(super) enum Heard<T> {
    Response(T),
    /// The next call opens it again.
    Broke(Error),
    Reopened,
    End,
}

enum Stage<T> {
    Closed,
    Opening(BoxFuture<'static, Result<Response<Streaming<T>>, Status>>),
    /// With the moment since which its reader has been waiting.
    Open(Box<Streaming<T>>, Option<Instant>),
    Ended,
}

/// All its progress is in its fields, so a wait for it can be cancelled.
pub(super) struct Resumed<T> {
    client: Client,
    stage: Stage<T>,
    failures: u32,
    /// Since it last made progress.
    failing_since: Option<Instant>,
    has_opened: bool,
    is_broken: bool,
    /// It is to end once it has caught up.
    pub(super) is_finite: bool,
}

impl<T: Send + 'static> Resumed<T> {
    pub(super) fn new(client: &Client) -> Self {
        Self {
            client: client.clone(),
            stage: Stage::Closed,
            failures: 0,
            failing_since: None,
            has_opened: false,
            is_broken: false,
            is_finite: false,
        }
    }

    pub(super) fn note_progress(&mut self) {
        self.failures = 0;
        self.failing_since = None;
    }

    pub(super) fn end(&mut self) {
        self.stage = Stage::Ended;
    }

    /// After an error, the next call opens the stream again.
    pub(super) async fn next<F>(&mut self, open: impl Fn(Client) -> F) -> Result<Heard<T>, Error>
    where
        F: Future<Output = Result<Response<Streaming<T>>, Status>> + Send + 'static,
    {
        let error = match self.advance(open).await {
            Ok(heard) => return Ok(heard),
            Err(status) => Error::from(status),
        };
        self.stage = Stage::Closed;
        // The server may still count the stream that broke against the limit.
        let is_crowded = error.reason() == ErrorReason::LimitExceeded && self.has_opened;
        // One that has never opened may have a wrong address, and somebody is waiting for one that is to end.
        let is_for_ever = self.has_opened && !self.is_finite;
        let is_late =
            !is_for_ever && self.failing_since.get_or_insert_with(Instant::now).elapsed() >= self.client.timeout;
        if is_late || !(error.is_transient() || is_crowded) {
            return Err(error);
        }
        self.failures = self.failures.saturating_add(1);
        self.is_broken = true;
        Ok(Heard::Broke(error))
    }

    async fn advance<F>(&mut self, open: impl Fn(Client) -> F) -> Result<Heard<T>, Status>
    where
        F: Future<Output = Result<Response<Streaming<T>>, Status>> + Send + 'static,
    {
        loop {
            match &mut self.stage {
                Stage::Closed => {
                    let pause = self.failures.checked_sub(1).map(pause).unwrap_or_default();
                    let opening = within(self.client.attempt_timeout, open(self.client.clone()));
                    self.stage = Stage::Opening(Box::pin(async move {
                        sleep(pause).await;
                        opening.await
                    }));
                }
                Stage::Opening(opening) => {
                    self.stage = Stage::Open(Box::new(opening.await?.into_inner()), None);
                    self.has_opened = true;
                    if std::mem::take(&mut self.is_broken) {
                        return Ok(Heard::Reopened);
                    }
                }
                Stage::Open(stream, waiting_since) => {
                    let waited = waiting_since.get_or_insert_with(Instant::now).elapsed();
                    let patience = HEARTBEAT.saturating_add(self.client.attempt_timeout).saturating_sub(waited);
                    let response = within(patience, stream.message()).await?;
                    *waiting_since = None;
                    match response {
                        Some(response) => return Ok(Heard::Response(response)),
                        None => self.end(),
                    }
                }
                Stage::Ended => return Ok(Heard::End),
            }
        }
    }
}
