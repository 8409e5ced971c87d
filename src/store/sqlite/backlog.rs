//! The rows at the end of the log that the other tables do not yet know of.
//!
//! Indexing a game once for many moves is what makes a move cheap. The backlog is bounded, which
//! bounds both its memory and the start-up after a crash.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use rusqlite::{Connection, OptionalExtension};

use super::read::{identity, record_at};
use crate::store::summary::{Summary, scopes};
use crate::store::{IDENTITY, Result, Uid};

pub(super) const SPAN: u32 = 64;
const MAX_ROWS: i64 = 500_000;
const MAX_GAMES: usize = 131_072;
const MAX_AGE: Duration = Duration::from_secs(10);
/// Games indexed at once, so that no commit waits long.
const SLICE: usize = 256;

#[derive(Debug)]
pub(super) struct Backlog {
    games: HashMap<Uid, Unindexed>,
    /// Each game of `games` with its first position here, oldest first.
    queue: VecDeque<(i64, Uid)>,
    /// The last position given out.
    end: i64,
    /// Positions up to here are overdue.
    overdue: i64,
    /// When `end` was last noted, and what it was.
    noted: (Instant, i64),
}

#[derive(Debug)]
pub(super) struct Unindexed {
    pub(super) game: i64,
    pub(super) first_version: u32,
    pub(super) positions: Vec<i64>,
}

impl Unindexed {
    pub(super) fn next_version(&self) -> u32 {
        self.first_version + self.positions.len() as u32
    }
}

impl Backlog {
    pub(super) fn recover(connection: &Connection) -> Result<Self> {
        let query = "SELECT indexed, max(indexed, dropped, (SELECT coalesce(max(position), 0) FROM log)) FROM meta";
        let (indexed, end): (i64, i64) = connection.query_row(query, [], |row| row.try_into())?;
        let mut backlog =
            Self { games: HashMap::default(), queue: VecDeque::new(), end, overdue: end, noted: (Instant::now(), end) };
        let mut rows = connection.prepare(
            "SELECT uid, game, log.version, position FROM log CROSS JOIN games USING (game)
             WHERE position > ? AND log.version > games.version ORDER BY position",
        )?;
        for row in rows.query_map([indexed], |row| row.try_into())? {
            let (uid, game, version, position) = row?;
            backlog.note(Uid(uid), game, version, position);
        }
        Ok(backlog)
    }

    pub(super) fn end(&self) -> i64 {
        self.end
    }

    pub(super) fn get(&self, uid: Uid) -> Option<&Unindexed> {
        self.games.get(&uid)
    }

    pub(super) fn next_position(&mut self) -> i64 {
        self.end += 1;
        self.end
    }

    pub(super) fn note(&mut self, uid: Uid, game: i64, version: u32, position: i64) {
        match self.games.entry(uid) {
            Entry::Occupied(known) => known.into_mut().positions.push(position),
            Entry::Vacant(new) => {
                new.insert(Unindexed { game, first_version: version, positions: vec![position] });
                self.queue.push_back((position, uid));
            }
        }
    }

    /// Whether a row at or before `position` is not yet indexed.
    pub(super) fn reaches_back_to(&self, position: i64) -> bool {
        self.queue.front().is_some_and(|(first, _)| *first <= position)
    }

    /// Indexes a slice of the games with rows up to `position`, and says whether more are left.
    pub(super) fn index_up_to(&mut self, connection: &Connection, position: i64) -> Result<bool> {
        if !self.reaches_back_to(position) {
            return Ok(false);
        }
        for _ in 0..SLICE {
            let Some((_, uid)) = self.queue.pop_front() else { break };
            self.index(connection, uid)?;
        }
        let indexed = self.queue.front().map_or(self.end, |(first, _)| first - 1);
        connection.prepare_cached("UPDATE meta SET indexed = ?")?.execute([indexed])?;
        Ok(self.reaches_back_to(position))
    }

