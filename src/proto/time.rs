//! The engine's times, and protobuf's.

use std::time::Duration;

use prost_types::Timestamp;

use crate::engine::Time;

const NANOS: i64 = 1_000_000_000;

pub(crate) fn timestamp(time: Time) -> Timestamp {
    Timestamp { seconds: time.nanos().div_euclid(NANOS), nanos: time.nanos().rem_euclid(NANOS) as i32 }
}

/// `None` if the timestamp is missing, malformed or centuries away.
pub(crate) fn time(stamp: Option<Timestamp>) -> Option<Time> {
    let stamp = stamp.filter(|stamp| (0..NANOS).contains(&stamp.nanos.into()))?;
    stamp.seconds.checked_mul(NANOS)?.checked_add(stamp.nanos.into()).map(Time::from_nanos)
}

pub(crate) fn proto_duration(span: Duration) -> prost_types::Duration {
    prost_types::Duration { seconds: span.as_secs() as i64, nanos: span.subsec_nanos() as i32 }
}

/// `None` if the duration is negative or malformed.
pub(crate) fn duration(span: prost_types::Duration) -> Option<Duration> {
    let nanos = u32::try_from(span.nanos).ok().filter(|nanos| i64::from(*nanos) < NANOS)?;
    Some(Duration::new(u64::try_from(span.seconds).ok()?, nanos))
}
