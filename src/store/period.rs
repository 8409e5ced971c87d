//! The spans of time that leaderboards count, in UTC.

use std::ops::Range;

use time::OffsetDateTime;

use crate::engine::Time;
use crate::proto as pb;

const DAY_SECONDS: i64 = 24 * 3600;

/// A run of whole days. The migrations work out the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    /// Counted from 1970.
    pub(super) first_day: i32,
    pub(super) days: i32,
}

impl Period {
    /// Its end still fits 64 bits of nanoseconds.
    pub(crate) const ALL_TIME: Self = Self { first_day: 0, days: 100_000 };

    /// The one that holds the moment, in seconds since 1970. `None` outside the years 1 to 9998.
    pub(crate) fn at(length: pb::Period, seconds: i64) -> Option<Self> {
        let moment = OffsetDateTime::from_unix_timestamp(seconds).ok().filter(|at| (1..9999).contains(&at.year()))?;
        let (days_so_far, days) = match length {
            pb::Period::Unspecified | pb::Period::AllTime => return Some(Self::ALL_TIME),
            pb::Period::Day => (0, 1),
            pb::Period::Week => (moment.weekday().number_days_from_monday(), 7),
            pb::Period::Month => (moment.day() - 1, moment.month().length(moment.year())),
        };
        Some(Self { first_day: seconds.div_euclid(DAY_SECONDS) as i32 - i32::from(days_so_far), days: days.into() })
    }

    /// Those that count a result of this time.
    pub(super) fn all_at(time: Time) -> impl Iterator<Item = Self> {
        let lengths = [pb::Period::AllTime, pb::Period::Day, pb::Period::Week, pb::Period::Month];
        lengths.into_iter().filter_map(move |length| Self::at(length, time.nanos() / 1_000_000_000))
    }

    /// In seconds since 1970.
    pub(crate) fn seconds(self) -> Range<i64> {
        i64::from(self.first_day) * DAY_SECONDS..i64::from(self.first_day + self.days) * DAY_SECONDS
    }
}
