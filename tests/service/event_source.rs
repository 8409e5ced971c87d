//! What a bare `EventSource` needs, and a feed that ends.

use crate::harness::*;

on_both_stores!(a_feed_ends_once_it_has_caught_up);

const ACCEPT: &str = "Accept: text/event-stream";

fn last_id(events: &str) -> &str {
    events.lines().filter_map(|line| line.strip_prefix("id: ")).next_back().unwrap()
}

#[tokio::test]
async fn a_passing_trouble_is_an_event_and_a_lasting_one_is_a_status() {
    let node = Node::start(&["--store", "memory", "--max-streams", "1"]).await;
    node.create("g", classic()).await;
    assert_eq!(node.http("GET /v1/games/missing/events", &[ACCEPT], b"").await.status, 404);
    let _watch = node.watch(json!({"gameId": "g"})).await.unwrap();
    let page = node.http("GET /v1/games/g/events", &[ACCEPT], b"").await;
    assert!(page.status == 200 && page.head.contains("text/event-stream"), "{page:?}");
    assert!(
        page.body.starts_with("retry: 1000\n\nevent: refusal\n") && page.body.contains("LIMIT_EXCEEDED"),
        "{page:?}"
    );
    assert_eq!(node.page("/v1/games/g/events").await.status, 429);
}

#[tokio::test]
async fn a_reconnection_with_nothing_to_come_gets_204() {
    let node = Node::start(&["--store", "memory"]).await;
    node.create("g", one_roll()).await;
    node.just("Roll", "g").await;
    let whole = node.page("/v1/games/g/events?afterVersion=0&_=123").await.body;
    let last = last_id(&whole);
    let first = whole.lines().find_map(|line| line.strip_prefix("id: ")).unwrap();
    assert_eq!(node.page(&format!("/v1/games/g/events?lastEventId={last}")).await.status, 204);
    let header = format!("Last-Event-ID: {first}");
    let resumed = node.http(&format!("GET /v1/games/g/events?lastEventId={last}"), &[&header], b"").await;
    assert_eq!((resumed.status, last_id(&resumed.body)), (200, last));
    assert!(node.page("/v1/games/g/events?afterVersion=2").await.body.contains("event: end"));

    let feed = node.page("/v1/events?group=default&fromStart=true&untilCaughtUp=true").await.body;
    node.create("elsewhere", json!({"ladders": {}, "group": "other"})).await;
    assert_eq!(
        node.page(&format!("/v1/events?group=default&untilCaughtUp=true&lastEventId={}", last_id(&feed))).await.status,
        204
    );
}

async fn a_feed_ends_once_it_has_caught_up(store: Store) {
    let node = store.serve().await;
    node.create("g", endless()).await;
    let mut request = json!({"fromStart": true, "untilCaughtUp": true});
    for (rolls, expected) in [(2000, 1..2002), (3, 2002..2005), (0, 0..0)] {
        node.roll_many("g", rolls).await;
        let mut feed = node.feed(request).await.unwrap();
        let mut events = Vec::new();
        while let Some(response) = feed.stream.message().await.unwrap() {
            events.extend(response.events);
            feed.cursor = response.cursor;
        }
        assert_eq!(versions(&events), Vec::from_iter(expected));
        request = json!({"cursor": feed.cursor, "untilCaughtUp": true});
    }
}
