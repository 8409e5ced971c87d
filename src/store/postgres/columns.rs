//! A statement takes many rows as one array for each column.

use tokio_postgres::types::ToSql;

use crate::store::{Record, Uid};

pub(super) type Column<'a> = Box<dyn ToSql + Send + Sync + 'a>;

pub(super) fn column<'a, Row, Cell: ToSql + Send + Sync + 'a>(
    rows: impl IntoIterator<Item = Row>,
    cell: impl Fn(Row) -> Cell,
) -> Column<'a> {
    Box::new(rows.into_iter().map(cell).collect::<Vec<_>>())
}

pub(super) fn parameters<'a>(columns: &'a [Column<'_>]) -> Vec<&'a (dyn ToSql + Sync)> {
    columns.iter().map(|column| &**column as _).collect()
}

pub(super) fn record_columns<'a>(records: &[(&'a Uid, &'a Record)]) -> [Column<'a>; 3] {
    [
        column(records, |(uid, _)| &uid.0[..]),
        column(records, |(_, record)| record.version as i32),
        column(records, |(_, record)| &record.data),
    ]
}
