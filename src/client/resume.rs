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
    /// Until it has opened, its address may be wrong, so it is given up after the client's timeout.
    unopened_since: Option<Instant>,
}

impl<T: Send + 'static> Resumed<T> {
    pub(super) fn new(client: &Client) -> Self {
        Self { client: client.clone(), stage: Stage::Closed, failures: 0, unopened_since: Some(Instant::now()) }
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
        let is_crowded = error.reason() == ErrorReason::LimitExceeded && self.unopened_since.is_none();
        let is_late = self.unopened_since.is_some_and(|since| since.elapsed() >= self.client.timeout);
        if is_late || !(error.is_transient() || is_crowded) {
            return Err(error);
        }
        self.failures = self.failures.saturating_add(1);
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
                    self.unopened_since = None;
                    if std::mem::take(&mut self.failures) > 0 {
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
