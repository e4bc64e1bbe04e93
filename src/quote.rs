//! Quoting a user's text, which may be long or unsafe to print.

/// How many characters of the text are kept.
const LONGEST: usize = 60;

/// `text` cut short, and [`escaped`].
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => escaped(&text[..end]) + "...",
        None => escaped(text),
    }
}

/// `text` with an escape for each character that could steer a terminal.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if steers(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// The controls, and the characters that turn the direction of writing.
pub fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether no shell reads anything into `character` between quotes. PowerShell has curly quotes too.
pub fn is_safe_to_paste(character: char) -> bool {
    !steers(character)
        && !matches!(character, '\'' | '"' | '\\' | '`' | '$' | '\u{2018}'..='\u{201f}')
}

/// `text` as one argument, if each character [`is_safe_to_paste`]. In cmd, only double quotes quote.
pub fn for_the_shell(text: &str) -> String {
    let quote = if cfg!(windows) { '"' } else { '\'' };
    if text.chars().all(char::is_alphanumeric) {
        text.into()
    } else {
        format!("{quote}{text}{quote}")
    }
}
