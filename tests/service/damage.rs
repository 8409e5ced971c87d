//! A SQLite store whose files are damaged, removed or replaced.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::os::unix::fs::FileExt;

use futures_util::{StreamExt, stream};

use crate::harness::*;

const PAGE: usize = 4096;

/// Harms the files of a server that has answered three rolls. Returns once it has refused a fourth, and has stopped.
async fn lose_files(store: &Store, harm: impl AsyncFnOnce(&str)) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.roll_many("g", 3).await;
    harm(&store.location).await;
    // The repeat must not be answered from what the first try left in the lost files.
    for _ in 0..2 {
        assert_eq!(reason(node.roll_as("g", "fourth").await), "STORE_UNAVAILABLE");
    }
    assert_eq!(reason(node.try_create(json!({"spec": classic()})).await), "STORE_UNAVAILABLE");
    until(async || !node.is_serving().await && node.page("/healthz").await.status == 503).await;
    assert_eq!(node.log().matches("the store's files are lost").count(), 1, "{}", node.log());
    assert!(node.terminate().await.success());
}

/// A stopped store that has only the game "other".
async fn other_store() -> Store {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("other", endless()).await;
    node.terminate().await;
    store
}

#[tokio::test]
async fn no_write_is_answered_once_a_file_is_removed() {
    lose_files(&Store::sqlite(), async |path| fs::remove_file(path).unwrap()).await;
    let store = Store::sqlite();
    lose_files(&store, async |_| fs::remove_dir_all(store.directory()).unwrap()).await;
    for suffix in ["-wal", "-shm", ".lock"] {
        let store = Store::sqlite();
        lose_files(&store, async |path| fs::remove_file(format!("{path}{suffix}")).unwrap()).await;
        assert!(store.serve().await.get("g").await.version >= 4, "the answered rolls are kept");
    }
}

#[tokio::test]
async fn no_write_is_answered_once_a_file_is_replaced() {
    let (store, moved, other) = (Store::sqlite(), Store::sqlite(), other_store().await);
    lose_files(&store, async |path| {
        fs::rename(path, &moved.location).unwrap();
        fs::rename(&other.location, path).unwrap();
    })
    .await;
    // Neither file has been harmed by the WAL that lay between them.
    assert!(moved.serve().await.get("g").await.version >= 4);
    let node = store.serve().await;
    assert_eq!(reason(node.get_at("g", None).await), "GAME_NOT_FOUND");
    assert_eq!(node.just("Roll", "other").await.version, 2);

    let store = Store::sqlite();
    lose_files(&store, async |path| fs::rename(store.file("new", ""), format!("{path}-wal")).unwrap()).await;
    assert!(store.serve().await.get("g").await.version >= 4);
}

#[tokio::test]
async fn no_write_is_answered_once_a_file_is_overwritten() {
    let (stores, other) = ([(); 4].map(|()| Store::sqlite()), other_store().await);
    let backup = Store::sqlite();
    tokio::join!(
        lose_files(&stores[0], async |path| fs::write(path, "").unwrap()),
        lose_files(&stores[1], async |path| fs::write(format!("{path}-wal"), "").unwrap()),
        lose_files(&stores[2], async |path| _ = fs::copy(&other.location, path).unwrap()),
        lose_files(&stores[3], async |path| {
            snakepit(&["backup", &backup.location, "--store", path]).await.output();
            fs::copy(&backup.location, path).unwrap();
        }),
    );
}

#[tokio::test]
async fn a_server_that_nobody_calls_notices_its_loss() {
    let store = Store::sqlite();
    let node = store.serve().await;
    // By now the server has stopped looking at the WAL itself, and looks only at its directory.
    node.create("g", json!({"ladders": {"rules": {"turnTimeout": "3s"}}})).await;
    node.watch(json!({"gameId": "g", "afterVersion": 1})).await.unwrap().next().await;
    node.delete("g").await.unwrap();
    fs::remove_file(format!("{}-wal", store.location)).unwrap();
    until(async || !node.is_serving().await).await;
    assert!(node.log().contains("games.db-wal has been removed"));
}

