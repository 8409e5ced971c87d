//! The parameters of the statements that store writes, by their names.

use super::columns::{Column, column};
use crate::engine::Time;
use crate::store::{Action, GameResult, Record, Result, StoreError, Write};

/// What one statement stores.
pub(super) struct Batch<'a> {
    pub(super) writes: &'a [&'a Write],
    pub(super) results: Vec<&'a GameResult>,
}

impl<'a> Batch<'a> {
    pub(super) fn column(&self, name: &str) -> Result<Column<'a>> {
        let column = match name.split_once('_') {
            Some(("record", field)) => self.of_records(field),
            Some(("result", field)) => self.of_results(field),
            Some(("search", field)) => self.of_searches(field),
            Some(("joiner", field)) => self.of_joiners(field),
            _ => self.of_writes(name),
        };
        column.ok_or_else(|| StoreError(format!("a statement has the unknown parameter {name}")))
    }

    fn of_writes(&self, field: &str) -> Option<Column<'a>> {
        let writes = self.writes;
        Some(match field {
            "uid" => column(writes, |write| &write.game.uid.0[..]),
            "id" => column(writes, |write| &*write.game.id),
            "game_group" => column(writes, |write| &*write.game.group),
            "ranked" => column(writes, |write| write.game.ranked),
            "kind" => column(writes, |write| write.game.kind as i32),
            "created" => column(writes, |write| write.game.created.nanos()),
            "queue" => column(writes, |write| Some(&write.game.queue.as_ref()?[..])),
            "metadata" => column(writes, |write| write.game.metadata_column().filter(|_| write.first_version() == 0)),
            "first" => column(writes, |write| write.first_version() as i32),
            "last" => column(writes, |write| write.last_version() as i32),
            "old_state" => column(writes, |write| states(write.action).0),
            "state" => column(writes, |write| states(write.action).1),
            "feed_from" => column(writes, |write| write.feed_from().map(u32::cast_signed)),
            "kind_and_phase" => column(writes, |write| Some(write.summary.as_ref()?.kind_and_phase(&write.game))),
            "players" => column(writes, |write| Some(&*write.summary.as_ref()?.players)),
            "deadline" => column(writes, |write| write.summary.as_ref()?.deadline.map(Time::nanos)),
            "finished" => column(writes, |write| write.summary.as_ref()?.finished.map(Time::nanos)),
            "claim_at" => column(writes, |write| write.claim_at.map(Time::nanos)),
            "token" => column(writes, |write| Some(write.queue_claim?.token)),
            "follows" => column(writes, |write| Some(&write.queue_claim.as_ref()?.follows.as_ref()?.0[..])),
            "seats" => column(writes, |write| Some(write.seats.as_ref()?.join("\n"))),
            "former_players" => {
                column(writes, |write| Some(write.former_players.join("\n")).filter(|players| !players.is_empty()))
            }
            "erasing" => column(writes, |write| Some(&write.renaming.as_ref()?.player)),
            "alias" => column(writes, |write| Some(&write.renaming.as_ref()?.alias)),
            "voided" => column(writes.iter().filter(|write| write.voids), |write| &write.game.uid.0[..]),
            _ => return None,
        })
    }

    fn of_records(&self, field: &str) -> Option<Column<'a>> {
        let of_write = |&write: &&'a Write| write.records.iter().map(move |record: &'a Record| (write, record));
        let records = self.writes.iter().flat_map(of_write);
        Some(match field {
            "uid" => column(records, |(write, _)| &write.game.uid.0[..]),
            "version" => column(records, |(_, record)| record.version as i32),
            "data" => column(records, |(_, record)| &record.data),
            "is_finish" => column(records, |(write, record)| write.finishes.contains(&record.version)),
            _ => return None,
        })
    }

    fn of_searches(&self, field: &str) -> Option<Column<'a>> {
        let searches = self.writes.iter().flat_map(|&write| &write.searches);
        Some(match field {
            "key" => column(searches, |search| &search.key[..]),
            "uid" => column(searches, |search| &search.game.0[..]),
            "player" => column(searches, |search| &search.player),
            _ => return None,
        })
    }

    fn of_joiners(&self, field: &str) -> Option<Column<'a>> {
        let joiners =
            self.writes.iter().flat_map(|&write| write.unless_erased.iter().map(move |joiner| (write, joiner)));
        Some(match field {
            "uid" => column(joiners, |(write, _)| &write.game.uid.0[..]),
            "hash" => column(joiners, |(_, (hash, _))| &hash[..]),
            "stamp" => column(joiners, |(_, (_, stamp))| *stamp),
            _ => return None,
        })
    }

    fn of_results(&self, field: &str) -> Option<Column<'a>> {
        let results = self.results.iter().copied();
        Some(match field {
            "uid" => column(results, |result| &result.game.0[..]),
            "player" => column(results, |result| &result.player),
            "group" => column(results, |result| &result.group),
            "kind" => column(results, |result| result.kind as i32),
            "won" => column(results, |result| result.won),
            "score" => column(results, |result| result.score),
            "finished" => column(results, |result| result.finished.nanos()),
            "name" => column(results, |result| &result.name),
            "contested" => column(results, |result| result.contested),
            _ => return None,
        })
    }
}

/// The state that a game must be in, and the one that it is left in.
fn states(action: Action) -> (&'static str, &'static str) {
    match action {
        Action::Stage => ("staged", "staged"),
        Action::Publish { .. } => ("staged", "live"),
        Action::Append => ("live", "live"),
        Action::Delete => ("live", "deleted"),
    }
}
