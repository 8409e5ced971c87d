use futures_util::{TryStreamExt, stream};
use snakepit::proto::board_service_client::BoardServiceClient;
use snakepit::proto::game_service_client::GameServiceClient;
use tonic::transport::Channel;
use tonic::{Status, Streaming};
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use super::*;

#[derive(Clone)]
pub struct Client(pub Channel);

impl Client {
    pub fn new(address: &str) -> Self {
        Self(Channel::from_shared(format!("http://{address}")).unwrap().connect_lazy())
    }

    pub fn games(&self) -> GameServiceClient<Channel> {
        GameServiceClient::new(self.0.clone())
    }

    pub fn boards(&self) -> BoardServiceClient<Channel> {
        BoardServiceClient::new(self.0.clone())
    }

    pub fn tests(&self) -> test_service_client::TestServiceClient<Channel> {
        test_service_client::TestServiceClient::new(self.0.clone())
    }

    /// Moves a test server's clock on, and returns its time.
    pub async fn advance(&self, duration: &str) -> i64 {
        let request = message::<AdvanceClockRequest>(json!({"duration": duration}));
        nanos(self.tests().advance_clock(request).await.unwrap().into_inner().time)
    }

    pub async fn is_serving(&self) -> bool {
        let reply = HealthClient::new(self.0.clone()).check(HealthCheckRequest::default()).await;
        reply.unwrap().into_inner().status() == ServingStatus::Serving
    }

    pub async fn try_create(&self, request: Value) -> Result<Game, Status> {
        Ok(self.games().create_game(message::<CreateGameRequest>(request)).await?.into_inner().game.unwrap())
    }

    pub async fn create(&self, id: &str, spec: Value) -> Game {
        self.try_create(json!({"gameId": id, "spec": spec})).await.unwrap()
    }

    pub async fn find(&self, spec: &Value, player: &str) -> Result<Game, Status> {
        let request = message::<FindGameRequest>(json!({"spec": spec, "player": {"id": player}}));
        Ok(self.games().find_game(request).await?.into_inner().game.unwrap())
    }

    pub async fn join(&self, id: &str, player: &str) -> Result<Event, Status> {
        self.call("JoinGame", id, json!({"player": {"id": player}})).await
    }

    pub async fn get_at(&self, id: &str, version: Option<i64>) -> Result<Game, Status> {
        Ok(self.games().get_game(GetGameRequest { game_id: id.into(), version }).await?.into_inner().game.unwrap())
    }

    pub async fn get(&self, id: &str) -> Game {
        self.get_at(id, None).await.unwrap()
    }

    pub async fn delete(&self, id: &str) -> Result<(), Status> {
        self.games().delete_game(DeleteGameRequest { game_id: id.into(), ..Default::default() }).await.map(drop)
    }

    pub async fn list(&self, request: Value) -> Result<ListGamesResponse, Status> {
        Ok(self.games().list_games(message::<ListGamesRequest>(request)).await?.into_inner())
    }

    pub async fn leaderboard(&self, request: Value) -> Result<GetLeaderboardResponse, Status> {
        Ok(self.games().get_leaderboard(message::<GetLeaderboardRequest>(request)).await?.into_inner())
    }

    pub async fn groups(&self, request: Value) -> Result<ListGroupsResponse, Status> {
        Ok(self.games().list_groups(message::<ListGroupsRequest>(request)).await?.into_inner())
    }

    /// Returns how many games it rewrote.
    pub async fn erase(&self, player: &str) -> Result<i32, Status> {
        Ok(self.games().erase_player(ErasePlayerRequest { player_id: player.into() }).await?.into_inner().game_count)
    }

    pub async fn token(&self, request: Value) -> Result<String, Status> {
        Ok(self.games().create_token(message::<CreateTokenRequest>(request)).await?.into_inner().token)
    }

    pub async fn leave(&self, id: &str, player: &str) -> Event {
        self.call("LeaveGame", id, json!({"playerId": player})).await.unwrap()
    }

    /// Makes the write `method` on the game `id`.
    pub async fn call(&self, method: &str, id: &str, mut request: Value) -> Result<Event, Status> {
        request["game_id"] = id.into();
        let mut games = self.games();
        let event = match method {
            "JoinGame" => games.join_game(message::<JoinGameRequest>(request)).await?.into_inner().event,
            "LeaveGame" => games.leave_game(message::<LeaveGameRequest>(request)).await?.into_inner().event,
            "StartGame" => games.start_game(message::<StartGameRequest>(request)).await?.into_inner().event,
            "PauseGame" => games.pause_game(message::<PauseGameRequest>(request)).await?.into_inner().event,
            "ResumeGame" => games.resume_game(message::<ResumeGameRequest>(request)).await?.into_inner().event,
            "CancelGame" => games.cancel_game(message::<CancelGameRequest>(request)).await?.into_inner().event,
            "Roll" => games.roll(message::<RollRequest>(request)).await?.into_inner().event,
            "SnakeMove" => games.snake_move(message::<SnakeMoveRequest>(request)).await?.into_inner().event,
            "Undo" => games.undo(message::<UndoRequest>(request)).await?.into_inner().event,
            _ => panic!("no method {method}"),
        };
        Ok(event.unwrap())
    }

    /// The same, for a write that needs no fields and must succeed.
    pub async fn just(&self, method: &str, id: &str) -> Event {
        self.call(method, id, json!({})).await.unwrap()
    }

    pub async fn roll_as(&self, id: &str, request_id: &str) -> Result<Event, Status> {
        let request = RollRequest { game_id: id.into(), request_id: request_id.into(), ..Default::default() };
        Ok(self.games().roll(request).await?.into_inner().event.unwrap())
    }

