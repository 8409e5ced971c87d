//! Makes a request message from a URL: each query parameter is one of its fields.

use axum::extract::Query;
use http::Uri;
use prost::Name;
use prost_reflect::{DynamicMessage, Kind, Value};
use prost_types::Timestamp;

use crate::engine::Invalid;
use crate::engine::invalid::quoted;
use crate::proto::json::descriptor;

/// It is for `EventSource`, which cannot send a header.
const ACCESS_TOKEN: &str = "access_token";

/// Its polyfills send this in place of the header, and `_` to get past caches.
pub(super) const LAST_EVENT_ID: &str = "lastEventId";
const NOT_FIELDS: [&str; 3] = [ACCESS_TOKEN, LAST_EVENT_ID, "_"];

pub(crate) fn access_token(uri: &Uri) -> Option<String> {
    parameter(uri, ACCESS_TOKEN)
}

pub(super) fn parameter(uri: &Uri, name: &str) -> Option<String> {
    let Query(parameters) = Query::<Vec<(String, String)>>::try_from_uri(uri).ok()?;
    parameters.into_iter().find_map(|(key, text)| (key == name).then_some(text))
}

/// A parameter that is unknown or repeated is an error.
pub(super) fn request<M: Name + Default>(uri: &Uri) -> Result<M, Invalid> {
    let malformed = || Invalid::new("query", "it cannot be read");
    let Query(parameters) = Query::<Vec<(String, String)>>::try_from_uri(uri).map_err(|_| malformed())?;
    let descriptor = descriptor::<M>().map_err(|_| malformed())?;
    let (mut message, mut seen) = (DynamicMessage::new(descriptor.clone()), Vec::new());
    for (key, text) in parameters.into_iter().filter(|(key, _)| !NOT_FIELDS.contains(&key.as_str())) {
        let field = descriptor.get_field_by_json_name(&key).or_else(|| descriptor.get_field_by_name(&key));
        let field = field.filter(|field| field.name() != "game_id");
        let field =
            field.ok_or_else(|| Invalid::new("query", format!("this route has no parameter {}", quoted(&key))))?;
        let slot = field.containing_oneof().map_or_else(|| field.name().to_owned(), |oneof| oneof.name().into());
        if seen.contains(&slot) {
            return Err(Invalid::new(field.name(), "it is given twice, or beside its alternative"));
        }
        seen.push(slot);
        let value = value(&field.kind(), &text).filter(|value| value.is_valid_for_field(&field));
        let value = value
            .ok_or_else(|| Invalid::new(field.name(), format!("{} is not {}", quoted(&text), wanted(&field.kind()))))?;
        message.set_field(&field, value);
    }
    message.transcode_to().map_err(|_| malformed())
}

fn value(kind: &Kind, text: &str) -> Option<Value> {
    match kind {
        Kind::Bool => text.parse().ok().map(Value::Bool),
        Kind::Int32 => text.parse().ok().map(Value::I32),
        Kind::Int64 => text.parse().ok().map(Value::I64),
        Kind::Enum(choices) => {
            choices.get_value_by_name(text).map(|value| value.number()).or(text.parse().ok()).map(Value::EnumNumber)
        }
        Kind::Message(descriptor) => {
            let mut time = DynamicMessage::new(descriptor.clone());
            time.transcode_from(&text.parse::<Timestamp>().ok()?).ok().map(|()| Value::Message(time))
        }
        _ => Some(Value::String(text.into())),
    }
}

fn wanted(kind: &Kind) -> String {
    match kind {
        Kind::Bool => "true or false".into(),
        Kind::Enum(choices) => {
            choices.values().skip(1).map(|value| value.name().to_owned()).collect::<Vec<_>>().join(" or ")
        }
        Kind::Message(_) => "a time such as 2026-01-31T12:00:00Z".into(),
        _ => "a whole number".into(),
    }
}
