//! Reads a backup's boards one record at a time, so that no board is too large, and a bad one stops no other.

use std::{cell::Cell, fmt};

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Another, Builder, backup, record::Record};
use crate::phrase;

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Boards,
    Board,
    Records,
}

/// Reads one level of the list, and gives `None` for a value of another shape.
pub(super) struct Boards<'a> {
    level: Level,
    builder: &'a mut Builder,
    /// The bytes read since the last record ended.
    pending: &'a Cell<u64>,
}

impl<'a> Boards<'a> {
    pub fn new(builder: &'a mut Builder, pending: &'a Cell<u64>) -> Self {
        Self { level: Level::Boards, builder, pending }
    }

    fn at(&mut self, level: Level) -> Boards<'_> {
        Boards { level, builder: self.builder, pending: self.pending }
    }
}

impl<'de> DeserializeSeed<'de> for Boards<'_> {
    type Value = Option<Vec<Record>>;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Self::Value, D::Error> {
        parser.deserialize_any(self)
    }
}

macro_rules! of_another_shape {
    ($($visit:ident($($value:ty)?)),*) => {
        $(fn $visit<E: de::Error>(self $(, _: $value)?) -> Result<Self::Value, E> {
            Ok(None)
        })*
    };
}

impl<'de> Visitor<'de> for Boards<'_> {
    type Value = Option<Vec<Record>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a backup's boards")
    }

    of_another_shape!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut records = Vec::new();
        match self.level {
            Level::Boards => {
                while let Some(board) = list.next_element_seed(self.at(Level::Board))? {
                    self.builder.tally(phrase!("backup-bad-board"), usize::from(board.is_none()));
                }
            }
            Level::Board => return IgnoredAny.visit_seq(list).map(|_| None),
            Level::Records => {
                while let Some(stored) = list.next_element::<Box<RawValue>>()? {
                    self.pending.set(0);
                    records.extend(backup::read_record(stored.get(), self.builder));
                }
            }
        }
        Ok(Some(records))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut board: A) -> Result<Self::Value, A::Error> {
        let (mut summary, mut records) = (None, None);
        while let Some(key) = board.next_key::<String>()? {
            match (self.level, &*key) {
                (Level::Board, "summary") => {
                    summary = serde_json::from_str(board.next_value::<Box<RawValue>>()?.get()).ok()
                }
                (Level::Board, "records") => records = board.next_value_seed(self.at(Level::Records))?,
                _ => _ = board.next_value::<IgnoredAny>()?,
            }
        }
        let Some(records) = records else { return Ok(None) };
        self.builder.boards.push(Another { summary: Some(summary.unwrap_or_default()), records });
        Ok(Some(Vec::new()))
    }
}
