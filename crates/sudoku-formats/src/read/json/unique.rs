//! Reads an object that may have each key only once. Of two lists of cages, one would be lost.

use std::fmt;

use serde::Deserializer;
use serde::de::{Error, MapAccess, Visitor};

use super::cut::line_and_cause;
use crate::read::formats::JsonObject;
use crate::safe_text::shortened;

pub fn unique_members(text: &str) -> Result<JsonObject<'_>, String> {
    let object = serde_json::Deserializer::from_str(text).deserialize_map(Members);
    object.map_err(|error| shortened(&line_and_cause(&error, 1).1, 120))
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = JsonObject<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Self::Value, A::Error> {
        let mut object = JsonObject::new();
        while let Some((key, value)) = members.next_entry::<String, _>()? {
            if object.contains_key(&key) {
                return Err(A::Error::custom(format!("it has the key `{key}` twice")));
            }
            object.insert(key, value);
        }
        Ok(object)
    }
}
