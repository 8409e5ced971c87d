//! Makes a request message from a URL: each query parameter is one of its fields.

use axum::extract::Query;
use http::Uri;
use prost::Name;
use prost_reflect::{DynamicMessage, Kind, Value};

use crate::engine::Invalid;
use crate::engine::invalid::quoted;
use crate::proto::json::descriptor;

/// A parameter that is unknown or repeated is an error.
pub(super) fn request<M: Name + Default>(uri: &Uri) -> Result<M, Invalid> {
    let malformed = || Invalid::new("query", "it cannot be read");
    let Query(parameters) = Query::<Vec<(String, String)>>::try_from_uri(uri).map_err(|_| malformed())?;
    let descriptor = descriptor::<M>().map_err(|_| malformed())?;
    let (mut message, mut seen) = (DynamicMessage::new(descriptor.clone()), Vec::new());
    for (key, text) in parameters {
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
        _ => Some(Value::String(text.into())),
    }
}

fn wanted(kind: &Kind) -> String {
    match kind {
        Kind::Bool => "true or false".into(),
        Kind::Enum(choices) => {
            choices.values().skip(1).map(|value| value.name().to_owned()).collect::<Vec<_>>().join(" or ")
        }
        _ => "a whole number".into(),
    }
}
