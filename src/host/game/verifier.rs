//! Checks a save by playing it again: unlike a load, it asks the rules and the dice about every event.

use std::collections::HashSet;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::redo::Cause;
use super::repeats::owner;
use super::{LoadedGame, Origin, Recorded, new_game};
use crate::engine::invalid::{Checks, MAX_NAME_BYTES, MAX_SEED_BYTES};
use crate::engine::{AnyGame, Setup, Time};
use crate::host::{Error, Result, World};
use crate::proto::encoded::EncodedGame;
use crate::proto::event::Change;
use crate::proto::presets::Presets;
use crate::proto::request::Retry;
use crate::proto::time::time;
use crate::proto::{self as pb, write_event};
use crate::store::{Record, clock};

pub(crate) const FORMAT_VERSION: i32 = 1;
/// Events plus steps. No game that a server has played comes near it.
const MAX_LENGTH: u32 = 8_000_000;
/// A game that was played while a server's clock was fast must still import.
const CLOCK_SLACK: Duration = Duration::from_secs(10 * 366 * 24 * 3600);

pub(crate) struct SaveVerifier {
    game: Box<LoadedGame>,
    /// The SHA-256 of each request id so far, cut to half. The ids themselves could fill the memory.
    request_ids: HashSet<u128>,
    /// The header's count of events.
    promised: i64,
    committed: bool,
    imported_before: bool,
}

/// A header whose form and spec are right.
pub(crate) struct Opening {
    pub(crate) header: pb::SaveHeader,
    setup: Setup,
    world: World,
}

pub(crate) fn invalid_save(version: u32, problem: impl std::fmt::Display) -> Error {
    let place = if version == 0 { "the header".into() } else { format!("version {version}") };
    Error::InvalidSave(format!("{place}: {problem}"))
}

impl SaveVerifier {
    pub(crate) fn open(first: Option<pb::ImportGameRequest>, presets: &Presets, world: &World) -> Result<Opening> {
        let Some(pb::import_game_request::Record::Header(header)) = first.and_then(|first| first.record) else {
            return Err(invalid_save(0, "a save must begin with it"));
        };
        if header.format_version != FORMAT_VERSION {
            return Err(invalid_save(
                0,
                format_args!("this release reads format {FORMAT_VERSION}, not {}", header.format_version),
            ));
        }
        let mut checks = Checks::default();
        new_game::check_names(&mut checks, &header.game_id, &header.request_id);
        if header.version < 0 {
            checks.fail("version", format_args!("{} is negative", header.version));
        }
        let draft = new_game::draft(checks, header.spec.as_ref(), presets, world);
        let setup = draft.and_then(new_game::check).map_err(|error| match error {
            Error::Invalid(invalid) => invalid.within("header").into(),
            other => other,
        })?;
        Ok(Opening { header, setup, world: world.clone() })
    }

    /// Takes the `created` event, and returns the game's first records.
    pub(crate) fn begin(
        Opening { header, setup, world }: Opening,
        second: Option<pb::ImportGameRequest>,
    ) -> Result<(Self, Vec<Record>)> {
        let event = event_of(second.ok_or_else(|| invalid_save(1, "the save ends before it"))?, 1)?;
        let (created, retry) = check_envelope(&event, 1, Time::default())?;
        let identity =
            new_game::identity(&header.game_id, &header.spec.unwrap_or_default(), &setup, true, created, &world);
        let (game, header_record, ours) =
            LoadedGame::create(identity, setup, Origin { imported: true, ..Origin::default() }, &retry);
        let verifier = Self {
            game,
            request_ids: fingerprint(None, &retry.request_id).into_iter().collect(),
            promised: header.version,
            committed: event.fairness.is_some(),
            imported_before: false,
        };
        verifier.compare(&event, &ours.event)?;
        Ok((verifier, vec![header_record, ours.record]))
    }

    pub(crate) fn step(mut self, next: pb::ImportGameRequest) -> Result<(Self, Record)> {
        let version = self.game.version() + 1;
        let event = event_of(next, version)?;
        let (time, mut retry) = check_envelope(&event, version, self.game.updated())?;
        retry.owner = owner(&self.game, &event).map(Into::into);
        if fingerprint(retry.owner.as_deref(), &retry.request_id).is_some_and(|id| !self.request_ids.insert(id)) {
            return Err(invalid_save(version, "its request id has been used before"));
        }
        if self.game.length() > MAX_LENGTH {
            return Err(Error::LimitExceeded("the save is past the limit of 8,000,000 events and steps"));
        }
        let cause = Cause::of(&event).ok_or_else(|| invalid_save(version, "no call could have made this event"))?;
        let recorded;
        (self.game, recorded) = self.game.change_dated(|game| cause.redo(game, &event, time), &retry, time);
        let Recorded { event: ours, record, .. } =
            recorded.map_err(|reason| invalid_save(version, format_args!("the rules refuse it: {reason}")))?;
        self.imported_before |= matches!(event.change, Some(Change::Imported(_)));
        self.compare(&event, &ours)?;
        Ok((self, record))
    }

