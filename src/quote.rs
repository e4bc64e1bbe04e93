//! Quoting a user's text, which may be long or unsafe to print.

/// How many characters of the text are kept.
const LONGEST: usize = 60;
const LONGEST_ARGUMENT: usize = 200;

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

/// `text` as one argument that can be pasted into a shell, unless it is too long or unsafe to print.
pub fn for_the_shell(text: &str) -> Option<String> {
    if text.chars().count() > LONGEST_ARGUMENT || text.contains(steers) {
        return None;
    }
    if cfg!(windows) {
        // In cmd, only double quotes quote. Inside them, a backslash before a quote would escape it.
        let is_safe = !text.contains("\\\"") && !text.ends_with('\\');
        return is_safe.then(|| format!("\"{}\"", text.replace('"', "\"\"")));
    }
    Some(format!("'{}'", text.replace('\'', r"'\''")))
}
