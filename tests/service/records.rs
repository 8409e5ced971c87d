//! A move is stored as what changed, and is read back as it was answered.

use crate::harness::*;

on_both_stores!(a_stored_move_reads_as_it_was_answered, a_move_takes_no_more_room_with_long_names);

fn table(players: usize, name_length: usize) -> Value {
    let player =
        |seat| json!({"id": format!("{seat:08}-0000-4000-8000-000000000000"), "name": "é".repeat(name_length)});
    let rules = json!({"turnTimeout": "3600s", "capture": true, "extraTurnOn": [6]});
    json!({"ladders": {"board": {"width": 40}, "players": Vec::from_iter((0..players).map(player)), "rules": rules}})
}

/// Request ids that are UUIDs are packed, which must keep every other one as it was written.
fn request_id(number: usize) -> String {
    match number % 4 {
        0 => format!("{number:08x}-aaaa-4bbb-8ccc-dddddddddddd"),
        1 => format!("{number:08X}-AAAA-4BBB-8CCC-DDDDDDDDDDDD"),
        2 => format!("move {number}"),
        _ => String::new(),
    }
}

async fn a_stored_move_reads_as_it_was_answered(store: Store) {
    for players in [2, 4, 64] {
        let (node, id) = (store.serve().await, players.to_string());
        node.create(&id, table(players, 8)).await;
        let mut answers = Vec::new();
        for number in 0..200 {
            let method = if number % 37 == 36 { "Undo" } else { "Roll" };
            answers.push(node.call(method, &id, json!({"requestId": request_id(number)})).await.unwrap());
        }
        let save = node.export(&id).await.unwrap();
        node.kill().await;

        let node = store.serve().await;
        assert_eq!(node.list(json!({})).await.unwrap().games[0].update_time, answers[199].time);
        assert_eq!(node.history(&id).await[1..], answers);
        for number in [0, 1, 2, 100, 198] {
            assert_eq!(node.roll_as(&id, &request_id(number)).await.unwrap(), answers[number]);
        }
        let mut later = node.watch(json!({"gameId": id, "afterVersion": 150})).await.unwrap();
        assert_eq!(later.next().await, answers[149]);
        let (mut feed, mut fed) = (node.feed(json!({"fromStart": true})).await.unwrap(), Vec::new());
        while fed.len() <= answers.len() {
            fed.extend(feed.batch().await.into_iter().filter(|event| event.game_id == id));
        }
        assert_eq!(fed[1..], answers);
        assert_eq!(node.export(&id).await.unwrap(), save);
        node.kill().await;
    }
}

async fn a_move_takes_no_more_room_with_long_names(store: Store) {
    let node = store.serve().await;
    node.create("g", table(64, 60)).await;
    node.roll_many("g", 500).await;
    node.kill().await;
    let bytes = store
        .number(
            "SELECT sum(length(data)) FROM log WHERE version > 1",
            "SELECT sum(length(record)) FROM snakepit.log WHERE version > 1",
        )
        .await;
    // Whole, each would take 10 KB.
    assert!(bytes < 500 * 120, "{bytes}");
}