    pub async fn roll_to_the_end(&self, id: &str) -> Event {
        loop {
            let event = self.just("Roll", id).await;
            if event.phase() == Phase::Finished {
                return event;
            }
        }
    }

    /// Rolls `count` times over Play.
    pub async fn roll_many(&self, id: &str, count: usize) {
        let answers = self.games().play(stream::iter(vec![play_roll(id, ""); count])).await.unwrap().into_inner();
        let events = answers
            .try_filter(|answer| std::future::ready(matches!(answer.result, Some(play_response::Result::Event(_)))));
        assert_eq!(events.try_fold(0, async |sum, _| Ok(sum + 1)).await.unwrap(), count);
    }

    pub async fn watch(&self, request: Value) -> Result<Watch, Status> {
        Ok(Watch(self.games().watch_game(message::<WatchGameRequest>(request)).await?.into_inner()))
    }

    /// Every event of the game so far.
    pub async fn history(&self, id: &str) -> Vec<Event> {
        self.watch(json!({"gameId": id, "afterVersion": 0, "until": "UNTIL_CAUGHT_UP"}))
            .await
            .unwrap()
            .rest()
            .await
            .unwrap()
    }

    /// Every event of the game, once it has finished.
    pub async fn whole_game(&self, id: &str) -> Vec<Event> {
        self.watch(json!({"gameId": id, "afterVersion": 0})).await.unwrap().rest().await.unwrap()
    }

    /// Exports the game and imports it as `new_id`.
    pub async fn duplicate(&self, id: &str, new_id: &str) -> Game {
        let mut save = self.export(id).await.unwrap();
        crate::saves::header(&mut save).game_id = new_id.into();
        self.import(save).await.unwrap()
    }

    pub async fn feed(&self, request: Value) -> Result<Feed, Status> {
        let mut stream = self.games().watch_games(message::<WatchGamesRequest>(request)).await?.into_inner();
        let first = stream.message().await?.unwrap();
        assert_eq!(first.events, []);
        Ok(Feed { stream, cursor: first.cursor })
    }

    /// The whole feed so far. It adds a game, to tell where that ends.
    pub async fn whole_feed(&self) -> Vec<Event> {
        let last = self.create("", classic()).await.game_id;
        let (mut feed, mut events) = (self.feed(json!({"fromStart": true})).await.unwrap(), Vec::<Event>::new());
        while !events.iter().any(|event| event.game_id == last) {
            events.extend(feed.batch().await);
        }
        events
    }

    /// The feed from its start to the game `last`, going on behind any damage. Also returns the `game_id` of each
    /// FEED_CORRUPT.
    pub async fn feed_up_to(&self, last: &str) -> (Vec<Event>, Vec<Option<String>>) {
        let mut feed = self.feed(json!({"fromStart": true})).await.unwrap();
        let (mut events, mut told) = (Vec::<Event>::new(), Vec::new());
        while !events.iter().any(|event| event.game_id == last) {
            match feed.stream.message().await {
                Ok(response) => events.extend(response.unwrap().events),
                Err(status) => {
                    let info = status.get_details_error_info().unwrap();
                    assert_eq!((status.code(), &*info.reason), (tonic::Code::DataLoss, "FEED_CORRUPT"));
                    told.push(info.metadata.get("game_id").cloned());
                    feed = self.feed(json!({"cursor": info.metadata["cursor"]})).await.unwrap();
                }
            }
        }
        (events, told)
    }

    pub async fn export(&self, id: &str) -> Result<Vec<ImportGameRequest>, Status> {
        let records = self.games().export_game(ExportGameRequest { game_id: id.into() }).await?.into_inner();
        records.map_ok(|record| ImportGameRequest::decode(&*record.encode_to_vec()).unwrap()).try_collect().await
    }

    pub async fn import(&self, records: Vec<ImportGameRequest>) -> Result<Game, Status> {
        Ok(self.games().import_game(stream::iter(records)).await?.into_inner().game.unwrap())
    }
}

pub fn play_roll(id: &str, request_id: &str) -> PlayRequest {
    let roll = RollRequest { game_id: id.into(), request_id: request_id.into(), ..Default::default() };
    PlayRequest { command: Some(play_request::Command::Roll(roll)) }
}

pub struct Watch(pub Streaming<WatchGameResponse>);

impl Watch {
    pub async fn snapshot(&mut self) -> Game {
        let update = self.0.message().await.unwrap().unwrap().update;
        let Some(watch_game_response::Update::Snapshot(game)) = update else { panic!("not a snapshot: {update:?}") };
        game
    }

    pub async fn try_next(&mut self) -> Result<Option<Event>, Status> {
        while let Some(response) = self.0.message().await? {
            if let Some(watch_game_response::Update::Event(event)) = response.update {
                return Ok(Some(event));
            }
        }
        Ok(None)
    }

    pub async fn next(&mut self) -> Event {
        self.try_next().await.unwrap().expect("the stream has ended")
    }

    pub async fn rest(mut self) -> Result<Vec<Event>, Status> {
        let mut events = Vec::new();
        while let Some(event) = self.try_next().await? {
            events.push(event);
        }
        Ok(events)
    }
}

pub struct Feed {
    pub stream: Streaming<WatchGamesResponse>,
    pub cursor: String,
}

impl Feed {
    pub async fn batch(&mut self) -> Vec<Event> {
        let response = self.stream.message().await.unwrap().unwrap();
        self.cursor = response.cursor;
        response.events
    }

    /// Reads whole responses until it has at least `count` events.
    pub async fn take(&mut self, count: usize) -> Vec<Event> {
        let mut events = Vec::new();
        while events.len() < count {
            events.extend(self.batch().await);
        }
        events
    }
}
