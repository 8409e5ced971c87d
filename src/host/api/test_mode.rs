//! TestService.

use std::ops::Range;
use std::time::Duration;

use prost_types::Timestamp;

use crate::engine::invalid::Checks;
use crate::engine::{Invalid, Time};
use crate::host::background::Upkeep;
use crate::host::world::TEST_START;
use crate::host::writer::Writer;
use crate::host::{Call, Error, Result, World};
use crate::proto as pb;
use crate::proto::fields::span;
use crate::proto::time::time;

const LONGEST_STEP: Duration = Duration::from_hours(10 * 366 * 24);
/// The years 1970 to 2199.
const TIMES: Range<Time> = Time::from_nanos(0)..Time::from_nanos(7_258_118_400_000_000_000);

pub(crate) struct TestClock {
    pub(in crate::host) writer: Writer,
    pub(in crate::host) upkeep: Upkeep,
}

pub(in crate::host) fn start_time(asked: Option<Timestamp>) -> Result<Time> {
    let start = if asked.is_some() { time(asked).filter(|time| TIMES.contains(time)) } else { Some(TEST_START) };
    Ok(start.ok_or_else(|| Invalid::new("time", "must be in the years 1970 to 2199"))?)
}

impl TestClock {
    /// Stops at each deadline on the way, until the writer has met it.
    pub(in crate::host) async fn advance(&self, call: &Call, request: pb::AdvanceClockRequest) -> Result<Time> {
        let World::Test(staged) = call.world() else { return Err(Error::internal("setting the clock", "it is real")) };
        let mut checks = Checks::default();
        let step = span(&mut checks, "duration", request.duration).unwrap_or_default();
        let end = call.world().now() + step.min(LONGEST_STEP);
        if step > LONGEST_STEP || !TIMES.contains(&end) {
            checks.fail("duration", "must be from 0 to ten years, and end before the year 2200");
        }
        checks.finish()?;
        while let Some(next) = self.writer.next_deadline().await?.filter(|next| *next <= end) {
            staged.set_time(next);
        }
        staged.set_time(end);
        self.upkeep.delete_old_games().await?;
        Ok(end)
    }
}
