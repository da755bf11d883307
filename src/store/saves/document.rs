//! Saves as versioned JSON that can grow.
//!
//! - A new field needs only a default: a file that lacks it still opens.
//! - Any other change, a new value of an enum too, needs a [`Migration`], which raises the version.
//! - Fields that this release does not know are kept when it rewrites a file.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// Turns the JSON of one version into that of the next.
pub type Migration = fn(&mut Value);

/// The content of one file of saves.
pub trait Document: Serialize + DeserializeOwned {
    /// The step from version 1 to 2, then from 2 to 3, and so on.
    const MIGRATIONS: &'static [Migration] = &[];
    const VERSION: usize = Self::MIGRATIONS.len() + 1;
}

/// Why a file gives no document.
#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    FromNewerRelease,
}

/// A document, with the JSON that it was read from.
pub struct Stored<D> {
    pub document: D,
    json: Value,
}

impl<D: Document> Stored<D> {
    /// Reads a file of this version or any earlier one.
    pub fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut json: Value = serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
        let version = json["version"].as_u64().ok_or(Unreadable::Damaged)?;
        if version > D::VERSION as u64 {
            return Err(Unreadable::FromNewerRelease);
        }
        for migrate in &D::MIGRATIONS[version.saturating_sub(1) as usize..] {
            migrate(&mut json);
        }
        let document = D::deserialize(&json).map_err(|_| Unreadable::Damaged)?;
        Ok(Self { document, json })
    }
}

/// The bytes of a file that holds `new`, and whatever `old` held that this release does not know.
pub fn to_bytes<D: Document>(new: &D, old: Option<&Stored<D>>) -> serde_json::Result<Vec<u8>> {
    let mut json = json!({ "version": D::VERSION });
    if let (Value::Object(fields), Value::Object(content)) = (&mut json, serde_json::to_value(new)?)
    {
        fields.extend(content);
    }
    if let Some(old) = old {
        keep_unknown(&old.json, &serde_json::to_value(&old.document)?, &mut json);
    }
    serde_json::to_vec_pretty(&json)
}

/// Copies into `new` the fields of `stored` that are missing from `understood`, which is what this
/// release made of it.
fn keep_unknown(stored: &Value, understood: &Value, new: &mut Value) {
    if stored == understood {
        return;
    }
    match (stored, understood, new) {
        (Value::Object(stored), Value::Object(understood), Value::Object(new)) => {
            for (name, value) in stored {
                match (understood.get(name), new.get_mut(name)) {
                    (Some(understood), Some(new)) => keep_unknown(value, understood, new),
                    (None, None) => {
                        new.insert(name.clone(), value.clone());
                    }
                    _ => {}
                }
            }
        }
        (Value::Array(stored), Value::Array(understood), Value::Array(new)) => {
            // Items come and go but keep their order, so each is looked for after the one before.
            let mut unmatched = 0;
            for item in new {
                if let Some(offset) = understood[unmatched..].iter().position(|old| old == item) {
                    *item = stored[unmatched + offset].clone();
                    unmatched += offset + 1;
                }
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    /// Version 1 called its field `seconds`, and version 2 `time`, still in seconds.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Record {
        ms: u64,
    }

    impl Document for Record {
        const MIGRATIONS: &'static [Migration] = &[
            |json| rename(json, "seconds", "time"),
            |json| {
                rename(json, "time", "ms");
                json["ms"] = json!(json["ms"].as_u64().unwrap() * 1000);
            },
        ];
    }

    fn rename(json: &mut Value, from: &str, to: &str) {
        json[to] = json.as_object_mut().unwrap().remove(from).unwrap();
    }

    fn parse(json: Value) -> Result<Stored<Record>, Unreadable> {
        Stored::parse(json.to_string().as_bytes())
    }

    #[test]
    fn each_version_takes_the_steps_that_it_lacks() {
        let files = [
            json!({"version": 1, "seconds": 7}),
            json!({"version": 2, "time": 7}),
            json!({"version": 3, "ms": 7000}),
        ];
        for file in files {
            let stored = parse(file).unwrap();
            let bytes = to_bytes(&stored.document, Some(&stored)).unwrap();
            let rewritten: Value = serde_json::from_slice(&bytes).unwrap();
            assert_eq!(rewritten, json!({"version": 3, "ms": 7000}));
        }
    }

    #[test]
    fn a_later_version_is_not_read_and_a_missing_one_is_damage() {
        assert_eq!(
            parse(json!({"version": 4, "ms": 1})).err(),
            Some(Unreadable::FromNewerRelease)
        );
        assert_eq!(parse(json!({"ms": 1})).err(), Some(Unreadable::Damaged));
        assert_eq!(parse(json!([1])).err(), Some(Unreadable::Damaged));
    }
}
