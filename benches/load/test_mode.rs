//! How quickly a test server starts, and how quickly its time passes.

use std::time::{Duration, Instant};

use snakepit::proto::test_service_client::TestServiceClient;
use snakepit::proto::*;

use crate::games::{classic, create, ladders_of};
use crate::process::{Server, binary};

pub async fn speed() {
    let began = Instant::now();
    let server = Server::snakepit(&binary(), "memory", &["--test"]);
    let mut games = server.connect().await;
    games.list_games(ListGamesRequest::default()).await.unwrap();
    println!("the first call is answered {:.1?} after the start", began.elapsed());

    let mut clock = TestServiceClient::connect(format!("http://{}", server.address)).await.unwrap();
    let mut advance = async |time: Duration| {
        clock.advance_clock(AdvanceClockRequest { duration: time.try_into().ok() }).await.unwrap();
    };
    let mut spec = classic(2);
    ladders_of(&mut spec).players.iter_mut().for_each(|player| player.bot = true);
    // Games that begin together share their commits.
    for (name, gap) in [("together", Duration::ZERO), ("one after another", Duration::from_millis(7))] {
        for _ in 0..100 {
            create(&games, spec.clone()).await;
            advance(gap).await;
        }
        let began = Instant::now();
        advance(Duration::from_hours(24)).await;
        println!("a day of 100 bot games that begin {name}: {:.0?}", began.elapsed());
    }
}
