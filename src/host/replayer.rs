//! Checks a save by playing it again: unlike a load, it asks the rules and the dice about every event.

use std::time::Duration;

use super::create::{self, check_names};
use super::live::Live;
use super::{Error, Result};
use crate::engine::invalid::{Checks, MAX_NAME_BYTES, MAX_SEED_BYTES};
use crate::engine::{Command, Phase, Setup, Time};
use crate::proto::event::Change;
use crate::proto::presets::Presets;
use crate::proto::read_spec;
use crate::proto::request::Retry;
use crate::proto::time::time;
use crate::proto::{self as pb, write_event, write_spec};
use crate::store::{Record, clock};

pub(super) const FORMAT_VERSION: i32 = 1;
/// Events plus steps. No game that a server has played comes near it.
const MAX_LENGTH: u32 = 8_000_000;
const CLOCK_SLACK: Duration = Duration::from_secs(60);

pub(crate) struct Replayer {
    pub(super) live: Box<Live>,
    /// The header's count of events.
    promised: i64,
    committed: bool,
    imported_before: bool,
}

/// A header whose form and spec are right.
pub(crate) struct Opening {
    pub(super) header: pb::SaveHeader,
    setup: Setup,
}

pub(super) fn wrong(version: u32, problem: impl std::fmt::Display) -> Error {
    let place = if version == 0 { "the header".into() } else { format!("version {version}") };
    Error::InvalidSave(format!("{place}: {problem}"))
}

impl Replayer {
    pub(crate) async fn open(first: Option<pb::ImportGameRequest>, presets: &Presets) -> Result<Opening> {
        let Some(pb::import_game_request::Record::Header(mut header)) = first.and_then(|first| first.record) else {
            return Err(wrong(0, "a save must begin with it"));
        };
        if header.format_version != FORMAT_VERSION {
            return Err(wrong(
                0,
                format_args!("this release reads format {FORMAT_VERSION}, not {}", header.format_version),
            ));
        }
        let mut checks = Checks::default();
        check_names(&mut checks, &header.game_id, &header.request_id);
        if header.version < 0 {
            checks.fail("version", format_args!("{} is negative", header.version));
        }
        let draft = checks.take(create::draft(header.spec.get_or_insert_default(), presets));
        let draft = checks.finish_with(draft).map_err(|invalid| invalid.within("header"))?;
        let setup = create::check(draft).await.map_err(|error| match error {
            Error::Invalid(invalid) => invalid.within("header").into(),
            other => other,
        })?;
        Ok(Opening { header, setup })
    }

    /// Takes the `created` event, and returns the game's first records.
    pub(crate) fn begin(
        Opening { header, setup }: Opening,
        second: Option<pb::ImportGameRequest>,
    ) -> Result<(Self, Vec<Record>)> {
        let event = event_of(second.ok_or_else(|| wrong(1, "the save ends before it"))?, 1)?;
        let (created, retry) = check_envelope(&event, 1, Time::default())?;
        let group = header.spec.map(|spec| spec.group).unwrap_or_default();
        let (live, records) =
            Live::create(create::identity(&header.game_id, &group, &setup, true, created), setup, true, &retry);
        let spec = Some(write_spec::public(&live.game, &live.identity.group));
        let replayer =
            Self { live, promised: header.version, committed: event.fairness.is_some(), imported_before: false };
        replayer.compare(&event, &Change::Created(pb::Created { spec }))?;
        Ok((replayer, records))
    }

    pub(crate) fn step(self, next: pb::ImportGameRequest) -> Result<(Self, Record)> {
        let version = self.live.version() + 1;
        let event = event_of(next, version)?;
        let (time, retry) = check_envelope(&event, version, self.live.updated)?;
        if self.live.made_by(&retry.request_id).is_some() {
            return Err(wrong(version, "its request id has been used before"));
        }
        if self.live.length() > MAX_LENGTH {
            return Err(Error::LimitExceeded("the save is past the limit of 8,000,000 events and steps"));
        }
        let command = event
            .change
            .as_ref()
            .and_then(command_of)
            .ok_or_else(|| wrong(version, "no call could have made this event"))?;
        let now = if command == Command::TimeOut { time.max(self.live.game.deadline().unwrap_or(time)) } else { time };
        let (live, change) = self.live.apply(&command, now);
        let change = change.map_err(|reason| wrong(version, format_args!("the rules refuse it: {reason}")))?;
        let mut replayer = Self { live, imported_before: self.imported_before || command == Command::Import, ..self };
        replayer.compare(&event, &change)?;
        let record = replayer.live.record(change, &retry, time);
        Ok((replayer, record))
    }

