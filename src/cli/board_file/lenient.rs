//! Reads a spec as people write it, and gives its canonical JSON mapping.
//!
//! It follows the message descriptors while the parser runs, so an error has both a path and a line.

use std::fmt;

use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, json};

use crate::engine::invalid::quoted;
use crate::proto::json::descriptor;
use crate::proto::{Board, LaddersSpec};

pub(super) struct Spec {
    pub(super) canonical: Map<String, Value>,
    /// The board's own keys stood at the top.
    pub(super) bare: bool,
}

impl<'de> Deserialize<'de> for Spec {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let [spec, board] =
            [descriptor::<LaddersSpec>(), descriptor::<Board>()].map(|found| found.map_err(de::Error::custom));
        let (spec, board) = (spec?, board?);
        let top = Place { path: String::new(), shape: Shape::Message(spec.fields().chain(board.fields()).collect()) };
        let Value::Object(fields) = top.deserialize(parser)? else {
            return Ok(Self { canonical: Map::new(), bare: false });
        };
        let (of_board, mut canonical): (Map<_, _>, Map<_, _>) =
            fields.into_iter().partition(|(name, _)| board.get_field_by_name(name).is_some());
        let bare = !of_board.is_empty();
        if usize::from(bare) + ["board", "preset"].iter().filter(|name| canonical.contains_key(**name)).count() > 1 {
            return Err(de::Error::custom(
                "give the board once: as `preset`, under `board`, or by its own keys at the top",
            ));
        }
        canonical.extend(bare.then(|| ("board".into(), of_board.into())));
        Ok(Self { canonical, bare })
    }
}

#[derive(Clone)]
enum Shape {
    Message(Vec<FieldDescriptor>),
    /// A snake or a ladder: a message, or a pair.
    Jump(Vec<FieldDescriptor>),
    List(Box<Shape>),
    Choice(EnumDescriptor),
    Duration,
    Text,
    Flag,
    Whole,
    Number,
}

impl Shape {
    fn of(field: &FieldDescriptor) -> Self {
        let one = match field.kind() {
            Kind::Message(message) => Self::of_message(&message),
            Kind::Enum(choices) => Self::Choice(choices),
            Kind::String => Self::Text,
            Kind::Bool => Self::Flag,
            Kind::Double => Self::Number,
            _ => Self::Whole,
        };
        if field.is_list() { Self::List(Box::new(one)) } else { one }
    }

    fn of_message(message: &MessageDescriptor) -> Self {
        match message.name() {
            "Duration" => Self::Duration,
            "Snake" | "Ladder" => Self::Jump(message.fields().collect()),
            _ => Self::Message(message.fields().collect()),
        }
    }
}

/// A place in the file, and what belongs there.
struct Place {
    path: String,
    shape: Shape,
}

/// Names are matched whatever their case, and with or without their underscores.
fn folded(name: &str) -> String {
    name.chars().filter(|letter| !matches!(letter, '_' | '-' | ' ')).flat_map(char::to_lowercase).collect()
}

fn short_name(choices: &EnumDescriptor, value: &str) -> String {
    let words = choices.name().chars().filter(char::is_ascii_uppercase).count();
    value.splitn(words + 1, '_').last().unwrap_or(value).to_lowercase()
}

impl Place {
    fn field(&self, field: &FieldDescriptor) -> Self {
        Self { path: format!("{}.{}", self.path, field.name()).trim_start_matches('.').into(), shape: Shape::of(field) }
    }

    fn item(&self, index: usize, shape: &Shape) -> Self {
        Self { path: format!("{}[{index}]", self.path), shape: shape.clone() }
    }

    fn error<E: de::Error>(&self, problem: impl fmt::Display) -> E {
        if self.path.is_empty() { E::custom(problem) } else { E::custom(format_args!("{}: {problem}", self.path)) }
    }

    fn wanted(&self) -> String {
        match &self.shape {
            Shape::Message(_) => "keys with values, such as `width: 10`".into(),
            Shape::Jump(_) => "two cells, such as [16, 6]".into(),
            Shape::List(_) => "a list".into(),
            Shape::Choice(choices) => {
                let names: Vec<String> =
                    choices.values().skip(1).map(|value| short_name(choices, value.name())).collect();
                format!("one of {}", names.join(", "))
            }
            Shape::Duration => "a time, such as 15s".into(),
            Shape::Text => "text".into(),
            Shape::Flag => "true or false".into(),
            Shape::Whole => "a whole number".into(),
            Shape::Number => "a number".into(),
        }
    }

