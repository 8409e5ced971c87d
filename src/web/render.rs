//! Turns replies into JSON. An event is rendered once for all its readers, and anything large away
//! from the threads that serve moves.

use bytes::Bytes;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use prost::{Message, Name};
use prost_types::Timestamp;

use crate::host::{Batch, Error, Result, Share, Update};
use crate::proto as pb;
use crate::proto::encoded::{EncodedEvent, EncodedGame};
use crate::proto::json::{self, SMALL_BYTES, Zeros};
use crate::proto::time::timestamp;

/// A quote within a JSON string is escaped, so no user's text can look like this.
const BODY_OPENS: &str = r#""snakeBody":["#;

/// The text of one message, a piece at a time.
pub(super) type Pieces = BoxStream<'static, Result<Bytes>>;

#[derive(Clone)]
pub(super) struct Renderer(pub(super) Share);

impl Renderer {
    async fn render<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if bytes <= SMALL_BYTES { work() } else { self.0.work(work).await? }
    }

    fn now(&self) -> Timestamp {
        timestamp(self.0.world().now())
    }

    pub(super) async fn message(&self, message: impl Name + 'static) -> Result<String> {
        self.render(message.encoded_len(), move || text(&message)).await
    }

    /// A message with the game in its field `name`, and the server's time. A snake's body is rendered only as it is read.
    pub(super) async fn game(&self, name: &str, EncodedGame { fields, body, .. }: EncodedGame) -> Result<Pieces> {
        let render_fields =
            self.render(fields.len(), move || json::write_encoded::<pb::Game>(&fields, Zeros::Shown).map_err(failed));
        let fields = render_fields.await?;
        let (before, after) = fields.split_once(BODY_OPENS).ok_or_else(|| failed("a game has no body"))?;
        let renderer = self.clone();
        let cells = stream::iter(body).enumerate().then(move |(index, piece)| {
            let renderer = renderer.clone();
            async move { renderer.render(piece.len(), move || cells(&piece, index == 0)).await }
        });
        let cells = cells.map_ok(Bytes::from);
        Ok(whole(format!(r#"{{"{name}":{before}{BODY_OPENS}"#))
            .chain(cells)
            .chain(whole(format!(r#"{after},"serverTime":"{}"}}"#, self.now())))
            .boxed())
    }

    /// A `WatchGameResponse`.
    pub(super) async fn update(&self, update: Update) -> Result<Pieces> {
        match update {
            Update::Snapshot(game) => self.game("snapshot", game).await,
            Update::Event(_, event) => Ok(whole(format!(r#"{{"event":{}}}"#, self.events(vec![event]).await?))),
            Update::Heartbeat => Ok(whole(format!(r#"{{"heartbeat":{{}},"serverTime":"{}"}}"#, self.now()))),
        }
    }

    /// A `WatchGamesResponse`. A cursor is base64, and needs no escaping.
    pub(super) async fn batch(&self, (events, cursor): Batch) -> Result<Pieces> {
        Ok(whole(format!(r#"{{"events":[{}],"cursor":"{cursor}"}}"#, self.events(events).await?)))
    }

    /// With commas between them.
    async fn events(&self, events: Vec<EncodedEvent>) -> Result<String> {
        let unrendered = events.iter().filter(|event| !event.has_json()).map(|event| event.bytes().len()).sum();
        let join =
            move || Ok(events.iter().map(EncodedEvent::json).collect::<Result<Vec<_>, _>>().map_err(failed)?.join(","));
        self.render(unrendered, join).await
    }
}

pub(super) fn whole(text: impl Into<Bytes>) -> Pieces {
    stream::iter([Ok(text.into())]).boxed()
}

pub(super) fn text(message: &impl Name) -> Result<String> {
    json::write(message, Zeros::Shown).map_err(failed)
}

/// A run of a body's cells. Reflection would take thirty times as long over these two numbers.
fn cells(piece: &[u8], is_first: bool) -> Result<String> {
    let cells = pb::Game::decode(piece).map_err(failed)?.snake_body;
    let cells: Vec<String> = cells.iter().map(|cell| format!(r#"{{"row":{},"col":{}}}"#, cell.row, cell.col)).collect();
    Ok(format!("{}{}", if is_first { "" } else { "," }, cells.join(",")))
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::internal("writing JSON", error)
}
