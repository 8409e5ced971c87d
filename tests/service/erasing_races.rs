//! ErasePlayer against kills and other writers.

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};

use crate::erasing::{ID, NAME, alias_in, ann, names_her, renamed};
use crate::harness::*;

on_both_stores!(
    an_erasure_that_is_killed_leaves_each_game_whole_and_is_finished_by_a_repeat,
    no_move_that_races_an_erasure_changes,
    a_join_that_races_an_erasure_is_before_it_or_after_it,
    erasures_that_race_each_other_rewrite_a_game_once_each,
);

async fn an_erasure_that_is_killed_leaves_each_game_whole_and_is_finished_by_a_repeat(store: Store) {
    const GAMES: usize = 120;
    let mut node = store.serve().await;
    let play = async |nth: usize| {
        let id = format!("g{nth}");
        node.create(&id, json!({"ladders": {"players": [ann(), {"id": "bob"}]}, "ranked": true})).await;
        node.roll_many(&id, 2).await;
        node.leave(&id, ID).await;
        node.history(&id).await
    };
    let before: Vec<Vec<Event>> = stream::iter(0..GAMES).map(play).buffered(16).collect().await;
    let erased_so_far = async |node: &Node| {
        let histories = stream::iter(&before).map(|before| node.history(&before[0].game_id)).buffered(16);
        let mut count = 0;
        for (before, history) in before.iter().zip(histories.collect::<Vec<_>>().await) {
            match &history[before.len()..] {
                [] => assert_eq!(history, *before),
                [erased] => assert_eq!(format!("{:?}", &history[..before.len()]), renamed(before, alias_in(erased))),
                more => panic!("{more:?}"),
            }
            count += history.len() - before.len();
        }
        count
    };
    let mut done = 0;
    for _ in 0..3 {
        let mut feed = node.feed(json!({})).await.unwrap();
        let client = node.connect();
        let mut erasure = Box::pin(client.erase(ID));
        tokio::select! {
            _ = feed.take(1) => {}
            erased = &mut erasure => assert_eq!(erased.unwrap() as usize, GAMES - done),
        }
        node.kill().await;
        drop(erasure);
        node = store.serve().await;
        // The database may still be running the dead node's last statement.
        let running =
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND backend_xid IS NOT NULL";
        until(async || store.number("SELECT 0", running).await == 0).await;
        done = erased_so_far(&node).await;
    }
    assert_eq!(node.erase(ID).await.unwrap() as usize, GAMES - done);
    assert_eq!(erased_so_far(&node).await, GAMES);
    assert!(!store.backup_holds(ID) && !store.backup_holds(NAME));
    let standings = node.leaderboard(json!({"kind": "GAME_KIND_LADDERS"})).await.unwrap().standings;
    assert_eq!(Vec::from_iter(standings.iter().map(|row| (row.rank, row.win_count))), [(1, GAMES as i32)]);
}

