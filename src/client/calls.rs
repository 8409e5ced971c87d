//! A method for each call that has one request and one reply, and Play.

use futures_util::{Stream, TryStreamExt};

use super::retry::{Effect, new_request_id};
use super::{Client, Error, Outcome};
use crate::proto::{self as pb, ErrorReason};

macro_rules! calls {
    ($effect:expr, $($service:ident.$method:ident($request:ident) -> $reply:ident;)+) => {$(
        #[doc = concat!("Sends a [`", stringify!($request), "`](pb::", stringify!($request), ").")]
        pub async fn $method(&self, request: pb::$request) -> Result<pb::$reply, Error> {
            self.call($effect, || async { self.$service().$method(request.clone()).await }).await
        }
    )+};
}

macro_rules! writes {
    ($($method:ident($request:ident) -> $reply:ident;)+) => {$(
        #[doc = concat!("Sends a [`", stringify!($request), "`](pb::", stringify!($request), "), which applies once.")]
        pub async fn $method(&self, mut request: pb::$request) -> Result<pb::$reply, Error> {
            if request.request_id.is_empty() {
                request.request_id = new_request_id();
            }
            let effect = Effect::Write { request_id: &request.request_id };
            self.call(effect, || async { self.games().$method(request.clone()).await }).await
        }
    )+};
}

impl Client {
    writes! {
        create_game(CreateGameRequest) -> CreateGameResponse;
        cancel_game(CancelGameRequest) -> CancelGameResponse;
        find_game(FindGameRequest) -> FindGameResponse;
        join_game(JoinGameRequest) -> JoinGameResponse;
        leave_game(LeaveGameRequest) -> LeaveGameResponse;
        start_game(StartGameRequest) -> StartGameResponse;
        pause_game(PauseGameRequest) -> PauseGameResponse;
        resume_game(ResumeGameRequest) -> ResumeGameResponse;
        roll(RollRequest) -> RollResponse;
        snake_move(SnakeMoveRequest) -> SnakeMoveResponse;
        undo(UndoRequest) -> UndoResponse;
    }

    calls! {
        Effect::Read,
        games.get_game(GetGameRequest) -> GetGameResponse;
        games.list_games(ListGamesRequest) -> ListGamesResponse;
        games.list_groups(ListGroupsRequest) -> ListGroupsResponse;
        games.get_leaderboard(GetLeaderboardRequest) -> GetLeaderboardResponse;
        games.create_token(CreateTokenRequest) -> CreateTokenResponse;
        boards.list_boards(ListBoardsRequest) -> ListBoardsResponse;
        boards.analyze_board(AnalyzeBoardRequest) -> AnalyzeBoardResponse;
        boards.generate_board(GenerateBoardRequest) -> GenerateBoardResponse;
        boards.get_odds(GetOddsRequest) -> GetOddsResponse;
    }

    calls! {
        Effect::Write { request_id: "" },
        games.erase_player(ErasePlayerRequest) -> ErasePlayerResponse;
    }

    calls! {
        Effect::Unrepeatable,
        tests.advance_clock(AdvanceClockRequest) -> AdvanceClockResponse;
        tests.reset(ResetRequest) -> ResetResponse;
    }

    /// It is retried only with a `game_uid`. Without one, a repeat could delete a new game of the same id.
    pub async fn delete_game(&self, request: pb::DeleteGameRequest) -> Result<pb::DeleteGameResponse, Error> {
        let effect = if request.game_uid.is_empty() { Effect::Unrepeatable } else { Effect::Write { request_id: "" } };
        match self.call(effect, || async { self.games().delete_game(request.clone()).await }).await {
            Err(error) if error.may_be_stored() && error.reason() == ErrorReason::GameNotFound => {
                Ok(pb::DeleteGameResponse::default())
            }
            answer => answer,
        }
    }

    /// Who won, or why the game does not count.
    pub async fn result(&self, game_id: &str) -> Result<Outcome, Error> {
        let reply = self.get_game(pb::GetGameRequest { game_id: game_id.into(), version: None }).await?;
        Ok(Outcome::from(&reply.game.unwrap_or_default()))
    }

    /// Makes many moves on one stream. It is not resumed: give them ids, and send the unanswered ones again.
    pub async fn play<S>(
        &self,
        requests: S,
    ) -> Result<impl Stream<Item = Result<pb::PlayResponse, Error>> + Unpin + use<S>, Error>
    where
        S: Stream<Item = pb::PlayRequest> + Send + 'static,
    {
        let broken = |status| Error::from(status).of_write("", true);
        Ok(self.games().play(requests).await.map_err(broken)?.into_inner().map_err(broken))
    }
}
