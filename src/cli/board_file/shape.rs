//! What belongs at each place of a board file. It follows the message descriptors, and adds the names that people use.

use prost_reflect::{EnumDescriptor, Kind, MessageDescriptor};
use serde_json::{Value, json};

use crate::proto::json::descriptor;
use crate::proto::{Board, LaddersSpec};

/// Other names for our keys, folded.
const OTHER_NAMES: [(&str, &[&str]); 11] = [
    ("size", &["boardsize", "gridsize", "length", "boardlength"]),
    ("cells", &["goal", "finish", "lastcell", "squares", "cellcount", "numcells", "totalcells", "numsquares"]),
    ("snakes", &["chutes", "slides"]),
    ("width", &["columns", "cols"]),
    ("height", &["rows"]),
    ("head", &["from", "start"]),
    ("tail", &["to", "end"]),
    ("bottom", &["from", "start"]),
    ("top", &["to", "end"]),
    ("from", &["start"]),
    ("to", &["end"]),
];

/// Keys that describe a file, and say nothing of its board.
const LABELS: [&str; 3] = ["name", "description", "$schema"];

#[derive(Clone)]
pub(super) enum Shape {
    Message(Vec<Key>),
    /// A message, or only its size.
    Board(Vec<Key>),
    /// A message, or only the id.
    Player(Vec<Key>),
    /// A snake or a ladder: a message, or a pair.
    Jump(Vec<Key>),
    List(Box<Shape>),
    /// `ladders` at the top is a board's list of them, or the whole spec, as CreateGame wraps it.
    LaddersOrSpec {
        ladders: Box<Shape>,
        spec: Vec<Key>,
    },
    Choice(EnumDescriptor),
    Duration,
    Text,
    Flag,
    Whole,
    Number,
    /// A key of a map, be it a word or a cell.
    Key,
    Ignored,
}

#[derive(Clone)]
pub(super) struct Key {
    pub(super) name: String,
    pub(super) shape: Shape,
}

impl Key {
    fn new(name: &str, shape: Shape) -> Self {
        Self { name: name.into(), shape }
    }

    /// Names are matched whatever their case, and with or without their underscores.
    pub(super) fn is_named(&self, given: &str) -> bool {
        let given = folded(given);
        folded(&self.name) == given
            || OTHER_NAMES.iter().any(|(name, others)| *name == self.name && others.contains(&given.as_str()))
    }
}

impl Shape {
    /// A whole file has the keys of a spec and those of a board.
    pub(super) fn of_file() -> anyhow::Result<Self> {
        let spec = keys(&descriptor::<LaddersSpec>()?);
        let mut board = keys(&descriptor::<Board>()?);
        for key in board.iter_mut().filter(|key| key.name == "ladders") {
            key.shape = Self::LaddersOrSpec { ladders: Box::new(key.shape.clone()), spec: spec.clone() };
        }
        Ok(Self::Message([spec, board].concat()))
    }

    /// Each is a snake or a ladder, by its direction.
    pub(super) fn of_jumps() -> Self {
        Self::List(Box::new(Self::Jump(vec![Key::new("from", Self::Whole), Key::new("to", Self::Whole)])))
    }

    fn of(kind: Kind) -> Self {
        match kind {
            Kind::Message(message) => match message.name() {
                "Duration" => Self::Duration,
                "Board" => Self::Board(keys(&message)),
                "Player" => Self::Player(keys(&message)),
                "Snake" | "Ladder" => Self::Jump(keys(&message)),
                _ => Self::Message(keys(&message)),
            },
            Kind::Enum(choices) => Self::Choice(choices),
            Kind::String => Self::Text,
            Kind::Bool => Self::Flag,
            Kind::Double => Self::Number,
            _ => Self::Whole,
        }
    }

