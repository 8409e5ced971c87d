use std::io::{IsTerminal, stderr};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::traces::Exporter;

#[derive(Args)]
#[command(next_help_heading = "Logs")]
pub(super) struct Logs {
    /// How lines are written to the standard error
    #[arg(long, env = "SNAKEPIT_LOG_FORMAT", value_enum, ignore_case = true, default_value = "text")]
    log_format: Format,
    /// The least that is logged; debug adds a line for each call
    #[arg(long, env = "SNAKEPIT_LOG_LEVEL", value_name = "LEVEL", ignore_case = true, default_value = "info", value_parser = level())]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

fn level() -> impl TypedValueParser<Value = LevelFilter> {
    PossibleValuesParser::new(["off", "error", "warn", "info", "debug", "trace"]).try_map(|name| name.parse())
}

impl Logs {
    pub(super) fn start(&self) -> anyhow::Result<Exporter> {
        // The libraries' own debug lines can hold what was sent, seeds and passwords included.
        let filter =
            Targets::new().with_default(self.log_level.min(LevelFilter::WARN)).with_target("snakepit", self.log_level);
        let lines = tracing_subscriber::fmt::layer().with_writer(stderr).with_target(false).log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
            Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        let exporter = Exporter::from_variables()?;
        tracing_subscriber::registry().with(exporter.layer()).with(lines.with_filter(filter)).init();
        // Whatever task it is in, a panic is a line of the log like any other.
        std::panic::set_hook(Box::new(|panic| {
            let place = panic.location().map(ToString::to_string);
            tracing::error!(place, cause = panic.payload_as_str(), "a bug has caused a panic");
        }));
        Ok(exporter)
    }
}
