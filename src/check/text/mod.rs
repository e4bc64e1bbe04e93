//! Bytes become records, and a record becomes words and numbers.

mod alphabet;
mod cut;
mod fields;
mod phrase;
mod record;
mod source;
mod words;

pub use alphabet::{Alphabet, KNOWN, is_a_known_name};
pub use cut::Cut;
pub use fields::Heading;
pub use phrase::{Direction, Mention, Phrase, Token, number_length};
pub use record::{Quote, Record, RecordKind};
pub use source::{MOST_BYTES, Source, Start};
pub use words::Word;
