//! The `.map` files of the Moving AI Lab's benchmarks, which have a header and a legend of their own.

use super::error::Fault;
use super::options::Options;
use super::sheet::{Sheet, Split};
use crate::lines;

const WALLS: &[u8] = b"@OTW";
const GROUND: &[u8] = b".GS";

/// `None` if `text` is no such file.
pub fn read(text: &str, options: &Options) -> Result<Option<Sheet>, Fault> {
    let lines = lines::numbered(text)
        .map(|(number, line)| (number, line.trim()))
        .filter(|(_, line)| !line.is_empty());
    // The header has four lines, and a title may stand above it.
    let Some(last) = lines.clone().take(8).position(|(_, line)| line.eq_ignore_ascii_case("map"))
    else {
        return Ok(None);
    };
    let value = |key: &str| {
        let mut pairs = lines.clone().take(last).filter_map(|(_, line)| line.split_once(' '));
        pairs.find(|(word, _)| word.eq_ignore_ascii_case(key))?.1.trim().parse::<usize>().ok()
    };
    let (Some(height), Some(width)) = (value("height"), value("width")) else { return Ok(None) };
    let mut sheet = Sheet::default();
    for (number, line) in lines.skip(last + 1) {
        sheet.push_row(number, line, Split::Nothing)?;
    }
    if (sheet.height(), sheet.width) != (height, width) {
        let sizes =
            format!("{height} by {width}, but the map is {} by {}", sheet.height(), sheet.width);
        return Err(Fault::new(format!("the header gives the size as {sizes}")));
    }
    let translate = |code: u8| match code.to_ascii_uppercase() {
        _ if options.names(code.into()) => code,
        letter if WALLS.contains(&letter) => b'#',
        letter if GROUND.contains(&letter) => b'.',
        _ => code,
    };
    let table: Vec<u8> = (0..=u8::MAX).map(translate).collect();
    sheet.cells.iter_mut().for_each(|code| *code = table[usize::from(*code)]);
    Ok(Some(sheet))
}
