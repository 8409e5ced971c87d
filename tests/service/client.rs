//! `snakepit::Client`, beyond the scenario in `tests/clients`.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::{TryStreamExt, stream};
use snakepit::client::{Options, Outcome, Update, WhyNot};
use snakepit::proto::{self as pb, ErrorReason};
use snakepit::{Client, Server};

use crate::harness::patiently;

async fn create_duel(pit: &Client, game_id: &str) -> pb::Game {
    let players = ["ann", "bob"].map(|id| pb::Player { id: id.into(), ..Default::default() }).into();
    let kind = Some(pb::game_spec::Kind::Ladders(pb::LaddersSpec { players, ..Default::default() }));
    let spec = Some(pb::GameSpec { kind, ranked: true, ..Default::default() });
    let request = pb::CreateGameRequest { game_id: game_id.into(), spec, ..Default::default() };
    pit.create_game(request).await.unwrap().game.unwrap()
}

fn roll(player_id: &str) -> pb::RollRequest {
    pb::RollRequest { game_id: "g".into(), player_id: player_id.into(), ..Default::default() }
}

#[tokio::test]
async fn a_refusal_has_its_reason_and_metadata() {
    let server = Server::start_for_tests().await.unwrap();
    let pit = server.client();
    create_duel(&pit, "g").await;
    let error = pit.roll(roll("bob")).await.unwrap_err();
    assert_eq!((error.reason(), &*error.metadata()["current_player_id"]), (ErrorReason::NotYourTurn, "ann"));
    assert!(!error.may_be_stored());

    let moves = [(); 2].map(|()| pb::PlayRequest { command: Some(pb::play_request::Command::Roll(roll("ann"))) });
    let answers: Vec<_> = pit.play(stream::iter(moves)).await.unwrap().try_collect().await.unwrap();
    assert!(matches!(&answers[1].result, Some(pb::play_response::Result::Refusal(_))));
}

#[tokio::test]
async fn an_outcome_says_who_won_or_why_not() {
    let server = Server::start_for_tests().await.unwrap();
    let pit = server.client();
    for game_id in ["won", "cancelled", "deleted", "open"] {
        create_duel(&pit, game_id).await;
    }
    let leave = pb::LeaveGameRequest { game_id: "won".into(), player_id: "bob".into(), ..Default::default() };
    pit.leave_game(leave).await.unwrap();
    pit.cancel_game(pb::CancelGameRequest { game_id: "cancelled".into(), ..Default::default() }).await.unwrap();
    pit.delete_game(pb::DeleteGameRequest { game_id: "deleted".into(), ..Default::default() }).await.unwrap();
    let mut save = pit.export_game(pb::ExportGameRequest { game_id: "won".into() }).await.unwrap();
    save.edit_header(|header| header.game_id = "copy".into());
    pit.import_game(save).await.unwrap();

    let won = pit.result("won").await.unwrap();
    assert!(won.counts() && won.winner_id.as_deref() == Some("ann") && won.ranks["bob"] == 2);
    assert_eq!(pit.result("copy").await.unwrap().why_not, Some(WhyNot::Unranked));
    let mut feed = pit.feed("", None).until_caught_up();
    let mut fed = BTreeMap::new();
    while let Some(batch) = patiently(feed.next()).await.unwrap() {
        fed.extend(batch.events.iter().map(|event| (event.game_id.clone(), Outcome::from(event).why_not)));
    }
    let expected = [WhyNot::Cancelled, WhyNot::Unranked, WhyNot::Deleted, WhyNot::Unfinished].map(Some);
    assert_eq!(Vec::from_iter(fed.into_values()), [&expected[..], &[None]].concat());
}

#[tokio::test]
async fn a_history_that_was_replaced_is_told_to_the_watch_and_to_the_feed() {
    let server = Server::start_for_tests().await.unwrap();
    let pit = server.client();
    create_duel(&pit, "g").await;
    let lost = pit.roll(roll("ann")).await.unwrap().event.unwrap();
    let cursor = pit.feed("", None).from_now().next().await.unwrap().unwrap().cursor;
    pit.reset(Default::default()).await.unwrap();
    create_duel(&pit, "g").await;

    let mut watch = pit.watch("g").after(&lost);
    assert!(matches!(patiently(watch.next()).await.unwrap(), Some(Update::Restored(game)) if game.version == 1));
    pit.delete_game(pb::DeleteGameRequest { game_id: "g".into(), ..Default::default() }).await.unwrap();
    assert!(matches!(patiently(watch.next()).await.unwrap(), Some(Update::Event(_))));
    assert!(watch.next().await.unwrap().is_none());
    assert!(pit.feed("", Some(&cursor)).next().await.unwrap_err().is_cursor_lost());
}

#[tokio::test]
async fn a_write_that_gets_no_answer_may_be_stored_and_a_read_may_not() {
    let deaf = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut options = Options::default();
    options.server = Some(deaf.local_addr().unwrap().to_string());
    options.timeout = Duration::from_millis(200);
    let pit = Client::connect(&options).await.unwrap();
    let write = pit.roll(roll("ann")).await.unwrap_err();
    assert!(write.may_be_stored() && !write.request_id().is_empty());
    assert!(!pit.result("g").await.unwrap_err().may_be_stored());
}
