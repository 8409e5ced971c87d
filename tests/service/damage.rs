//! A SQLite store with pages that cannot be read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::FileExt;

use futures_util::{StreamExt, stream};

use crate::harness::*;

const PAGE: usize = 4096;
const REMEDY: &str = "snakepit copy --skip-damaged";

/// A small store that has rows in every table, and what it answered.
struct Sample {
    bytes: Vec<u8>,
    histories: BTreeMap<String, Vec<Event>>,
    leaders: GetLeaderboardResponse,
    /// The table or index that each page belongs to, by its number.
    owners: BTreeMap<usize, String>,
    store: Store,
}

fn lobby() -> Value {
    json!({"ladders": {"autoStart": {"seats": 3}}})
}

async fn leaders(node: &Node) -> GetLeaderboardResponse {
    node.leaderboard(json!({"kind": "GAME_KIND_LADDERS", "group": "ranked"})).await.unwrap()
}

async fn listed(node: &Node) -> BTreeSet<String> {
    node.list(json!({})).await.unwrap().games.into_iter().map(|game| game.game_id).collect()
}

fn ranked() -> Value {
    let mut spec = one_roll();
    spec["ranked"] = true.into();
    spec["group"] = "ranked".into();
    spec
}

impl Sample {
    async fn new() -> Self {
        let store = Store::sqlite();
        let node = store.serve().await;
        let mut padded = endless();
        padded["metadata"] = json!({"padding": "p".repeat(250), "more": "m".repeat(250)});
        for number in 0..8 {
            node.create(&format!("g{number}"), padded.clone()).await;
            node.roll_many(&format!("g{number}"), 50).await;
        }
        node.create("snake", long_snake(900)).await;
        node.find(&lobby(), "ann").await.unwrap();
        for id in ["won", "deleted"] {
            node.create(id, ranked()).await;
            node.just("Roll", id).await;
        }
        node.delete("deleted").await.unwrap();
        node.roll_many("g0", 5).await;
        let mut histories = BTreeMap::new();
        for id in listed(&node).await {
            histories.insert(id.clone(), node.history(&id).await);
        }
        let leaders = leaders(&node).await;
        assert!(node.terminate().await.success());
        Self { bytes: fs::read(&store.location).unwrap(), histories, leaders, owners: owners(&store), store }
    }

    fn with_zeroed(&self, pages: &[usize]) -> Store {
        let store = Store::sqlite();
        fs::write(&store.location, &self.bytes).unwrap();
        pages.iter().for_each(|page| zero(&store, *page));
        store
    }

    /// The games that have a row on this page of `log` or `games`. A page above the leaves has none of its own.
    fn games_on(&self, page: usize) -> Option<BTreeSet<String>> {
        let table = &self.owners[&page];
        let connection = rusqlite::Connection::open(&self.store.location).unwrap();
        if table != "log" && table != "games" {
            return Some(BTreeSet::new());
        }
        // A leaf's path is a prefix of those of its overflow pages, which go on with the cell's number.
        let query = "SELECT pagetype, path, ncell, (
                         SELECT coalesce(sum(ncell), 0) FROM dbstat d
                         WHERE d.name = s.name AND d.pagetype = 'leaf' AND d.path < rtrim(s.path, '0123456789abcdef+')
                     ) FROM dbstat s WHERE pageno = ?";
        let (kind, path, cells, before): (String, String, i64, i64) =
            connection.query_row(query, [page as i64], |row| row.try_into()).unwrap();
        let rows = match &*kind {
            "leaf" => (cells, before),
            "overflow" => (1, before + i64::from_str_radix(&path[path.len() - 10..][..3], 16).unwrap()),
            _ => return None,
        };
        let query = format!(
            "SELECT id FROM games WHERE state = 'live' AND game IN (SELECT game FROM {table} ORDER BY rowid LIMIT ? OFFSET ?)"
        );
        Some(connection.prepare(&query).unwrap().query_map(rows, |row| row.get(0)).unwrap().flatten().collect())
    }

    /// Checks that each game is either as it was and plays on, or is corrupt. Returns the corrupt ones.
    async fn check(&self, node: &Node) -> BTreeSet<String> {
        let mut corrupt = BTreeSet::new();
        for (id, history) in &self.histories {
            match node.get_at(id, None).await {
                Ok(_) => assert_eq!(&node.history(id).await, history),
                failed => {
                    assert_eq!(reason(failed), "GAME_CORRUPT");
                    corrupt.insert(id.clone());
                }
            }
        }
        corrupt
    }
}

fn owners(store: &Store) -> BTreeMap<usize, String> {
    let connection = rusqlite::Connection::open(&store.location).unwrap();
    let mut query = connection.prepare("SELECT pageno, name FROM dbstat").unwrap();
    let used = query.query_map([], |row| Ok((row.get::<_, u32>(0)? as usize, row.get(1)?))).unwrap().flatten();
    let pages = fs::metadata(&store.location).unwrap().len() as usize / PAGE;
    (1..=pages).map(|page| (page, "a free page".into())).chain(used).collect()
}

