//! Reads a file as people write it, and gives it with our own names and canonical values.
//!
//! It checks each shape while the parser runs, so an error has both a path and a line.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value, json};

use super::shape::{Key, Shape};
use crate::engine::invalid::quoted;

pub(super) const FORMAT: &str = r#"a board file has keys with values, in JSON or YAML, such as {"width": 10, "snakes": {"16": 6}, "ladders": {"3": 14}}"#;

/// The keys at the top of a file.
pub(super) struct File(pub(super) Map<String, Value>);

impl<'de> Deserialize<'de> for File {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        let shape = Shape::of_file().map_err(de::Error::custom)?;
        match (Place { path: String::new(), shape: &shape }).deserialize(parser)? {
            Value::Object(keys) => Ok(Self(keys)),
            _ => Ok(Self(Map::new())),
        }
    }
}

/// A place in the file, and what belongs there.
struct Place<'a> {
    path: String,
    shape: &'a Shape,
}

impl Place<'_> {
    fn key<'a>(&self, key: &'a Key) -> Place<'a> {
        Place { path: format!("{}.{}", self.path, key.name).trim_start_matches('.').into(), shape: &key.shape }
    }

    fn item<'a>(&self, index: usize, shape: &'a Shape) -> Place<'a> {
        Place { path: format!("{}[{index}]", self.path), shape }
    }

    fn error<E: de::Error>(&self, problem: impl fmt::Display) -> E {
        if self.path.is_empty() { E::custom(problem) } else { E::custom(format_args!("{}: {problem}", self.path)) }
    }

    fn mismatch<E: de::Error>(&self, given: &str) -> E {
        if self.path.is_empty() {
            return E::custom(format_args!("this holds only {given}; {FORMAT}"));
        }
        self.error(format_args!("{given} is not {}", self.shape.wanted()))
    }

    fn scalar<E: de::Error>(&self, given: &str) -> Result<Value, E> {
        match self.shape.scalar(given) {
            Some(value) => Ok(value),
            None if lacks_space(given) => Err(self.missing_space(given)),
            None => Err(self.mismatch(&quoted(given))),
        }
    }

    fn missing_space<E: de::Error>(&self, given: &str) -> E {
        self.error(format_args!("a space is missing after the colon in {}", quoted(given)))
    }

    fn next_key<'de, A: MapAccess<'de>>(&self, entries: &mut A) -> Result<Option<String>, A::Error> {
        let key = entries.next_key_seed(Place { path: self.path.clone(), shape: &Shape::Key })?;
        Ok(key.map(|key| key.as_str().unwrap_or_default().into()))
    }

    fn message<'de, A: MapAccess<'de>>(
        &self,
        keys: &[Key],
        mut next: Option<String>,
        mut entries: A,
    ) -> Result<Value, A::Error> {
        let mut message = Map::new();
        while let Some(given) = next {
            let key = keys.iter().find(|key| key.is_named(&given)).ok_or_else(|| self.unknown_key(keys, &given))?;
            if message.contains_key(&key.name) {
                return Err(self.key(key).error("this key is given twice"));
            }
            message.insert(key.name.clone(), entries.next_value_seed(self.key(key))?);
            next = self.next_key(&mut entries)?;
        }
        message.retain(|_, value| !value.is_null());
        Ok(message.into())
    }

    fn unknown_key<E: de::Error>(&self, keys: &[Key], given: &str) -> E {
        if lacks_space(given) {
            return self.missing_space(given);
        }
        let known = keys.iter().filter(|key| !matches!(key.shape, Shape::Ignored));
        let known = Vec::from_iter(known.map(|key| key.name.as_str()));
        self.error(format_args!("unknown key {}; the keys here are {}", quoted(given), known.join(", ")))
    }

    fn visit_entries<'de, A: MapAccess<'de>>(&self, first: Option<String>, entries: A) -> Result<Value, A::Error> {
        let is_word = first.as_ref().is_some_and(|key| key.starts_with(char::is_alphabetic));
        let shape = match self.shape {
            Shape::LaddersOrSpec { spec, .. } if is_word => return self.message(spec, first, entries),
            Shape::LaddersOrSpec { ladders, .. } => ladders,
            shape => shape,
        };
        match shape {
            Shape::Message(keys) | Shape::Board(keys) | Shape::Player(keys) | Shape::Jump(keys) => {
                self.message(keys, first, entries)
            }
            Shape::List(item) if let Shape::Jump(ends) = &**item => self.jumps(ends, first, entries),
            _ => Err(self.mismatch("a map")),
        }
    }

    /// The short form `{16: 6, 47: 26}`.
    fn jumps<'de, A: MapAccess<'de>>(
        &self,
        ends: &[Key],
        mut next: Option<String>,
        mut entries: A,
    ) -> Result<Value, A::Error> {
        let mut jumps = Vec::new();
        while let Some(from) = next {
            let place = self.item(jumps.len(), &Shape::Whole);
            jumps.push(jump(ends, [place.scalar(&from)?, entries.next_value_seed(place)?]));
            next = self.next_key(&mut entries)?;
        }
        Ok(jumps.into())
    }
}

