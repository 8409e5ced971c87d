//! `list` and `leaderboard`, which print a page as a table.

use clap::{Args, ValueEnum};
use prost_types::Timestamp;

use super::output::{Report, table};
use crate::proto::{self as pb, GameKind};

#[derive(Args)]
pub(in crate::cli) struct List {
    /// Only this group's games
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Only this player's games
    #[arg(long, value_name = "ID")]
    player: Option<String>,
    /// Only this kind of game
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
    /// Only the games in this phase
    #[arg(long, ignore_case = true)]
    phase: Option<Phase>,
    /// Only finished games, the last to finish first [default: the newest first]
    #[arg(long)]
    by_finish_time: bool,
    #[command(flatten)]
    page: Page,
    #[command(flatten)]
    report: Report,
}

#[derive(Args)]
pub(in crate::cli) struct Leaderboard {
    /// The group whose players are ranked [default: default]
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// The game that they are ranked in
    #[arg(long, ignore_case = true, default_value = "ladders")]
    kind: Kind,
    /// Count only the games that finished in this period, in UTC
    #[arg(long, ignore_case = true, default_value = "all-time")]
    period: Period,
    /// A date or a moment in the period, such as 2026-01-31 [default: now]
    #[arg(long, value_name = "TIME")]
    time: Option<Timestamp>,
    /// Put this player in the middle of the page
    #[arg(long, value_name = "ID")]
    around: Option<String>,
    #[command(flatten)]
    page: Page,
    #[command(flatten)]
    report: Report,
}

#[derive(Args)]
struct Page {
    /// The most rows to print, up to 500
    #[arg(long, value_name = "ROWS", default_value_t = 50)]
    page_size: i32,
    /// Go on where an earlier page ended
    #[arg(long, value_name = "TOKEN", allow_hyphen_values = true)]
    page_token: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Ladders = GameKind::Ladders as isize,
    Snake = GameKind::Snake as isize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Phase {
    Lobby = pb::Phase::Lobby as isize,
    Playing = pb::Phase::Playing as isize,
    Paused = pb::Phase::Paused as isize,
    Finished = pb::Phase::Finished as isize,
}

#[derive(Clone, Copy, ValueEnum)]
enum Period {
    AllTime = pb::Period::AllTime as isize,
    Day = pb::Period::Day as isize,
    Week = pb::Period::Week as isize,
    Month = pb::Period::Month as isize,
}

impl List {
    pub(in crate::cli) async fn run(self) -> anyhow::Result<()> {
        let request = pb::ListGamesRequest {
            group: self.group.unwrap_or_default(),
            player_id: self.player.unwrap_or_default(),
            kind: self.kind.map_or(0, |kind| kind as i32),
            phase: self.phase.map_or(0, |phase| phase as i32),
            by_finish_time: self.by_finish_time,
            page_size: self.page.page_size,
            page_token: self.page.page_token.unwrap_or_default(),
        };
        let reply = self.report.connection.open().await?.list_games(request).await?;
        self.report.print(&reply, |reply| {
            let heading = ["GAME", "KIND", "GROUP", "STATE", "UPDATED", "PLAYERS"];
            table(heading, reply.games.iter().map(game_row), "no games", &reply.next_page_token)
        })
    }
}

fn game_row(game: &pb::GameSummary) -> [String; 6] {
    let word = |name: &str, prefix: &str| name.trim_start_matches(prefix).to_lowercase().replace('_', " ");
    let state = match (game.phase(), game.end_reason(), game.kind()) {
        (pb::Phase::Finished, reason @ (pb::EndReason::Cancelled | pb::EndReason::Abandoned), _) => {
            word(reason.as_str_name(), "END_REASON_")
        }
        (pb::Phase::Finished, _, GameKind::Snake) => format!("scored {}", game.score),
        (pb::Phase::Finished, reason, _) if game.winner_id.is_empty() => word(reason.as_str_name(), "END_REASON_"),
        (pb::Phase::Finished, ..) => format!("won by {}", game.winner_id),
        (phase, ..) => word(phase.as_str_name(), "PHASE_"),
    };
    let updated = game.update_time.map(|time| Timestamp { nanos: 0, ..time }.to_string()).unwrap_or_default();
    let kind = word(game.kind().as_str_name(), "GAME_KIND_");
    [game.game_id.clone(), kind, game.group.clone(), state, updated, game.player_ids.join(", ")]
}

impl Leaderboard {
    pub(in crate::cli) async fn run(self) -> anyhow::Result<()> {
        let request = pb::GetLeaderboardRequest {
            group: self.group.unwrap_or_default(),
            kind: self.kind as i32,
            period: self.period as i32,
            time: self.time,
            around_player_id: self.around.unwrap_or_default(),
            page_size: self.page.page_size,
            page_token: self.page.page_token.unwrap_or_default(),
        };
        let reply = self.report.connection.open().await?.get_leaderboard(request).await?;
        self.report.print(&reply, |reply| {
            let row = |standing: &pb::Standing| {
                let merit = match self.kind {
                    Kind::Ladders => format!("{} of {}", standing.win_count, standing.contested_count),
                    Kind::Snake => standing.best_score.to_string(),
                };
                let (rank, games) = (standing.rank.to_string(), standing.game_count.to_string());
                [rank, standing.player_id.clone(), standing.name.clone(), games, merit]
            };
            let heading =
                ["RANK", "PLAYER", "NAME", "GAMES", if matches!(self.kind, Kind::Snake) { "BEST" } else { "WINS" }];
            let period = reply.start_time.zip(reply.end_time).map(|(start, end)| format!("from {start} until {end}"));
            let if_empty = match self.kind {
                Kind::Ladders => "no standings in Snakes & Ladders; for Snake, add --kind snake",
                Kind::Snake => "no standings in Snake",
            };
            let rows = table(heading, reply.standings.iter().map(row), if_empty, &reply.next_page_token);
            period.into_iter().chain(rows).collect()
        })
    }
}