/// Rolls, undos and finishes, on another node where there can be one.
async fn no_move_that_races_an_erasure_changes(store: Store) {
    let node = store.serve().await;
    let (other, _second) = store.beside(&node).await;
    let ids = Vec::from_iter((0..24).map(|nth| format!("g{nth}")));
    for (nth, id) in ids.iter().enumerate() {
        let players = json!([ann(), {"id": "a"}, {"id": "b"}]);
        let spec = json!({"ladders": {"players": players}, "maxMoves": 2 + nth, "ranked": nth % 2 == 0});
        other.create(id, spec).await;
        other.leave(id, ID).await;
    }
    let play = async |(nth, id): (usize, &String)| {
        let mut watch = other.watch(json!({"gameId": id, "afterVersion": 2, "until": "UNTIL_DELETED"})).await.unwrap();
        let mut answered: Vec<Event> = Vec::new();
        while answered.last().is_none_or(|event| event.phase() != Phase::Finished) {
            let method = if nth % 2 == 1 && answered.len() % 3 == 2 { "Undo" } else { "Roll" };
            answered.push(other.just(method, id).await);
        }
        let mut watched = Vec::new();
        while watched.len() <= answered.len() {
            watched.push(watch.next().await);
        }
        (answered, watched)
    };
    let erase = async {
        other.watch(json!({"gameId": "g23", "afterVersion": 2})).await.unwrap().next().await;
        node.erase(ID).await.unwrap()
    };
    let (played, count) = tokio::join!(join_all(ids.iter().enumerate().map(play)), erase);
    assert_eq!(count, 24);
    for (id, (answered, watched)) in ids.iter().zip(played) {
        let mut history = other.history(id).await.split_off(2);
        let at = history.iter().position(|event| kind_of(event) == "erased").unwrap();
        let alias = alias_in(&history[at]).to_owned();
        assert_eq!(renamed(&watched, &alias), format!("{history:?}"));
        assert!(!names_her(&&watched[at..]) && !names_her(&&answered[at..]));
        history.remove(at);
        assert_eq!(renamed(&answered, &alias), format!("{history:?}"));
        other.duplicate(id, "").await;
    }
    let standings = other.leaderboard(json!({"kind": "GAME_KIND_LADDERS"})).await.unwrap().standings;
    assert_eq!(Vec::from_iter(standings.iter().map(|row| (row.game_count, row.contested_count))), [(12, 12); 2]);
    assert!(!store.backup_holds(ID));
}

async fn a_join_that_races_an_erasure_is_before_it_or_after_it(store: Store) {
    let node = store.serve().await;
    let (other, _second) = store.beside(&node).await;
    for round in 0..40 {
        let id = format!("g{round}");
        other.create(&id, json!({"ladders": {"lobby": true, "players": [ann()]}})).await;
        other.leave(&id, ID).await;
        // Each round, the join comes a little later.
        let join = async {
            for _ in 0..round % 8 {
                other.get(&id).await;
            }
            other.call("JoinGame", &id, json!({"player": ann()})).await.unwrap()
        };
        let (erased, joined) = tokio::join!(node.erase(ID), join);
        let history = other.history(&id).await;
        assert_eq!(history.last(), Some(&joined));
        assert_eq!(names_her(&&history[..2]), kinds(&history) == ["created", "left", "joined"]);
        if erased.is_err() || history.len() == 3 {
            assert_eq!(reason(erased), "PLAYER_IN_GAME");
        }
        other.leave(&id, ID).await;
        assert_eq!(node.erase(ID).await.unwrap(), 1);
        other.duplicate(&id, "").await;
    }
    assert!(!store.backup_holds(ID));
}

async fn erasures_that_race_each_other_rewrite_a_game_once_each(store: Store) {
    let node = store.serve().await;
    let (other, _second) = store.beside(&node).await;
    for nth in 0..60 {
        let id = format!("g{nth}");
        node.create(&id, json!({"ladders": {"players": [ann(), {"id": "bob-77e1"}]}, "ranked": true})).await;
        node.leave(&id, ID).await;
        if nth >= 40 {
            node.delete(&id).await.unwrap();
        }
    }
    let counts = join_all([node.erase(ID), other.erase("bob-77e1"), other.erase(ID), node.erase("bob-77e1")]).await;
    assert_eq!(counts.into_iter().map(Result::unwrap).sum::<i32>(), 80);
    assert!(!store.backup_holds(ID) && !store.backup_holds("bob-77e1"));
    for nth in 0..40 {
        assert_eq!(kinds(&other.history(&format!("g{nth}")).await), ["created", "left", "erased", "erased"]);
    }
    assert_eq!(store.number("SELECT count(*) FROM score_counts", "SELECT coalesce(sum(abs(n)), 0)::bigint FROM (SELECT sum(players) AS n FROM snakepit.score_counts GROUP BY days, negated_score) m").await, 0);
}