fn zero(store: &Store, page: usize) {
    let file = fs::File::options().write(true).open(&store.location).unwrap();
    file.write_all_at(&[0; PAGE], ((page - 1) * PAGE) as u64).unwrap();
}

async fn salvage(store: &Store) -> (String, Store) {
    let (damaged, copy) = (fs::read(&store.location).unwrap(), Store::sqlite());
    let report = snakepit(&["copy", "--skip-damaged", &store.location, &copy.location]).await.output();
    assert!(fs::read(&store.location).unwrap() == damaged, "the source has changed");
    (report, copy)
}

fn lines_after(report: &str, prefix: &str) -> BTreeSet<String> {
    report.lines().filter_map(|line| line.strip_prefix(prefix)).map(String::from).collect()
}

fn is_still_zeroed(store: &Store, page: usize) -> bool {
    fs::read(&store.location).unwrap()[(page - 1) * PAGE..][..PAGE] == [0; PAGE]
}

#[tokio::test]
async fn each_zeroed_page_is_told_and_costs_only_what_it_held() {
    let sample = Sample::new().await;
    assert!(sample.owners.values().filter(|owner| *owner == "log").count() > 8, "{:?}", sample.owners);
    let end_of_log = "SELECT pageno FROM dbstat WHERE name = 'log' AND pagetype = 'leaf' ORDER BY path DESC LIMIT 1";
    let end_of_log = sample.store.number(end_of_log, "").await as usize;
    let each_page = stream::iter(&sample.owners).for_each_concurrent(2, async |(&page, owner)| {
        println!("page {page}, of {owner}");
        let store = sample.with_zeroed(&[page]);
        if owner == "sqlite_schema" {
            let cause = if page == 1 { "has lost its first page" } else { "restore a backup" };
            return snakepit(&["--store", &store.location]).await.fails_with(cause);
        }
        let all = || BTreeSet::from_iter(sample.histories.keys().cloned());
        let hit = sample.games_on(page).unwrap_or_else(all);

        let (report, copy) = salvage(&store).await;
        assert_eq!(lines_after(&report, "left out the damaged game "), hit, "page {page}");
        let saved = copy.serve().await;
        assert_eq!(listed(&saved).await, &all() - &hit, "page {page}");
        let lost_results = lines_after(&report, "lost the result of ann in the game ");
        if owner == "results" {
            assert!(lost_results.len() == 2 && lost_results.contains("won, of the group ranked"), "{report}");
        } else {
            assert_eq!((leaders(&saved).await, lost_results.len()), (sample.leaders.clone(), 0), "page {page}");
        }

        // Nothing can be written without these.
        if ["meta", "eras"].contains(&&**owner) || page == end_of_log || (owner == "log" && hit == all()) {
            return snakepit(&["--store", &store.location]).await.fails_with(REMEDY);
        }
        let node = store.serve().await;
        let corrupt = patiently(sample.check(&node)).await;
        let is_on_every_way = ["spans", "games_by_id", "sqlite_autoindex_games_1"].contains(&&**owner);
        assert_eq!(corrupt, if is_on_every_way { all() } else { hit }, "page {page}");
        for id in all().difference(&corrupt).filter(|id| id.starts_with('g')) {
            node.just("Roll", id).await;
        }
        match node.try_create(json!({"gameId": "new", "spec": ranked()})).await {
            Err(status) => assert_eq!(reason::<()>(Err(status)), "GAME_CORRUPT"),
            Ok(_) => {
                let (events, told) = patiently(node.feed_up_to("new")).await;
                let has = |history: &Vec<Event>| history.iter().all(|event| events.contains(event));
                assert!(sample.histories.values().all(has) || !told.is_empty(), "page {page}");
                assert!(sample.histories.iter().all(|(id, history)| has(history) || corrupt.contains(id)));
            }
        }
        assert!(node.is_serving().await && !node.log().contains("unavailable"), "{}", node.log());
        let times_told = node.log().matches(REMEDY).count();
        assert!(times_told == 1 || (times_told == 0 && corrupt.is_empty()), "{}", node.log());
        node.terminate().await;
        assert!(is_still_zeroed(&store, page) || owner == "a free page");
    });
    each_page.await;
}

#[tokio::test]
async fn only_a_copy_that_is_asked_to_passes_damage_by() {
    let sample = Sample::new().await;
    let is_leaf_of_log = |page: &usize| sample.owners[page] == "log" && sample.games_on(*page).is_some();
    let mut pages = Vec::from_iter(sample.owners.keys().copied().filter(is_leaf_of_log).step_by(4));
    let hit = BTreeSet::from_iter(pages.iter().flat_map(|page| sample.games_on(*page).unwrap()));
    pages.extend(sample.owners.iter().filter(|(_, owner)| *owner == "spans").map(|(page, _)| page));
    let store = sample.with_zeroed(&pages);
    let copy = snakepit(&["copy", &store.location, &Store::sqlite().location]).await;
    assert!(!copy.ok && copy.err.contains("--skip-damaged"), "{copy:?}");
    snakepit(&["backup", &Store::sqlite().location, "--store", &store.location]).await.fails_with("is damaged");

    let (report, copy) = salvage(&store).await;
    assert_eq!(lines_after(&report, "left out the damaged game "), hit);
    let node = copy.serve().await;
    assert!(hit.len() < sample.histories.len());
    for (id, history) in sample.histories.iter().filter(|(id, _)| !hit.contains(*id)) {
        assert_eq!(&node.history(id).await, history);
    }
}