    fn scalar<E: de::Error>(&self, given: &str) -> Result<Value, E> {
        let (text, number) = (folded(given), given.trim().parse::<f64>().ok().filter(|number| number.is_finite()));
        let value = match &self.shape {
            Shape::Text => Some(json!(given)),
            Shape::Flag => text.parse::<bool>().ok().map(Value::from),
            Shape::Number => number.map(Value::from),
            Shape::Whole => {
                number.filter(|number| f64::from(*number as i32) == *number).map(|number| json!(number as i32))
            }
            Shape::Duration => {
                let span = humantime::parse_duration(&if number.is_some() {
                    format!("{given}s")
                } else {
                    given.to_lowercase()
                });
                span.ok().map(|span| json!(format!("{}.{:09}s", span.as_secs(), span.subsec_nanos())))
            }
            Shape::Choice(choices) => {
                let spellings =
                    |name: &str, number: i32| [folded(name), folded(&short_name(choices, name)), number.to_string()];
                let value = choices
                    .values()
                    .find(|value| !given.starts_with('-') && spellings(value.name(), value.number()).contains(&text));
                value.map(|value| json!(value.name()))
            }
            _ => None,
        };
        value.ok_or_else(|| self.error(format_args!("{} is not {}", quoted(given), self.wanted())))
    }

    fn message<'de, A: MapAccess<'de>>(&self, fields: &[FieldDescriptor], mut entries: A) -> Result<Value, A::Error> {
        let mut message = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            let Some(field) = fields.iter().find(|field| folded(field.name()) == folded(&key)) else {
                let known: Vec<&str> = fields.iter().map(FieldDescriptor::name).collect();
                return Err(self.error(format_args!(
                    "unknown key {}; the keys here are {}",
                    quoted(&key),
                    known.join(", ")
                )));
            };
            if message.contains_key(field.name()) {
                return Err(self.field(field).error("this key is given twice"));
            }
            message.insert(field.name().into(), entries.next_value_seed(self.field(field))?);
        }
        message.retain(|_, value| !value.is_null());
        Ok(message.into())
    }

    /// The short form `{16: 6, 47: 26}`.
    fn jumps<'de, A: MapAccess<'de>>(&self, ends: &[FieldDescriptor], mut entries: A) -> Result<Value, A::Error> {
        let mut jumps = Vec::new();
        while let Some(from) = entries.next_key_seed(self.item(jumps.len(), &Shape::Whole))? {
            jumps.push(jump(ends, [from, entries.next_value_seed(self.item(jumps.len(), &Shape::Whole))?]));
        }
        Ok(jumps.into())
    }
}

fn jump(ends: &[FieldDescriptor], cells: impl IntoIterator<Item = Value>) -> Value {
    ends.iter().map(|end| end.name().to_owned()).zip(cells).collect::<Map<_, _>>().into()
}

impl<'de> DeserializeSeed<'de> for Place {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        // Asked for text, YAML does not take the name `no` for a flag, or `007` for a number.
        if matches!(self.shape, Shape::Text) { parser.deserialize_string(self) } else { parser.deserialize_any(self) }
    }
}

impl<'de> Visitor<'de> for Place {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}", self.wanted(), if self.path.is_empty() { "a board" } else { &self.path })
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        if self.path.ends_with(']') {
            Err(self.error(format_args!("it is empty; give {}", self.wanted())))
        } else {
            Ok(Value::Null)
        }
    }

    fn visit_bool<E: de::Error>(self, flag: bool) -> Result<Value, E> {
        self.scalar(&flag.to_string())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Value, E> {
        self.scalar(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
        self.scalar(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Value, E> {
        self.scalar(&number.to_string())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.scalar(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let shape = match &self.shape {
            Shape::List(shape) => shape,
            Shape::Jump(_) => &Shape::Whole,
            _ => return Err(self.error(format_args!("a list is not {}", self.wanted()))),
        };
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.item(items.len(), shape))? {
            items.push(item);
        }
        match &self.shape {
            Shape::Jump(ends) if items.len() == ends.len() => Ok(jump(ends, items)),
            Shape::Jump(_) => Err(self.error(format_args!("give {}", self.wanted()))),
            _ => Ok(items.into()),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Value, A::Error> {
        match &self.shape {
            Shape::Message(fields) | Shape::Jump(fields) => return self.message(fields, entries),
            Shape::List(item) => {
                if let Shape::Jump(ends) = &**item {
                    return self.jumps(ends, entries);
                }
            }
            _ => {}
        }
        Err(self.error(format_args!("keys with values are not {}", self.wanted())))
    }
}
