//! The id of a game's Server-Sent Event: `version@uid@nanoseconds`. With the uid and the event's time, a resume never
//! lands in another game of the same id, or in another history of this one.

use crate::engine::{Invalid, Time};
use crate::host::Update;
use crate::proto as pb;
use crate::proto::time::{time, timestamp};
use crate::store::Uid;

pub(super) fn of(update: &Update, uid: Uid) -> Option<String> {
    let (version, stamp) = match update {
        Update::Snapshot(game) => (game.version, game.update_time()),
        Update::Event(version, event) => (*version, event.time()),
        Update::Heartbeat => return None,
    };
    Some(format!("{version}@{uid}@{}", time(stamp)?.nanos()))
}

/// Makes the request go on after the event with this id, whose last parts may be left out.
pub(super) fn resume(request: &mut pb::WatchGameRequest, id: &str) -> Result<(), Invalid> {
    let number =
        |part: &str| part.parse().map_err(|_| Invalid::new("Last-Event-ID", "it is not an id from this route"));
    let mut parts = id.splitn(3, '@');
    request.after_version = parts.next().map(number).transpose()?;
    if let Some(uid) = parts.next() {
        request.game_uid = uid.into();
    }
    // A time in the URL is that of the version in the URL.
    request.after_time = parts.next().map(number).transpose()?.map(|nanos| timestamp(Time::from_nanos(nanos)));
    Ok(())
}