    /// The version that this request id made.
    pub(crate) fn version_of(&self, request_id: &str) -> Option<u32> {
        let is_used = self.request_ids.contains(&fingerprint(None, request_id)?);
        self.game.candidates(request_id).pop().filter(|_| is_used)
    }

    pub(crate) fn game(&self) -> &LoadedGame {
        &self.game
    }

    pub(crate) fn into_game(self) -> Box<LoadedGame> {
        self.game
    }

    /// Checks that the save was whole.
    pub(crate) fn end(&self) -> Result<()> {
        let version = self.game.version();
        if i64::from(version) < self.promised {
            return Err(invalid_save(
                version + 1,
                format_args!("the save ends before it, though its header counts {} events", self.promised),
            ));
        }
        if self.game.engine().options().ranked && !self.game.has_finished() {
            return Err(invalid_save(version, "the save ends here, but a ranked game must have finished"));
        }
        Ok(())
    }

    /// The game as the events so far leave it.
    pub(crate) fn snapshot(&mut self) -> EncodedGame {
        self.game.snapshot()
    }

    pub(crate) fn entropy(&self) -> String {
        write_event::fairness(self.game.engine()).entropy
    }

    /// The commitment that the save showed from its first event, if any. A ranked game that was never
    /// imported must have one, but for a snake, whose creator may have chosen its food.
    pub(crate) fn commitment(&self) -> Result<Option<String>> {
        if matches!(self.game.engine(), AnyGame::Ladders(_))
            && self.game.engine().options().ranked
            && !self.committed
            && !self.imported_before
        {
            return Err(invalid_save(1, "the game is ranked, but shows no commitment"));
        }
        Ok(self.committed.then(|| write_event::fairness(self.game.engine()).commitment))
    }

    /// Compares what the save says with what has just happened.
    fn compare(&self, saved: &pb::Event, ours: &pb::Event) -> Result<()> {
        let game = self.game.engine();
        let version = game.version();
        let problem = if i64::from(version) > self.promised {
            format!("the header counts only {} events", self.promised)
        } else if saved.change != ours.change {
            mismatch(saved.change.as_ref(), ours.change.as_ref())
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
        Err(invalid_save(version, problem))
    }
}

fn mismatch(saved: Option<&Change>, ours: Option<&Change>) -> String {
    if let (Some(Change::Rolled(saved)), Some(Change::Rolled(ours))) = (saved, ours) {
        if saved.faces != ours.faces {
            return format!("the dice give {:?}, not {:?}", ours.faces, &saved.faces[..saved.faces.len().min(8)]);
        }
        if saved.to_cell != ours.to_cell {
            return format!("the roll ends on cell {}, not {}", ours.to_cell, saved.to_cell);
        }
    }
    if matches!(ours, Some(Change::Created(_))) {
        "it is not the `created` event of the spec in the header".into()
    } else {
        "it is not what the rules give".into()
    }
}

/// `None` for an empty id.
fn fingerprint(owner: Option<&str>, request_id: &str) -> Option<u128> {
    let hash = (!request_id.is_empty()).then(|| Sha256::digest([owner.unwrap_or_default(), request_id].join("\n")))?;
    hash.first_chunk().copied().map(u128::from_le_bytes)
}

fn event_of(message: pb::ImportGameRequest, version: u32) -> Result<pb::Event> {
    match message.record {
        Some(pb::import_game_request::Record::Event(event)) => Ok(event),
        _ => Err(invalid_save(version, "an event was expected")),
    }
}

fn check_envelope(event: &pb::Event, version: u32, earliest: Time) -> Result<(Time, Retry)> {
    if event.version != i64::from(version) {
        return Err(invalid_save(version, format_args!("version {} stands in its place", event.version)));
    }
    let time = time(event.time).filter(|time| *time <= clock() + CLOCK_SLACK);
    let time =
        time.ok_or_else(|| invalid_save(version, "its time is missing, or more than ten years in the future"))?;
    if time < earliest {
        return Err(if earliest > clock() {
            invalid_save(version - 1, "its time is in the future, and later than the next event's")
        } else {
            invalid_save(version, "its time is before the last event's")
        });
    }
    let mut checks = Checks::default();
    checks.text("request_id", &event.request_id, MAX_NAME_BYTES);
    if let Some(Change::Started(started)) = &event.change {
        checks.text("started.entropy", &started.entropy, MAX_SEED_BYTES);
    }
    if let Some(Change::Cancelled(cancelled)) = &event.change {
        checks.text("cancelled.reason", &cancelled.reason, MAX_SEED_BYTES);
    }
    if let Some(Change::Erased(erased)) = &event.change {
        checks.name("erased.alias", &erased.alias);
    }
    checks.finish().map_err(|invalid| invalid_save(version, invalid))?;
    Ok((time, Retry::new(event.request_id.clone(), 0)))
}
