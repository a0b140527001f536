//! The Unicode database, and UTF-8.

use unicode_general_category::get_general_category;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::prelude::*;

pub(super) const NATIVES: &[Native] = &[
    Native::leaf("System.Globalization.Unicode::CategoryOf", category_of),
    Native::leaf("System.Globalization.Unicode::ToUpper", |code: u32| map_case(code, char::to_uppercase)),
    Native::leaf("System.Globalization.Unicode::ToLower", |code: u32| map_case(code, char::to_lowercase)),
    Native::managed("System.Globalization.Unicode::Normalize", normalize),
    Native::leaf("System.Globalization.Unicode::GraphemeLength", grapheme_length),
    Native::leaf("System.Text.UTF8Encoding::FromUtf16", utf8_from_utf16),
    Native::leaf("System.Text.UTF8Encoding::ToUtf16", utf8_to_utf16),
];

/// The general categories, in the order of `UnicodeCategory`.
const CATEGORIES: [&str; 30] = [
    "Lu", "Ll", "Lt", "Lm", "Lo", "Mn", "Mc", "Me", "Nd", "Nl", "No", "Zs", "Zl", "Zp", "Cc", "Cf", "Cs", "Co", "Pc",
    "Pd", "Ps", "Pe", "Pi", "Pf", "Po", "Sm", "Sc", "Sk", "So", "Cn",
];

fn category_of(code: u32) -> usize {
    let name = char::from_u32(code).map_or("Cs", |character| get_general_category(character).abbreviation());
    CATEGORIES.iter().position(|&category| category == name).unwrap_or(CATEGORIES.len() - 1)
}

/// The invariant culture maps one character to one, and keeps the Turkish dotless i apart from the ASCII letters.
fn map_case<Mapped: ExactSizeIterator<Item = char>>(code: u32, map: fn(char) -> Mapped) -> u32 {
    let mapped = char::from_u32(code).filter(|&character| character != 'ı').map(map);
    mapped.filter(|mapped| mapped.len() == 1).and_then(|mut mapped| mapped.next()).map_or(code, u32::from)
}

/// `form` is a `NormalizationForm`.
fn normalize(thread: &Thread, text: ManagedString, form: i32) -> Result<ManagedString> {
    let text =
        String::from_utf16(text.units()).map_err(|_| Failure::Argument.with("The text has a lone surrogate."))?;
    thread.new_string(&match form {
        1 => text.nfc().collect::<String>(),
        2 => text.nfd().collect(),
        5 => text.nfkc().collect(),
        6 => text.nfkd().collect(),
        _ => return Err(Failure::Argument.with("There is no such normal form.")),
    })
}

fn grapheme_length(units: *const u16, count: u32) -> usize {
    // SAFETY: std-lib passes a span.
    let units = unsafe { view(units, count) };
    // Only a window is converted, which grows until the cluster ends well inside it.
    let mut window = 16;
    loop {
        let text = String::from_utf16_lossy(&units[..window.min(units.len())]);
        let length = text.graphemes(true).next().map_or(0, |cluster| cluster.encode_utf16().count());
        if length + 2 < window {
            return length;
        }
        window *= 2;
    }
}

fn utf8_from_utf16(units: *const u16, count: u32, bytes: *mut u8, capacity: u32) -> usize {
    // SAFETY: std-lib passes two separate spans, the second with room for the worst case.
    let (units, bytes) = unsafe { (view(units, count), span(bytes, capacity)) };
    // A pass without early exits, and a plain copy, are both vector code.
    if units.iter().fold(0, |all, unit| all | unit) < 0x80 {
        bytes.iter_mut().zip(units).for_each(|(byte, &unit)| *byte = unit as u8);
        return units.len();
    }
    char::decode_utf16(units.iter().copied()).fold(0, |length, character| {
        length + character.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut bytes[length..]).len()
    })
}

fn utf8_to_utf16(bytes: *const u8, count: u32, units: *mut u16, capacity: u32) -> usize {
    // SAFETY: std-lib passes two separate spans, the second with room for the worst case.
    let (bytes, units) = unsafe { (view(bytes, count), span(units, capacity)) };
    if bytes.is_ascii() {
        units.iter_mut().zip(bytes).for_each(|(unit, &byte)| *unit = byte.into());
        return bytes.len();
    }
    units.iter_mut().zip(String::from_utf8_lossy(bytes).encode_utf16()).map(|(slot, unit)| *slot = unit).count()
}
