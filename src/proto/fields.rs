//! Reads single fields of a request, and notes what is wrong with them.

use std::fmt::Display;

use super::time::duration;
use crate::engine::invalid::{Checks, quoted};

pub(crate) fn is_game_id(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-')
}

pub(crate) fn check_game_id(checks: &mut Checks, id: &str) {
    if id.is_empty() {
        checks.fail("game_id", "required");
    } else if !is_game_id(id) {
        checks.fail("game_id", format_args!("{} is not 1 to 64 of A-Z, a-z, 0-9, _ and -", quoted(id)));
    }
}

pub(crate) fn version(checks: &mut Checks, field: &str, given: Option<i64>) -> Option<u64> {
    let given = given?;
    if given < 0 {
        checks.fail(field, format_args!("{given} is negative"));
    }
    Some(given.unsigned_abs())
}

pub(crate) fn count(checks: &mut Checks, field: impl Display, value: i32) -> u32 {
    if value < 0 {
        checks.fail(field, format_args!("{value} is negative"));
    }
    value.max(0).unsigned_abs()
}

pub(crate) fn count_or(checks: &mut Checks, field: impl Display, value: i32, default: u32) -> u32 {
    if value == 0 { default } else { count(checks, field, value) }
}

pub(super) fn counts(checks: &mut Checks, field: &str, values: &[i32]) -> Vec<u32> {
    values.iter().enumerate().map(|(index, &value)| count(checks, format_args!("{field}[{index}]"), value)).collect()
}

/// Unlike prost's getters, this does not take an unknown value for the default.
pub(crate) fn choice<E: TryFrom<i32> + Default>(checks: &mut Checks, field: &str, value: i32) -> E {
    E::try_from(value).unwrap_or_else(|_| {
        checks.fail(field, format_args!("{value} is not a value that this server knows"));
        E::default()
    })
}

pub(crate) fn span(
    checks: &mut Checks,
    field: &str,
    given: Option<prost_types::Duration>,
) -> Option<std::time::Duration> {
    let span = duration(given?);
    if span.is_none() {
        checks.fail(field, "the duration is negative or malformed");
    }
    span
}

pub(crate) fn page_size(checks: &mut Checks, asked: i32) -> usize {
    count_or(checks, "page_size", asked, 50).min(500) as usize
}