    /// The same, for the games that have waited for one to two times [`MAX_AGE`].
    pub(super) fn index_overdue(&mut self, connection: &Connection) -> Result<bool> {
        if self.noted.0.elapsed() >= MAX_AGE {
            self.overdue = std::mem::replace(&mut self.noted, (Instant::now(), self.end)).1;
        }
        self.index_up_to(connection, self.overdue)
    }

    /// Holds the backlog to its bounds, after a commit that wrote to this many games.
    pub(super) fn trim(&mut self, connection: &Connection, games_written: usize) -> Result<()> {
        for _ in 0..=games_written / SLICE {
            let limit = if self.queue.len() > MAX_GAMES { self.end } else { self.end - MAX_ROWS };
            self.index_up_to(connection, limit)?;
        }
        Ok(())
    }

    /// Brings one game's spans, row and listing up to date.
    pub(super) fn index(&mut self, connection: &Connection, uid: Uid) -> Result<()> {
        let Some(rows) = self.games.remove(&uid) else { return Ok(()) };
        let Some(&head) = rows.positions.last() else { return Ok(()) };
        write_spans(connection, &rows)?;
        let query = format!("SELECT {IDENTITY}, shelf, players FROM games WHERE game = ? AND state = 'live'");
        let mut query = connection.prepare_cached(&query)?;
        let live = query.query_row([rows.game], |row| {
            Ok((identity(row)?, row.get::<_, Option<i32>>("shelf")?, row.get::<_, String>("players")?))
        });
        let version = rows.next_version() - 1;
        let (live, latest) = (live.optional()?, record_at(connection, head, version)?);
        let summary = live.as_ref().and_then(|(game, ..)| Summary::of(game, &latest));
        let (Some((game, old_shelf, old_players)), Some(new)) = (live, summary) else {
            let update = "UPDATE games SET version = ?2, head = ?3, deadline = NULL WHERE game = ?1";
            connection.prepare_cached(update)?.execute((rows.game, version, head))?;
            return Ok(());
        };
        if (old_shelf, &old_players) != (Some(new.shelf), &new.players) {
            unlist(connection, rows.game, &game.group, old_shelf, &old_players)?;
            let mut insert = connection.prepare_cached("INSERT OR IGNORE INTO listing VALUES (?, ?, ?)")?;
            for scope in scopes(&game.group, &new.players) {
                insert.execute((scope, new.shelf, rows.game))?;
            }
        }
        let update = "UPDATE games SET version = ?2, head = ?3, shelf = ?4, players = ?5, deadline = ?6, finished = ?7 WHERE game = ?1";
        connection.prepare_cached(update)?.execute((
            rows.game,
            version,
            head,
            new.shelf,
            new.players,
            new.deadline,
            new.finished,
        ))?;
        Ok(())
    }
}

fn write_spans(connection: &Connection, rows: &Unindexed) -> Result<()> {
    let mut append = connection.prepare_cached(
        "INSERT INTO spans VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET positions = CAST(positions || excluded.positions AS BLOB)",
    )?;
    let (mut version, mut rest) = (rows.first_version, rows.positions.as_slice());
    while !rest.is_empty() {
        let (span, later) = rest.split_at(rest.len().min((SPAN - version % SPAN) as usize));
        let bytes: Vec<u8> = span.iter().flat_map(|position| position.to_le_bytes()).collect();
        append.execute((rows.game, version / SPAN, bytes))?;
        (version, rest) = (version + span.len() as u32, later);
    }
    Ok(())
}

pub(super) fn span_positions(span: &[u8]) -> impl Iterator<Item = i64> {
    span.as_chunks().0.iter().map(|bytes| i64::from_le_bytes(*bytes))
}

pub(super) fn unlist(connection: &Connection, game: i64, group: &str, shelf: Option<i32>, players: &str) -> Result<()> {
    let Some(shelf) = shelf else { return Ok(()) };
    let mut delete = connection.prepare_cached("DELETE FROM listing WHERE scope = ? AND shelf = ? AND game = ?")?;
    for scope in scopes(group, players) {
        delete.execute((scope, shelf, game))?;
    }
    Ok(())
}
