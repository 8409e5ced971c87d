//! Prints a reply for a person, or as JSON.

use std::io::{Write, stdout};

use clap::Args;
use prost::Name;

use crate::cli::client::Connection;
use crate::cli::text::printable;
use crate::proto::json::{self, Zeros};

#[derive(Args)]
pub(super) struct Report {
    /// Print the server's reply as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub(super) connection: Connection,
}

impl Report {
    pub(super) fn print<M: Name>(&self, reply: &M, lines: impl FnOnce(&M) -> Vec<String>) -> anyhow::Result<()> {
        let lines = if self.json { vec![json::write(reply, Zeros::Shown)?] } else { lines(reply) };
        Ok(lines.iter().try_for_each(|line| writeln!(stdout(), "{}", printable(line)))?)
    }
}

pub(super) fn table<const N: usize>(
    heading: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
    if_empty: &str,
    next_page_token: &str,
) -> Vec<String> {
    let rows: Vec<[String; N]> = [heading.map(String::from)].into_iter().chain(rows).collect();
    if rows.len() == 1 {
        return vec![if_empty.into()];
    }
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells: String = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        cells.trim_end().into()
    };
    let more = (!next_page_token.is_empty()).then(|| format!("for more, add --page-token {next_page_token}"));
    rows.iter().map(line).chain(more).collect()
}