/// YAML takes `29:7` or `width:6` for one word.
fn lacks_space(given: &str) -> bool {
    given.split_once(':').is_some_and(|(key, value)| {
        key.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
            && value.starts_with(|letter: char| !letter.is_whitespace())
    })
}

/// For a file that is nothing but its jumps.
fn only_jumps<E>(read: impl FnOnce(Place<'_>) -> Result<Value, E>) -> Result<Value, E> {
    Ok(json!({"jumps": read(Place { path: "jumps".into(), shape: &Shape::of_jumps() })?}))
}

fn jump(ends: &[Key], cells: impl IntoIterator<Item = Value>) -> Value {
    ends.iter().map(|end| end.name.clone()).zip(cells).collect::<Map<_, _>>().into()
}

impl<'de> DeserializeSeed<'de> for Place<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        match self.shape {
            Shape::Ignored => IgnoredAny::deserialize(parser).map(|_| Value::Null),
            Shape::Text => parser.deserialize_option(self),
            _ => parser.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Place<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {}", self.shape.wanted(), if self.path.is_empty() { "a board" } else { &self.path })
    }

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        if self.path.ends_with(']') {
            Err(self.error(format_args!("it is empty; give {}", self.shape.wanted())))
        } else {
            Ok(Value::Null)
        }
    }

    fn visit_none<E: de::Error>(self) -> Result<Value, E> {
        self.visit_unit()
    }

    /// Asked for text, YAML does not take the name `no` for a flag, or `007` for a number.
    fn visit_some<D: Deserializer<'de>>(self, parser: D) -> Result<Value, D::Error> {
        parser.deserialize_string(self)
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

    /// Only text will do for a player's id: by now `007` would have lost its zeros.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        match self.shape {
            Shape::Player(_) if text.starts_with("id:") => Err(self.missing_space(text)),
            Shape::Player(_) => Ok(json!({"id": text})),
            _ => self.scalar(text),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let shape = match self.shape {
            _ if self.path.is_empty() => return only_jumps(|jumps| jumps.visit_seq(list)),
            Shape::LaddersOrSpec { ladders, .. } => return Place { shape: ladders, ..self }.visit_seq(list),
            Shape::List(shape) => shape,
            Shape::Jump(_) => &Shape::Whole,
            _ => return Err(self.mismatch("a list")),
        };
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self.item(items.len(), shape))? {
            items.push(item);
        }
        match self.shape {
            Shape::Jump(ends) if items.len() == ends.len() => Ok(jump(ends, items)),
            Shape::Jump(_) => Err(self.error(format_args!("give {}", self.shape.wanted()))),
            _ => Ok(items.into()),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let first = self.next_key(&mut entries)?;
        if self.path.is_empty() && first.as_ref().is_some_and(|key| key.parse::<u32>().is_ok()) {
            return only_jumps(|jumps| jumps.visit_entries(first, entries));
        }
        self.visit_entries(first, entries)
    }
}
