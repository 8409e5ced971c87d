//! The command line.

mod analyze;
mod autopilot;
mod backup;
mod board_file;
mod client;
mod copy;
mod credentials;
mod demo;
mod generate;
mod logs;
mod saves;
mod serve;
mod signals;
mod support;
mod terminal;
mod text;
mod traces;
mod variables;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Duration;

use clap::{CommandFactory, Parser, Subcommand};

use self::text::printable;
use crate::proto::ErrorReason;

/// A gRPC game server for Snakes & Ladders and Snake. With no command, it serves.
#[derive(Parser)]
#[command(name = "snakepit", version, args_conflicts_with_subcommands = true, after_help = example("--demo"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    #[command(after_help = example("serve --store games.db --key-file keys.txt --retain 30d"))]
    Serve(Box<serve::Serve>),
    /// Play Snakes & Ladders or Snake in this terminal
    #[command(after_help = example("play --players ann --bots 2 --board kids"))]
    Play(terminal::Play),
    /// Follow a game on a server
    #[command(after_help = example("watch final"))]
    Watch(terminal::Watch),
    /// List a server's games
    #[command(after_help = example("list --player ann --by-finish-time"))]
    List(support::List),
    /// Show a leaderboard
    #[command(after_help = example("leaderboard --group cup --period week --around ann"))]
    Leaderboard(support::Leaderboard),
    /// End a game with no result, or withdraw its result
    #[command(after_help = example("cancel final --reason 'a cheat was found'"))]
    Cancel(support::Cancel),
    /// Take a player off every leaderboard, and out of every game's history
    #[command(after_help = example("erase ann"))]
    Erase(support::Erase),
    /// Print a token that plays one seat, or watches one game or group
    #[command(after_help = example("token --game final --player ann --ttl 2h"))]
    Token(support::Token),
    /// Say how long a board plays and how fair it is, without a server
    #[command(after_help = example("analyze classic"))]
    Analyze(analyze::Analyze),
    /// Print a new board file that plays to a chosen length
    #[command(after_help = example("generate --mean-turns 30 --width 8 > ours.json"))]
    Generate(generate::Generate),
    /// Print a game's save file
    #[command(after_help = example("export final > final.jsonl"))]
    Export(saves::Export),
    /// Add the game in a save file to a server
    #[command(after_help = example("import final.jsonl --game final-again"))]
    Import(saves::Import),
    /// Replay a save file against the rules and its dice, without a server
    #[command(after_help = example("verify final.jsonl"))]
    Verify(saves::Verify),
    /// Write a backup of a SQLite store, even while its server runs
    #[command(after_help = example("backup --store games.db backup.db"))]
    Backup(backup::Backup),
    /// Copy a stopped store into a new one, between SQLite and PostgreSQL
    #[command(after_help = example("copy games.db postgres://snakepit@127.0.0.1:5432/snakepit"))]
    Copy(copy::Copy),
    /// Print a script that completes these commands in a shell
    #[command(after_help = example("completions bash > snakepit.bash"))]
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

fn example(arguments: &str) -> String {
    format!("Example:\n  snakepit {arguments}")
}

/// Runs the `snakepit` binary.
pub fn main() -> ExitCode {
    match run(command()) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen enough.
        Err(error) if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let _ = writeln!(io::stderr(), "snakepit: {}", printable(&explain(&error)));
            ExitCode::FAILURE
        }
    }
}

fn explain(error: &anyhow::Error) -> String {
    match error.downcast_ref::<crate::client::Error>() {
        Some(failure) if failure.reason() == ErrorReason::KeyRequired => {
            "the server needs one of its keys in --key-file, or a --token that one of them made (KEY_REQUIRED)".into()
        }
        Some(failure) if failure.may_be_stored() => format!("{error:#}; it may have been done all the same"),
        _ => format!("{error:#}"),
    }
}

fn command() -> Command {
    /// Without the server's flags, so that one of its variables cannot fail another command.
    #[derive(Parser)]
    #[command(name = "snakepit", about = None, long_about = None)]
    struct Named {
        #[command(subcommand)]
        command: Command,
    }

    if std::env::args_os().nth(1).is_some_and(|first| first.to_str().is_some_and(Command::has_subcommand)) {
        return variables::parse::<Named>().command;
    }
    let Cli { command, serve } = variables::parse();
    command.unwrap_or(Command::Serve(Box::new(serve)))
}

fn run(command: Command) -> anyhow::Result<()> {
    let threads = match &command {
        Command::Serve(serve) => serve.threads.or(std::thread::available_parallelism().ok()),
        _ => None,
    };
    let runtime = match threads.map_or(1, NonZeroUsize::get) {
        1 => tokio::runtime::Builder::new_current_thread().enable_all().build(),
        threads => tokio::runtime::Builder::new_multi_thread().worker_threads(threads).enable_all().build(),
    }?;
    let result = runtime.block_on(async {
        match command {
            Command::Serve(serve) => serve.run().await,
            Command::Play(play) => play.run().await,
            Command::Watch(watch) => watch.run().await,
            Command::List(list) => list.run().await,
            Command::Leaderboard(leaderboard) => leaderboard.run().await,
            Command::Cancel(cancel) => cancel.run().await,
            Command::Erase(erase) => erase.run().await,
            Command::Token(token) => token.run().await,
            Command::Analyze(analyze) => analyze.run(),
            Command::Generate(generate) => generate.run(),
            Command::Export(export) => export.run().await,
            Command::Import(import) => import.run().await,
            Command::Verify(verify) => verify.run().await,
            Command::Backup(backup) => backup.run().await,
            Command::Copy(copy) => copy.run().await,
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "snakepit", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    });
    runtime.shutdown_timeout(Duration::from_millis(500));
    result
}
