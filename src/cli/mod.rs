//! The command line.

mod analyze;
mod autopilot;
mod board_file;
mod client;
mod copy;
mod demo;
mod files;
mod generate;
mod logs;
mod saves;
mod serve;
mod signals;
mod terminal;
mod text;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Duration;

use clap::{CommandFactory, Parser, Subcommand};

use self::text::printable;

/// A gRPC game server for Snakes & Ladders and Snake. With no command, it serves.
#[derive(Parser)]
#[command(name = "snakepit", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(Box<serve::Serve>),
    /// Play Snakes & Ladders or Snake in this terminal
    Play(terminal::Play),
    /// Follow a game on a server
    Watch(terminal::Watch),
    /// Say how long a board plays and how fair it is, without a server
    Analyze(analyze::Analyze),
    /// Print a new board file that plays to a chosen length
    Generate(generate::Generate),
    /// Print a game's save file
    Export(saves::Export),
    /// Add the game in a save file to a server
    Import(saves::Import),
    /// Replay a save file against the rules and its dice, without a server
    Verify(saves::Verify),
    /// Copy a stopped store into a new one, between SQLite and PostgreSQL
    Copy(copy::Copy),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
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
            let _ = writeln!(io::stderr(), "snakepit: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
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
        return Named::parse().command;
    }
    let Cli { command, serve } = Cli::parse();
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
            Command::Analyze(analyze) => analyze.run(),
            Command::Generate(generate) => generate.run(),
            Command::Export(export) => export.run().await,
            Command::Import(import) => import.run().await,
            Command::Verify(verify) => verify.run().await,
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