    /// The canonical JSON of a word or a number, if it is of this shape.
    pub(super) fn scalar(&self, given: &str) -> Option<Value> {
        let text = folded(given);
        let number = given.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        match self {
            Self::Text | Self::Key => Some(json!(given)),
            Self::Flag => text.parse::<bool>().ok().map(Value::from),
            Self::Number => number.map(Value::from),
            Self::Whole | Self::Board(_) => {
                number.filter(|number| f64::from(*number as i32) == *number).map(|number| json!(number as i32))
            }
            Self::Duration => {
                let with_unit = if number.is_some() { format!("{given}s") } else { given.to_lowercase() };
                let span = humantime::parse_duration(&with_unit).ok()?;
                Some(json!(format!("{}.{:09}s", span.as_secs(), span.subsec_nanos())))
            }
            Self::Choice(choices) => {
                let spellings =
                    |name: &str, number: i32| [folded(name), folded(&short_name(choices, name)), number.to_string()];
                let value = choices
                    .values()
                    .find(|value| !given.starts_with('-') && spellings(value.name(), value.number()).contains(&text));
                value.map(|value| json!(value.name()))
            }
            _ => None,
        }
    }

    /// What to write here, for a message.
    pub(super) fn wanted(&self) -> String {
        match self {
            Self::Message(keys) | Self::Board(keys) => format!("keys with values{}", example_of_keys(keys)),
            Self::Player(_) => r#"an id in quotes, or keys with values, such as {"id": "ann"}"#.into(),
            Self::Jump(ends) => format!("two cells, such as {}", example_of_jump(ends)),
            Self::List(item) => match &**item {
                Self::Jump(ends) => format!("a list, such as [{}]", example_of_jump(ends)),
                Self::Player(_) => r#"a list, such as ["ann", "bob"]"#.into(),
                _ => "a list".into(),
            },
            Self::LaddersOrSpec { ladders, .. } => ladders.wanted(),
            Self::Choice(choices) => {
                let names = Vec::from_iter(choices.values().skip(1).map(|value| short_name(choices, value.name())));
                format!("one of {}", names.join(", "))
            }
            Self::Duration => "a time, such as 15s".into(),
            Self::Text | Self::Ignored => "text".into(),
            Self::Flag => "true or false".into(),
            Self::Whole => "a whole number".into(),
            Self::Number => "a number".into(),
            Self::Key => "a key".into(),
        }
    }
}

fn keys(message: &MessageDescriptor) -> Vec<Key> {
    let mut keys = Vec::from_iter(message.fields().map(|field| {
        let one = Shape::of(field.kind());
        Key::new(field.name(), if field.is_list() { Shape::List(Box::new(one)) } else { one })
    }));
    if message.name() == "Board" {
        keys.push(Key::new("jumps", Shape::of_jumps()));
        keys.extend(["size", "cells"].map(|name| Key::new(name, Shape::Whole)));
        keys.extend(LABELS.map(|label| Key::new(label, Shape::Ignored)));
    }
    keys
}

fn example_of_keys(keys: &[Key]) -> String {
    let examples = [
        ("width", r#"{"width": 10}"#),
        ("sides", r#"{"count": 2} for two dice, or {"sides": 8} for a die with eight faces"#),
        ("overshoot", r#"{"overshoot": "bounce"}"#),
        ("seats", r#"{"seats": 4}"#),
    ];
    let example = examples.iter().find(|(name, _)| keys.iter().any(|key| key.name == *name));
    example.map(|(_, example)| format!(", such as {example}")).unwrap_or_default()
}

fn example_of_jump(ends: &[Key]) -> &'static str {
    if ends.iter().any(|end| end.name == "head") { "[16, 6]" } else { "[3, 14]" }
}

pub(super) fn folded(name: &str) -> String {
    name.chars().filter(|letter| !matches!(letter, '_' | '-' | ' ')).flat_map(char::to_lowercase).collect()
}

/// `bounce` for `OVERSHOOT_BOUNCE`.
fn short_name(choices: &EnumDescriptor, value: &str) -> String {
    let words = choices.name().chars().filter(char::is_ascii_uppercase).count();
    value.splitn(words + 1, '_').last().unwrap_or(value).to_lowercase()
}
