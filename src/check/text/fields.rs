//! JSON objects and the rows of a table. Their keys and headings name the roles, so each is put into
//! plain words: `{"to":"B","from":"A","disk":1}` becomes `disk 1 from A to B`. The rest of the checker
//! then reads it as it reads any sentence.

use std::cell::RefCell;
use std::rc::Rc;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use serde_json::{Map, Value};

use super::phrase::Phrase;
use super::words::Word;

/// The first line of a table.
#[derive(Clone, Debug)]
pub struct Heading {
    /// For cells that have only spaces between them, there is none. It is shared, because a
    /// clone of a `csv_core::Reader` loses some of its tables.
    reader: Option<Rc<RefCell<Reader>>>,
    roles: Vec<Word>,
}

struct Field<'a> {
    key: &'a str,
    role: Word,
    value: String,
}

impl Heading {
    /// The heading that `line` is, if it has a column for the source and one for the target.
    pub fn parse(line: &str) -> Option<Self> {
        let phrase = Phrase::new(line, None);
        let has_a_value =
            phrase.tokens.iter().any(|token| token.is_number || is_a_capital(token.text));
        if has_a_value || phrase.is_too_long() || !phrase.has(Word::From) || !phrase.has(Word::To) {
            return None;
        }
        let separators = b",;\t|".iter().filter(|byte| line.as_bytes().contains(byte));
        let readers = separators.map(|&byte| ReaderBuilder::new().delimiter(byte).build());
        for reader in readers.map(|reader| Some(Rc::new(RefCell::new(reader)))).chain([None]) {
            let roles: Vec<Word> =
                cells(reader.as_deref(), line).iter().map(|it| role(it)).collect();
            // With only spaces between its words, it must not be a title such as `Run from start to end`.
            let is_clear = reader.is_some() || !phrase.has(Word::Unknown);
            if is_clear && roles.contains(&Word::From) && roles.contains(&Word::To) {
                return Some(Self { reader, roles });
            }
        }
        None
    }

    /// A row in plain words.
    pub fn reword(&self, line: &str) -> Option<String> {
        let mut cells = cells(self.reader.as_deref(), line.trim_end());
        // Empty cells at the end may be left out, or be too many.
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        let is_a_row = match self.reader {
            Some(_) => cells.len() <= self.roles.len(),
            // `Total moves: 8` has three words, but is no row.
            None => cells.len() == self.roles.len() && !Phrase::new(line, None).has(Word::Count),
        };
        if !is_a_row {
            return None;
        }
        let field = |(&role, value)| Field { key: "", role, value };
        reword_move(&self.roles.iter().zip(cells).map(field).collect::<Vec<_>>())
    }
}

fn is_a_capital(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z']) && word != "N"
}

fn cells(reader: Option<&RefCell<Reader>>, line: &str) -> Vec<String> {
    let Some(reader) = reader else { return line.split_whitespace().map(String::from).collect() };
    let mut reader = reader.borrow_mut();
    reader.reset();
    let (mut rest, mut output) = (line.as_bytes(), vec![0; line.len() + 1]);
    let (mut cells, mut length) = (Vec::new(), 0);
    loop {
        let (result, read, written) = reader.read_field(rest, &mut output[length..]);
        (rest, length) = (&rest[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(String::from_utf8_lossy(&output[..length]).trim().into());
                length = 0;
            }
            ReadFieldResult::End | ReadFieldResult::OutputFull => return cells,
        }
    }
}

/// The object that `text` is, or is one `"key": value` of.
fn json_object(text: &str) -> Option<Map<String, Value>> {
    match text.as_bytes().first()? {
        b'{' => serde_json::from_str(text.trim_end_matches(',')).ok(),
        b'"' => serde_json::from_str(&format!("{{{}}}", text.trim_end_matches(','))).ok(),
        _ => None,
    }
}

/// A JSON object that is a move, in plain words.
pub fn json_move(text: &str) -> Option<String> {
    reword_move(&members(&json_object(text).filter(|object| !holds_the_list(object))?))
}

/// `"key": value` in plain words, if the value is no list. Only what may be a count is kept. A key
/// whose value is still to come has no words.
pub fn json_member(text: &str) -> Option<String> {
    if !text.starts_with('"') {
        return None;
    }
    if text.trim_end_matches([' ', '[', '{']).ends_with("\":") {
        return Some(String::new());
    }
    let member = json_object(text).filter(|member| !member.values().any(has_a_list))?;
    let mut fields = members(&member);
    fields.retain(|field| field.role == Word::Count || field.value.parse::<f64>().is_ok());
    Some(fields.iter().flat_map(|field| [field.key, ": ", &field.value, " "]).collect())
}

/// `text` with the letters in place of JSON's escapes, if it has any: `"\u5de6"` is `"左"`.
pub fn unescaped(text: &str) -> Option<String> {
    let decode =
        |part: &str| serde_json::from_str(&format!("\"{part}\"")).unwrap_or(part.to_owned());
    let has_escapes = text.as_bytes().contains(&b'\\') && text.contains("\\u");
    has_escapes.then(|| text.split('"').map(decode).collect::<Vec<String>>().join("\""))
}

pub fn is_a_move(object: &Map<String, Value>) -> bool {
    !holds_the_list(object) && reword_move(&members(object)).is_some()
}

/// Such an object is never a move, though it may name a source and a target.
fn holds_the_list(object: &Map<String, Value>) -> bool {
    object.iter().any(|(key, value)| {
        value
            .as_array()
            .is_some_and(|it| role(key) == Word::Count || it.iter().any(Value::is_object))
    })
}

pub fn has_a_list(value: &Value) -> bool {
    value.is_array() || value.as_object().is_some_and(|object| object.values().any(has_a_list))
}

/// Each value in `object`, and in the objects inside it.
fn members(object: &Map<String, Value>) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    for (key, value) in object {
        match value {
            Value::Object(inner) => fields.extend(members(inner)),
            Value::Array(_) => {}
            Value::String(text) => fields.push(Field { key, role: role(key), value: text.clone() }),
            other => fields.push(Field { key, role: role(key), value: other.to_string() }),
        }
    }
    fields
}

/// What a key or heading, such as `toPeg`, says about its values.
fn role(key: &str) -> Word {
    let key = Phrase::new(key, None);
    if key.has(Word::Time) || key.has(Word::Disks) || (key.has(Word::Disk) && key.has(Word::Count))
    {
        return Word::Unknown;
    }
    let roles = [Word::Count, Word::From, Word::To, Word::Disk];
    roles.into_iter().find(|&role| key.has(role)).unwrap_or(Word::Unknown)
}

/// The other whole numbers go last, since one of them may be the disk under a key that is not known.
fn reword_move(fields: &[Field]) -> Option<String> {
    let value = |role: Word| {
        let field = fields.iter().find(|field| field.role == role && !field.value.is_empty())?;
        // Some tools write every number with a point.
        Some(field.value.trim_end_matches(".0"))
    };
    let disk = value(Word::Disk).map_or(String::new(), |disk| format!("disk {disk} "));
    let mut words = format!("{disk}from {} to {}", value(Word::From)?, value(Word::To)?);
    for Field { role, value, .. } in fields {
        if *role == Word::Unknown && value.parse::<u64>().is_ok() {
            words.extend([", ", value]);
        }
    }
    Some(words)
}
