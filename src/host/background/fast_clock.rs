//! Wakes the games that were played while the clock was fast. The store would hand their deadlines over that much late.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use crate::engine::Time;
use crate::host::game::Projection;
use crate::host::history::Events;
use crate::host::writer::Writer;
use crate::host::{Call, Error, Health, Result};
use crate::proto::time::time;
use crate::proto::{self as pb, Phase};
use crate::store::{Filter, Listed, Place, UpkeepStore};

/// The store's note of the time is only this exact.
const PRECISION: Duration = Duration::from_secs(30);
const GAMES_PER_PAGE: usize = 256;
/// Each may have to load its game, so they are few enough to keep no caller's load waiting.
const READS_AT_ONCE: usize = 16;

/// Notes the time in the store. If that is earlier than the time it had, the clock has gone back.
pub(super) async fn check_clock(
    store: &dyn UpkeepStore,
    health: &Health,
    events: &Events,
    writer: &Writer,
    call: &Call,
) -> Result<()> {
    let noted = store.noted_time().await.map_err(|error| health.report(&error))?;
    let now = call.world().now();
    if noted > now + PRECISION {
        tracing::warn!(seconds = noted.since(now).as_secs(), "the store has been written by a clock that was ahead");
        for phase in [Phase::Playing, Phase::Lobby, Phase::Paused] {
            wake(events, writer, call, phase).await?;
        }
    } else if now <= noted + PRECISION {
        return Ok(());
    }
    store.note_time(call.world().now()).await.map_err(|error| health.report(&error))
}

/// A read is enough: the writer caps the deadlines of any game that it takes up.
async fn wake(events: &Events, writer: &Writer, call: &Call, phase: Phase) -> Result<()> {
    let mut below = Place::TOP;
    loop {
        let (page, more) =
            events.list(call.share(), Filter { phase, ..Filter::default() }, below, GAMES_PER_PAGE).await?;
        below = page.last().map_or(below, |(place, _)| *place);
        let ahead =
            page.into_iter().filter_map(|(_, listed)| listed).filter(|listed| is_ahead(listed, call.world().now()));
        let read = async |listed: Listed| match writer.read(call, &listed.game.id, Projection::Nothing, None).await {
            Ok(_) | Err(Error::NotFound(_) | Error::Corrupt { .. }) => Ok(()),
            Err(error) => Err(error),
        };
        let reads = Vec::from_iter(ahead.map(read));
        stream::iter(reads).buffer_unordered(READS_AT_ONCE).try_collect::<()>().await?;
        if !more {
            return Ok(());
        }
    }
}

fn is_ahead(listed: &Listed, now: Time) -> bool {
    listed.latest.decode::<pb::Event>(&listed.game).is_ok_and(|event| time(event.time) > Some(now))
}
