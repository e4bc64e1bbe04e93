//! Quoting a user's text, which may be long or unsafe to print.

/// How many characters of the text are kept.
const LONGEST: usize = 60;

/// `text` cut short, with the characters that could steer a terminal escaped.
pub fn excerpt(text: &str) -> String {
    let mut quoted: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        quoted.push_str("...");
    }
    quoted
}

/// `character` itself, or its escape when it is a control or turns the direction of writing.
pub fn printable(character: char) -> String {
    if character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    {
        character.escape_default().to_string()
    } else {
        character.to_string()
    }
}
