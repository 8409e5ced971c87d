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
    for id in ["flipped", "missing", "sound"] {
        node.create(id, endless()).await;
        node.roll_many(id, 5).await;
    }
    store.wait_for_indexing().await;
    node.kill().await;
    store
        .tamper(
            "UPDATE log SET data = CAST(substr(data, 1, 20) || x'7f' || substr(data, 22) AS BLOB)
             WHERE version = 3 AND game = (SELECT game FROM games WHERE id = 'flipped');
             DELETE FROM log WHERE version = 6 AND game = (SELECT game FROM games WHERE id = 'missing')",
            "UPDATE snakepit.log SET record = set_byte(record, 20, get_byte(record, 20) # 1)
             WHERE version = 3 AND uid = (SELECT uid FROM snakepit.games WHERE id = 'flipped');
             DELETE FROM snakepit.log WHERE version = 6 AND uid = (SELECT uid FROM snakepit.games WHERE id = 'missing')",
        )
        .await;
    let node = store.serve().await;
    assert_eq!(node.list(json!({})).await.unwrap().games.len(), 3);
    assert!(node.feed(json!({"fromStart": true})).await.unwrap().take(16).await.len() == 16 && node.is_serving().await);
    for id in ["flipped", "missing"] {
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
