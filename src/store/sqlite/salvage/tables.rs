//! Copies the rows that lie around damaged pages.

use rusqlite::{Connection, Row, Statement};

use crate::store::Result;
use crate::store::sqlite::damage::{each_readable_row, each_row};

/// Which tables could be read whole.
#[derive(Clone, Copy)]
pub(super) struct Whole {
    pub(super) meta: bool,
    pub(super) games: bool,
    pub(super) log: bool,
    pub(super) spans: bool,
    pub(super) results: bool,
}

/// Fills the tables of `target` that a copy reads from their namesakes.
pub(super) fn copy(source: &Connection, target: &Connection) -> Result<Whole> {
    let table = |name| Table::new(source, target, name);
    // No game is lost with a row of these.
    for name in ["searches", "erasures"] {
        if target.table_exists(None, name)? {
            table(name)?.copy_rows("")?;
        }
    }
    Ok(Whole {
        meta: table("meta")?.copy_rows("")?,
        games: table("games")?.copy_by_key("game")?,
        log: table("log")?.copy_by_key("position")?,
        spans: table("spans")?.copy_rows("")?,
        results: copy_results(table("results")?, target)?,
    })
}

/// Results have no integer key to step along, so those between two damaged pages are sought by their games.
fn copy_results(mut results: Table<'_>, target: &Connection) -> Result<bool> {
    if results.copy_rows("ORDER BY uid")? || results.copy_rows("ORDER BY uid DESC")? {
        return Ok(true);
    }
    let by_game = format!("{} WHERE uid = ?", results.select);
    each_row(target, "SELECT uid FROM games WHERE ranked", [], |game| {
        let uid: Vec<u8> = game.get(0)?;
        each_row(results.source, &by_game, [uid], |row| insert(&mut results.insert, row)).map(drop)
    })?;
    Ok(false)
}

struct Table<'a> {
    source: &'a Connection,
    select: String,
    insert: Statement<'a>,
}

impl<'a> Table<'a> {
    fn new(source: &'a Connection, target: &'a Connection, name: &str) -> Result<Self> {
        let mut columns = target.prepare("SELECT name FROM pragma_table_info(?)")?;
        let columns: Vec<String> = columns.query_map([name], |row| row.get(0))?.collect::<Result<_, _>>()?;
        let blanks = vec!["?"; columns.len()].join(", ");
        let insert = target.prepare(&format!("INSERT OR IGNORE INTO {name} VALUES ({blanks})"))?;
        Ok(Self { source, select: format!("SELECT {} FROM {name}", columns.join(", ")), insert })
    }

    /// Returns false if it has stopped at damage.
    fn copy_rows(&mut self, order: &str) -> Result<bool> {
        each_row(self.source, &format!("{} {order}", self.select), [], |row| insert(&mut self.insert, row))
    }

    /// `key` is the first column. Returns false if it has passed damage by.
    fn copy_by_key(&mut self, key: &str) -> Result<bool> {
        let query = format!("{} WHERE {key} >= ? ORDER BY {key}", self.select);
        Ok(each_readable_row(self.source, &query, 0, |row| insert(&mut self.insert, row))?.is_empty())
    }
}

fn insert(statement: &mut Statement<'_>, row: &Row<'_>) -> Result<()> {
    for column in 0..statement.parameter_count() {
        statement.raw_bind_parameter(column + 1, row.get_ref(column)?)?;
    }
    Ok(statement.raw_execute().map(drop)?)
}
