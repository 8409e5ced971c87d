//! Kills, full disks and damaged records.

use std::cell::RefCell;

use futures_util::future::join_all;

use crate::harness::*;

on_both_stores!(no_answered_write_is_lost_to_a_kill, damage_to_one_game_is_noticed_and_spares_the_others);

/// `SNAKEPIT_TEST_KILLS` sets how often.
async fn no_answered_write_is_lost_to_a_kill(store: Store) {
    let kills: usize = std::env::var("SNAKEPIT_TEST_KILLS").map_or(20, |kills| kills.parse().unwrap());
    let ids: Vec<String> = (0..8).map(|game| format!("g{game}")).collect();
    let answered: Vec<RefCell<Vec<Event>>> = ids.iter().map(|_| RefCell::default()).collect();
    let total = || answered.iter().map(|events| events.borrow().len()).sum::<usize>();
    let mut node = store.serve().await;
    join_all(ids.iter().map(|id| node.create(id, endless()))).await;
    for kill in 0..kills {
        let (client, enough) = (node.connect(), total() + 1 + kill * 37 % 150);
        // Each writer begins by sending its last answered request, and then its unanswered one, again.
        let writer = async |(id, events): (&String, &RefCell<Vec<Event>>)| {
            let mut number = events.borrow().len().saturating_sub(1);
            while let Ok(event) = client.roll_as(id, &number.to_string()).await {
                let mut events = events.borrow_mut();
                match events.get(number) {
                    Some(first) => assert_eq!(&event, first),
                    None => events.push(event),
                }
                number += 1;
            }
        };
        let killer = async {
            while total() < enough {
                tokio::task::yield_now().await;
            }
            node.kill().await;
        };
        tokio::join!(join_all(ids.iter().zip(&answered).map(writer)), killer);
        node = store.serve().await;
    }
    for (id, events) in ids.iter().zip(answered) {
        let (history, events) = (node.history(id).await, events.into_inner());
        assert_eq!(history[1..=events.len()], events);
        assert!(history.len() <= events.len() + 2 && node.get(id).await.version == history.len() as i64);
    }
}

async fn damage_to_one_game_is_noticed_and_spares_the_others(store: Store) {
    let node = store.serve().await;
    for id in ["flipped", "gap", "missing", "sound"] {
        node.create(id, endless()).await;
        node.roll_many(id, 5).await;
    }
    store.wait_for_indexing().await;
    node.kill().await;
    store
        .tamper(
            "UPDATE log SET data = CAST(substr(data, 1, 20) || x'7f' || substr(data, 22) AS BLOB)
             WHERE version = 3 AND game = (SELECT game FROM games WHERE id = 'flipped');
             DELETE FROM log WHERE (version, game) IN (SELECT iif(id = 'gap', 3, 6), game FROM games WHERE id IN ('gap', 'missing'))",
            "UPDATE snakepit.log SET record = set_byte(record, 20, get_byte(record, 20) # 1)
             WHERE version = 3 AND uid = (SELECT uid FROM snakepit.games WHERE id = 'flipped');
             DELETE FROM snakepit.log WHERE (version, uid) IN
             (SELECT CASE id WHEN 'gap' THEN 3 ELSE 6 END, uid FROM snakepit.games WHERE id IN ('gap', 'missing'))",
        )
        .await;
    let node = store.serve().await;
    assert_eq!(node.list(json!({})).await.unwrap().games.len(), 4);
    node.create("last", classic()).await;
    let (events, told) = node.feed_up_to("last").await;
    assert_eq!((events.len(), told), (22, vec![Some("flipped".into()), Some("gap".into())]));
    assert!(node.is_serving().await && node.log().matches("copy --skip-damaged").count() == 1);
    for id in ["flipped", "gap", "missing"] {
        assert_eq!(reason(node.get_at(id, None).await), "GAME_CORRUPT");
        assert_eq!(reason(node.roll_as(id, "").await), "GAME_CORRUPT");
        node.delete(id).await.unwrap();
        node.create(id, classic()).await;
    }
    assert_eq!(node.just("Roll", "sound").await.version, 7);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_writes_and_heals_without_a_restart() {
    let store = Store::sqlite();
    let node = store.serve().await;
    let limit_files_to = |bytes: &str| {
        let status =
            std::process::Command::new("prlimit").args(["--pid", &node.pid(), &format!("--fsize={bytes}:")]).status();
        assert!(status.unwrap().success());
    };
    node.create("g", endless()).await;
    let mut watch = node.watch(json!({"gameId": "g", "afterVersion": 1})).await.unwrap();
    let mut answered = vec![node.roll_as("g", "0").await.unwrap()];
    limit_files_to("1000");
    assert_eq!(reason(node.roll_as("g", "1").await), "STORE_UNAVAILABLE");
    until(async || !node.is_serving().await && node.page("/healthz").await.status == 503).await;
    assert_eq!(reason(node.try_create(json!({"spec": classic()})).await), "STORE_UNAVAILABLE");
    assert_eq!(node.list(json!({})).await.unwrap().games[0].version, 2, "a listing writes nothing");
    assert_eq!(node.get("g").await.version, 2);

    limit_files_to("unlimited");
    until(async || node.is_serving().await).await;
    answered.push(node.roll_as("g", "1").await.unwrap());
    assert_eq!([watch.next().await, watch.next().await], *answered);
    node.kill().await;
    assert_eq!(store.serve().await.history("g").await[1..], answered);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_reader_that_has_caught_up_is_told_of_damage_too() {
    let store = Store::postgres().await;
    let node = store.serve().await;
    node.create("g", one_roll()).await;
    let mut feeds = [node.feed(json!({})).await.unwrap(), node.feed(json!({"resultsOnly": true})).await.unwrap()];
    let mut elsewhere = node.feed(json!({"group": "other"})).await.unwrap();
    // An open transaction holds the feed back while the event is damaged.
    let holder = connect(&store.location).await;
    holder.batch_execute("BEGIN; SELECT pg_current_xact_id()").await.unwrap();
    node.just("Roll", "g").await;
    store.tamper("", "UPDATE snakepit.log SET record = '0' WHERE version = 2").await;
    holder.batch_execute("COMMIT").await.unwrap();
    for feed in &mut feeds {
        assert_eq!(reason(patiently(feed.stream.message()).await), "FEED_CORRUPT");
    }
    node.create("next", json!({"ladders": {}, "group": "other"})).await;
    assert_eq!(patiently(elsewhere.take(1)).await[0].game_id, "next");
}
