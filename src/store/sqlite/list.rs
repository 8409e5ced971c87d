//! Lists games and groups from the tables and the backlog together, so that a listing writes nothing.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use rusqlite::{Connection, Row};

use super::backlog::{Backlog, SharedBacklog, Unindexed};
use super::rows::{IDENTITY, identity, record_at};
use crate::proto::Phase;
use crate::store::listing::{first_group, group_after};
use crate::store::{Filter, Identity, Listed, PAGE_BYTES, Place, Result};

/// A game, and where its latest record is.
struct Found {
    place: Place,
    game: Identity,
    players: Arc<str>,
    head: Option<i64>,
    version: u32,
}

pub(super) fn list(
    connection: &Connection,
    backlog: &SharedBacklog,
    filter: &Filter,
    below: Place,
    limit: usize,
) -> Result<(Vec<Listed>, bool)> {
    let _snapshot = connection.unchecked_transaction()?;
    // The snapshot begins with its first query. The backlog is held from before then, so the two agree.
    let backlog = backlog.read();
    let places = highest(connection, &backlog, filter, below, limit + 1)?;
    let mut found = Vec::with_capacity(places.len());
    for &place in places.iter().take(limit) {
        found.extend(find(connection, &backlog, place)?);
    }
    drop(backlog);

    let mut listed = Vec::with_capacity(found.len());
    let mut bytes = 0;
    for Found { place, game, players, head, version } in found {
        if bytes >= PAGE_BYTES {
            return Ok((listed, true));
        }
        let latest = record_at(connection, head, version)?;
        bytes += latest.weight();
        listed.push(Listed { place, game, players, latest });
    }
    Ok((listed, places.len() > limit))
}

/// The places of at least the first `count` games that match, if there are so many. A game arrives as its row id.
pub(super) fn highest(
    connection: &Connection,
    backlog: &Backlog,
    filter: &Filter,
    below: Place,
    count: usize,
) -> Result<Vec<Place>> {
    let place_if_listed = |game: &Unindexed| {
        let summary = game.summary.as_ref().filter(|summary| filter.matches(&game.identity, summary))?;
        let finished = if filter.by_finish_time { summary.finished?.nanos() } else { 0 };
        Some(Place { finished, arrival: game.row_id }).filter(|place| *place < below)
    };
    let (mut places, query): (Vec<Place>, _) = if filter.by_finish_time {
        let query =
            "SELECT finished, game FROM finish_listing WHERE scope = ?1 AND kind_and_phase = ?2 AND (finished, game) < (?3, ?4)
                     ORDER BY finished DESC, game DESC";
        (backlog.relisted_before(i64::MAX).filter_map(place_if_listed).collect(), query)
    } else {
        let query =
            "SELECT 0, game FROM listing WHERE scope = ?1 AND kind_and_phase = ?2 AND game < ?4 ORDER BY game DESC";
        (backlog.relisted_before(below.arrival).filter_map(place_if_listed).take(count).collect(), query)
    };
    let mut query = connection.prepare_cached(query)?;
    let place = |row: &Row<'_>| Ok(Place { finished: row.get(0)?, arrival: row.get(1)? });
    for kind_and_phase in filter.kinds_and_phases() {
        let rows = query.query_map((filter.scope(), kind_and_phase, below.finished, below.arrival), place)?;
        let is_outdated = |place: &Place| backlog.relisted(place.arrival).is_some();
        for place in rows.filter(|row| !row.as_ref().is_ok_and(is_outdated)).take(count) {
            places.push(place?);
        }
    }
    places.sort_unstable_by(|a, b| b.cmp(a));
    Ok(places)
}

/// The backlog is not held while the rows are counted, so a game that is indexed meanwhile may be off by one.
pub(super) fn count(connection: &Connection, backlog: &SharedBacklog, phase: Phase) -> Result<i64> {
    let filter = Filter { phase, ..Filter::default() };
    let (mut count, mut outdated) = (0, HashSet::new());
    for game in backlog.read().relisted_before(i64::MAX) {
        count += i64::from(game.summary.as_ref().is_some_and(|summary| summary.phase == phase));
        outdated.insert(game.row_id);
    }
    let mut query = connection.prepare_cached("SELECT game FROM listing WHERE scope = ? AND kind_and_phase = ?")?;
    for kind_and_phase in filter.kinds_and_phases() {
        for row_id in query.query_map((filter.scope(), kind_and_phase), |row| row.get(0))? {
            count += i64::from(!outdated.contains(&row_id?));
        }
    }
    Ok(count)
}

/// `None` if the game is being deleted at this moment.
fn find(connection: &Connection, backlog: &Backlog, place: Place) -> Result<Option<Found>> {
    let query =
        format!("SELECT {IDENTITY}, head, max(version, 0), players FROM games WHERE game = ? AND state = 'live'");
    let mut query = connection.prepare_cached(&query)?;
    let mut rows = query.query([place.arrival])?;
    let Some(row) = rows.next()? else { return Ok(None) };
    let game = identity(row)?;
    let players = backlog.players(game.uid).map_or_else(|| row.get(10), Ok)?;
    Ok(Some(match backlog.get(game.uid) {
        Some(recent) => Found { place, game, players, head: recent.head(), version: recent.next_version() - 1 },
        None => Found { place, game, players, head: row.get(8)?, version: row.get(9)? },
    }))
}

/// It hops from each group to the next in two indexes, whatever lies between.
pub(super) fn groups(
    connection: &Connection,
    backlog: &SharedBacklog,
    prefix: &str,
    after: &str,
    limit: usize,
) -> Result<Vec<String>> {
    let mut from = first_group(prefix, after);
    let is_wanted = |group: &&str| **group >= *from && group.starts_with(prefix);
    let backlog = backlog.read();
    let recent: BTreeSet<&str> =
        backlog.relisted_before(i64::MAX).map(|game| &*game.identity.group).filter(is_wanted).collect();
    let mut groups: BTreeSet<String> = recent.into_iter().take(limit).map(String::from).collect();
    drop(backlog);
    let mut next = connection.prepare_cached(
        "SELECT min(name) FROM (
             SELECT substr(scope, 1, instr(scope, char(10)) - 1) AS name
             FROM (SELECT min(scope) AS scope FROM listing WHERE scope >= ?1)
             UNION ALL SELECT min(game_group) FROM standings WHERE game_group >= ?1
         )",
    )?;
    for _ in 0..limit {
        let group: Option<String> = next.query_row([&from], |row| row.get(0))?;
        let Some(group) = group.filter(|group| group.starts_with(prefix)) else { break };
        from = group_after(&group);
        groups.insert(group);
    }
    Ok(groups.into_iter().take(limit).collect())
}