#[tokio::test]
async fn what_other_programs_may_do_is_not_taken_for_a_loss() {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("g", endless()).await;
    for sql in ["PASSIVE", "RESTART", "TRUNCATE"].map(|mode| format!("PRAGMA wal_checkpoint({mode})")) {
        node.roll_many("g", 300).await;
        store.tamper(&sql, "").await;
    }
    node.just("Roll", "g").await;
    store.tamper("VACUUM", "").await;
    store.file("neighbour", "");
    assert!(command("touch").arg(&store.location).status().await.unwrap().success());
    assert_eq!(node.just("Roll", "g").await.version, 903);
    assert!(node.is_serving().await);
}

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

    /// Checks that each game is either as it was or corrupt, and that all calls work. Returns the corrupt ones.
    async fn check(&self, node: &Node) -> BTreeSet<String> {
        let feed = node.whole_feed().await;
        let listed = listed(node).await;
        let mut corrupt = BTreeSet::new();
        for (id, history) in &self.histories {
            assert!(listed.contains(id), "{id}");
            match node.get_at(id, None).await {
                Ok(_) => {
                    assert_eq!(&node.history(id).await, history);
                    assert!(feed.iter().filter(|event| event.game_id == *id).eq(history), "{id}");
                }
                failed => {
                    assert_eq!(reason(failed), "GAME_CORRUPT");
                    corrupt.insert(id.clone());
                }
            }
        }
        let mut live = node.feed(json!({})).await.unwrap();
        for id in self.histories.keys() {
            if corrupt.contains(id) {
                node.delete(id).await.unwrap();
                assert_eq!(kinds(&live.take(1).await), ["deleted"]);
            } else if id.starts_with('g') {
                assert_eq!([node.just("Roll", id).await], *live.take(1).await);
            }
        }
        node.find(&lobby(), "bob").await.unwrap();
        node.create("new", ranked()).await;
        node.just("Roll", "new").await;
        node.feed(json!({"fromStart": true, "resultsOnly": true})).await.unwrap().take(1).await;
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

#[tokio::test]
async fn each_zeroed_page_costs_only_the_games_on_it() {
    let sample = Sample::new().await;
    assert!(sample.owners.values().filter(|owner| *owner == "log").count() > 8, "{:?}", sample.owners);
    let each_page = stream::iter(&sample.owners).for_each_concurrent(2, async |(&page, owner)| {
        println!("page {page}, of {owner}");
        let store = sample.with_zeroed(&[page]);
        if owner == "sqlite_schema" {
            let cause = if page == 1 { "has lost its first page" } else { "restore a backup" };
            return snakepit(&["--store", &store.location]).await.fails_with(cause);
        }
        let hit = sample.games_on(page).unwrap_or_else(|| sample.histories.keys().cloned().collect());

        let (damaged, copy) = (fs::read(&store.location).unwrap(), Store::sqlite());
        let report = snakepit(&["copy", "--skip-damaged", &store.location, &copy.location]).await.output();
        let left_out = report.lines().filter_map(|line| line.strip_prefix("left out the damaged game "));
        assert_eq!(BTreeSet::from_iter(left_out.map(String::from)), hit, "page {page}");
        assert!(report.contains(&format!("checked {} games", sample.histories.len() - hit.len())), "{report}");
        assert!(fs::read(&store.location).unwrap() == damaged, "the source has changed");

        let node = store.serve().await;
        assert_eq!(patiently(sample.check(&node)).await, hit, "page {page}");
        let games = leaders(&node).await.standings[0].game_count - 1;
        assert!(games == sample.leaders.standings[0].game_count || owner == "results", "page {page}");
        assert!(node.is_serving().await && !node.log().contains("unavailable"), "{}", node.log());
    });
    each_page.await;
}

#[tokio::test]
async fn several_zeroed_pages_are_repaired_at_once_and_the_damaged_file_is_kept() {
    let sample = Sample::new().await;
    let is_leaf_of_log = |page: &usize| sample.owners[page] == "log" && sample.games_on(*page).is_some();
    let mut pages = Vec::from_iter(sample.owners.keys().copied().filter(is_leaf_of_log).step_by(4));
    let hit = BTreeSet::from_iter(pages.iter().flat_map(|page| sample.games_on(*page).unwrap()));
    pages.extend(sample.owners.iter().filter(|(_, owner)| *owner == "spans").map(|(page, _)| page));
    let store = sample.with_zeroed(&pages);
    let copy = snakepit(&["copy", &store.location, &Store::sqlite().location]).await;
    assert!(!copy.ok && copy.err.contains("--skip-damaged"), "{copy:?}");
    snakepit(&["backup", &Store::sqlite().location, "--store", &store.location]).await.fails_with("is damaged");

    let node = store.serve().await;
    assert_eq!(sample.check(&node).await, hit);
    assert!(hit.len() < sample.histories.len() && hit.iter().all(|id| node.log().contains(id)));
    snakepit(&["backup", &Store::sqlite().location, "--store", &store.location]).await.output();
    let files = fs::read_dir(store.directory()).unwrap().map(|entry| entry.unwrap().path());
    let kept = Vec::from_iter(files.filter(|path| path.to_str().unwrap().contains(".damaged-")));
    assert_eq!(kept.len(), 1);
    assert!(fs::read(&kept[0]).unwrap()[2 * PAGE..][..PAGE] == sample.bytes[2 * PAGE..][..PAGE]);
    node.kill().await;
    assert_eq!(store.serve().await.get("new").await.version, 2);
}

#[tokio::test]
async fn a_cursor_skips_nothing_after_the_end_of_the_log_is_lost() {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("early", endless()).await;
    node.create("late", endless()).await;
    node.roll_many("late", 300).await;
    let cursor = node.feed(json!({})).await.unwrap().cursor;
    node.kill().await;
    let last_page = "SELECT pageno FROM dbstat WHERE name = 'log' ORDER BY path DESC LIMIT 1";
    zero(&store, store.number(last_page, "").await as usize);

    let node = store.serve().await;
    let roll = node.just("Roll", "early").await;
    assert_eq!(node.feed(json!({"cursor": cursor})).await.unwrap().take(1).await, [roll]);
    assert!(node.log().contains("may have lost the moves"), "{}", node.log());
}

#[tokio::test]
async fn a_page_among_moves_that_were_not_yet_indexed_makes_their_game_corrupt() {
    for is_running in [false, true] {
        let store = Store::sqlite();
        let mut node = store.serve().await;
        node.create("sound", endless()).await;
        node.create("hit", endless()).await;
        node.roll_many("hit", 600).await;
        node.kill().await;
        let third_page =
            "SELECT pageno FROM dbstat WHERE name = 'log' AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET 2";
        let page = store.number(third_page, "").await as usize;
        if is_running {
            node = store.serve().await;
            zero(&store, page);
            // Another program's write makes the server forget the pages that it has read.
            store.tamper("UPDATE meta SET probes = -1", "").await;
        } else {
            zero(&store, page);
            node = store.serve().await;
        }
        assert_eq!(reason(node.roll_as("hit", "").await), "GAME_CORRUPT");
        assert_eq!(node.just("Roll", "sound").await.version, 2);
        node.delete("hit").await.unwrap();
        let feed = node.whole_feed().await;
        assert_eq!(versions(&feed), [1, 2, 602, 1]);
        // All that is left are those four events and two games' headers.
        until(async || store.records().await == 6).await;
    }
}

#[tokio::test]
async fn a_damaged_store_of_release_1_is_upgraded() {
    let sound = Store::sqlite();
    sound.restore_release(1).await;
    let games = listed(&sound.serve().await).await;
    for table in ["log", "listing", "standings"] {
        let store = Store::sqlite();
        store.restore_release(1).await;
        let page = format!("SELECT min(pageno) FROM dbstat WHERE name = '{table}' AND pagetype = 'leaf'");
        zero(&store, store.number(&page, "").await as usize);
        let node = store.serve().await;
        assert!(node.whole_feed().await.len() > 50 && listed(&node).await.is_superset(&games), "{table}");
    }
}

#[tokio::test]
async fn a_game_that_loses_its_last_moves_is_not_loaded_past_its_end() {
    let store = Store::sqlite();
    let node = store.serve().await;
    node.create("g", endless()).await;
    node.roll_many("g", 1030).await;
    until(async || store.number("SELECT count(*) FROM checkpoints", "").await > 0).await;
    node.kill().await;
    let last_page = "SELECT pageno FROM dbstat WHERE name = 'log' AND pagetype = 'leaf' ORDER BY path DESC LIMIT 1";
    zero(&store, store.number(last_page, "").await as usize);
    let node = store.serve().await;
    // It is corrupt if its moves had been indexed, and otherwise it has gone back.
    if let Err(status) = node.roll_as("g", "").await {
        assert_eq!(reason::<()>(Err(status)), "GAME_CORRUPT");
    }
    node.delete("g").await.unwrap();
}
