//! Quoting what may be long or unsafe to print: a user's text, or a stack.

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

/// At most `most` entries of a stack, given from the top down and returned from the bottom up,
/// after `...` if there are more. The whole of a deep stack would make a trace quadratic.
pub fn top_of(mut entries: impl Iterator<Item = impl ToString>, most: usize) -> Vec<String> {
    let mut top: Vec<String> = entries.by_ref().take(most).map(|entry| entry.to_string()).collect();
    top.extend(entries.next().map(|_| "...".into()));
    top.reverse();
    top
}

/// Such as `1 move` or `2 moves`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `text` as a JSON string, with its quotes.
pub fn json(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        _ if character.is_control() => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// A JSON object of `members`, whose values are JSON already.
pub fn json_object(members: &[(&str, String)]) -> String {
    let members: Vec<_> =
        members.iter().map(|(key, value)| format!("{}:{value}", json(key))).collect();
    format!("{{{}}}", members.join(","))
}

/// `texts` as a JSON array of strings.
pub fn json_array(texts: &[String]) -> String {
    format!("[{}]", texts.iter().map(|text| json(text)).collect::<Vec<_>>().join(","))
}