#[tokio::test]
async fn a_write_that_meets_damage_fails_alone_and_timers_go_on() {
    let sample = Sample::new().await;
    let is_hit = |(_, owner): &(&usize, &String)| ["standings", "listing"].contains(&owner.as_str());
    let store = sample.with_zeroed(&Vec::from_iter(sample.owners.iter().filter(is_hit).map(|(page, _)| *page)));
    let node = store.serve().await;
    node.create("counts", ranked()).await;
    let rolls = stream::iter(["g0", "g1", "counts", "g2", "g3"].map(|id| play_roll(id, "")));
    let answers: Vec<_> = node.games().play(rolls).await.unwrap().into_inner().collect().await;
    let refused = answers.into_iter().map(|answer| match answer.unwrap().result {
        Some(play_response::Result::Refusal(refusal)) => refusal.reason,
        _ => String::new(),
    });
    assert!(refused.eq(["", "", "GAME_CORRUPT", "", ""]));

    node.create("timed", json!({"ladders": {"rules": {"turnTimeout": "1s"}}})).await;
    let mut feed = node.feed(json!({})).await.unwrap();
    node.kill().await;
    let node = store.serve_with(&["--grace", "0s"]).await;
    feed = node.feed(json!({"cursor": feed.cursor})).await.unwrap();
    assert_eq!(patiently(feed.take(1)).await[0].game_id, "timed");
}

/// A store that was killed before its moves were indexed. The game "quiet" has one among the 600 of "busy".
async fn killed_store(quiet_moves: usize) -> Store {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("quiet", endless()).await;
    node.create("busy", endless()).await;
    node.roll_many("busy", 300).await;
    node.roll_many("quiet", quiet_moves).await;
    node.roll_many("busy", 300).await;
    node.kill().await;
    let forget = "UPDATE meta SET indexed = 0; DELETE FROM spans; UPDATE games SET version = -1, head = NULL";
    store.tamper(forget, "").await;
    store
}

/// The leaf of the log that has the row at this position.
async fn page_at(store: &Store, position: i64) -> usize {
    let query = format!(
        "SELECT pageno FROM (
             SELECT pageno, sum(ncell) OVER (ORDER BY path) AS last FROM dbstat WHERE name = 'log' AND pagetype = 'leaf'
         ) WHERE last >= {position} LIMIT 1"
    );
    store.number(&query, "").await as usize
}

#[tokio::test]
async fn a_page_among_one_games_unindexed_moves_makes_only_that_game_corrupt() {
    for is_running in [false, true] {
        let store = killed_store(0).await;
        let page = page_at(&store, 305).await;
        let early = if is_running { Some(store.serve().await) } else { None };
        zero(&store, page);
        // Another program's write makes a server forget the pages that it has read.
        store.tamper("UPDATE meta SET probes = -1", "").await;
        let node = match early {
            Some(node) => node,
            None => store.serve().await,
        };
        assert_eq!(reason(node.roll_as("busy", "").await), "GAME_CORRUPT");
        assert_eq!(node.just("Roll", "quiet").await.version, 2);
        node.create("last", classic()).await;
        let (events, told) = node.feed_up_to("last").await;
        assert_eq!(told, [None]);
        assert!((450..604).contains(&events.len()) && events.iter().any(|event| event.version == 601));
        node.delete("busy").await.unwrap();
    }
}

#[tokio::test]
async fn no_game_goes_back_without_a_word() {
    for (position, in_doubt) in [(305, vec!["quiet"]), (605, vec!["busy", "quiet"])] {
        let store = killed_store(1).await;
        let page = page_at(&store, position).await;
        zero(&store, page);
        snakepit(&["--store", &store.location]).await.fails_with(REMEDY);
        assert!(is_still_zeroed(&store, page));
        let (report, _) = salvage(&store).await;
        assert!(lines_after(&report, "may have lost the last moves of the game ").iter().eq(&in_doubt), "{report}");
    }
}

#[tokio::test]
async fn a_damaged_store_of_release_1_is_salvaged() {
    let sound = Store::sqlite();
    sound.restore_release(1).await;
    let games = listed(&sound.serve().await).await;
    for table in ["log", "listing", "standings"] {
        let store = Store::sqlite();
        store.restore_release(1).await;
        let page = format!("SELECT min(pageno) FROM dbstat WHERE name = '{table}' AND pagetype = 'leaf'");
        zero(&store, store.number(&page, "").await as usize);
        let (report, copy) = salvage(&store).await;
        let left_out = lines_after(&report, "left out the damaged game ");
        assert_eq!((listed(&copy.serve().await).await, left_out.is_empty()), (&games - &left_out, table != "log"));
    }
}