    /// Checks that the save was whole.
    pub(crate) fn end(&self) -> Result<()> {
        let version = self.live.version();
        if i64::from(version) < self.promised {
            return Err(wrong(
                version + 1,
                format_args!("the save ends before it, though its header counts {} events", self.promised),
            ));
        }
        if self.live.game.options().ranked && self.live.game.phase() != Phase::Finished {
            return Err(wrong(version, "the save ends here, but a ranked game must have finished"));
        }
        Ok(())
    }

    /// The game as the events so far leave it.
    pub(crate) fn game(&self) -> pb::Game {
        self.live.snapshot()
    }

    pub(crate) fn entropy(&self) -> String {
        write_event::fairness(&self.live.game).entropy
    }

    /// The commitment that the save showed from its first event, if any. A ranked game that was never
    /// imported must have one.
    pub(crate) fn commitment(&self) -> Result<Option<String>> {
        if self.live.game.options().ranked && !self.committed && !self.imported_before {
            return Err(wrong(1, "the game is ranked, but shows no commitment"));
        }
        Ok(self.committed.then(|| write_event::fairness(&self.live.game).commitment))
    }

    /// Compares what the save says with what has just happened.
    fn compare(&self, saved: &pb::Event, change: &Change) -> Result<()> {
        let (game, version) = (&self.live.game, self.live.version());
        let ours = write_event::event(game, change.clone(), Time::default());
        let problem = if i64::from(version) > self.promised {
            format!("the header counts only {} events", self.promised)
        } else if saved.change.as_ref() != Some(change) {
            mismatch(saved.change.as_ref(), change)
        } else if (saved.phase != 0 && saved.phase != ours.phase)
            || (saved.end_reason != 0 && saved.end_reason != ours.end_reason)
        {
            "the game is in another phase than it says, or ends for another reason".into()
        } else if saved
            .fairness
            .as_ref()
            .is_some_and(|shown| !game.options().ranked || *shown != write_event::fairness(game))
        {
            "its commitment, entropy or seed does not match the seed in the header".into()
        } else {
            return Ok(());
        };
        Err(wrong(version, problem))
    }
}

fn mismatch(saved: Option<&Change>, ours: &Change) -> String {
    match (saved, ours) {
        (Some(Change::Rolled(saved)), Change::Rolled(ours)) if saved.faces != ours.faces => {
            format!("the dice give {:?}, not {:?}", ours.faces, &saved.faces[..saved.faces.len().min(8)])
        }
        (Some(Change::Rolled(saved)), Change::Rolled(ours)) if saved.to_cell != ours.to_cell => {
            format!("the roll ends on cell {}, not {}", ours.to_cell, saved.to_cell)
        }
        (_, Change::Created(_)) => "it is not the `created` event of the spec in the header".into(),
        _ => "it is not what the rules give".into(),
    }
}

fn event_of(message: pb::ImportGameRequest, version: u32) -> Result<pb::Event> {
    match message.record {
        Some(pb::import_game_request::Record::Event(event)) => Ok(event),
        _ => Err(wrong(version, "an event was expected")),
    }
}

fn check_envelope(event: &pb::Event, version: u32, earliest: Time) -> Result<(Time, Retry)> {
    if event.version != i64::from(version) {
        return Err(wrong(version, format_args!("version {} stands in its place", event.version)));
    }
    let time = time(event.time).filter(|time| (earliest..=clock() + CLOCK_SLACK).contains(time));
    let time = time.ok_or_else(|| wrong(version, "its time is missing, before the last event's, or in the future"))?;
    let mut checks = Checks::default();
    checks.text("request_id", &event.request_id, MAX_NAME_BYTES);
    if let Some(Change::Started(started)) = &event.change {
        checks.text("started.entropy", &started.entropy, MAX_SEED_BYTES);
    }
    checks.finish().map_err(|invalid| wrong(version, invalid))?;
    Ok((time, Retry { request_id: event.request_id.clone(), digest: 0 }))
}

/// The command that makes such a change.
pub(super) fn command_of(change: &Change) -> Option<Command> {
    Some(match change {
        Change::Joined(joined) => Command::Join(read_spec::player(joined.player.as_ref()?).ok()?),
        Change::Left(left) if !left.timed_out => Command::Leave(left.player_id.clone()),
        Change::Started(started) => Command::Start(started.entropy.clone()),
        Change::Paused(_) => Command::Pause,
        Change::Resumed(_) => Command::Resume,
        Change::Rolled(rolled) if rolled.roller() == pb::Roller::Caller => {
            Command::Roll(Some(rolled.player_id.clone()))
        }
        Change::Rolled(_) | Change::Left(_) | Change::TurnSkipped(_) => Command::TimeOut,
        Change::SnakeMoved(moved) => Command::Slither(moved.path.parse().ok()?),
        Change::Undone(_) => Command::Undo(None),
        Change::Imported(_) => Command::Import,
        Change::Created(_) | Change::Deleted(_) => return None,
    })
}
