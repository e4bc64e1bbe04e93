//! Bytes become records, and a record becomes words and numbers.

mod alphabet;
mod cut;
mod fields;
mod phrase;
mod record;
mod source;
mod words;

pub use alphabet::{Alphabet, lower_case};
pub use cut::Cut;
pub use fields::Heading;
pub use phrase::{Direction, Mention, Phrase, Token, number_length};
pub use record::{Kind, Quote, Record, is_invisible};
pub use source::{Source, Start};
pub use words::Word;
