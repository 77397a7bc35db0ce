//! Bytes in any encoding that an editor or a shell writes, to text without look-alike characters.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text, with the same lines as the input. None if the bytes are not text.
pub fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = decode(bytes);
    if is_plain(text.as_bytes()) {
        return Some(text);
    }
    let text = text.trim_end_matches('\0');
    (!text.contains('\0')).then(|| simplify(text).into())
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    const LATIN_NO_BREAK_SPACE: u8 = 0xA0;
    if let Some(text) = wide(bytes) {
        return text;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        return String::from_utf8_lossy(bytes);
    }
    // Before a letter, Latin-1's no-break space would pass for half of a CP949 syllable.
    let latin = bytes.iter().all(|&byte| byte.is_ascii() || byte == LATIN_NO_BREAK_SPACE);
    let korean = || EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    let korean = if latin { None } else { korean() };
    korean.unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// UTF-16 or UTF-32, known by its mark, or else by where its digits and spaces put zero bytes.
fn wide(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let head = &bytes[..bytes.len().min(4096)];
    let units = |width: usize| head.chunks_exact(width);
    let mostly = |width: usize, is_ascii: fn(&[u8]) -> bool| {
        units(width).filter(|unit| is_ascii(unit)).count() * 4 > units(width).count()
    };
    let utf32 = |unit: fn([u8; 4]) -> u32| {
        let units = bytes.as_chunks().0.iter().map(|&bytes| char::from_u32(unit(bytes)));
        units.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    if mostly(4, |unit| matches!(unit, [1..=255, _, 0, 0])) {
        Some(utf32(u32::from_le_bytes))
    } else if mostly(4, |unit| matches!(unit, [0, 0, _, 1..=255])) {
        Some(utf32(u32::from_be_bytes))
    } else if head.starts_with(b"\xFF\xFE") {
        Some(UTF_16LE.decode_without_bom_handling(bytes).0)
    } else if head.starts_with(b"\xFE\xFF") || mostly(2, |unit| matches!(unit, [0, 1..=127])) {
        Some(UTF_16BE.decode_without_bom_handling(bytes).0)
    } else if mostly(2, |unit| matches!(unit, [1..=127, 0])) {
        Some(UTF_16LE.decode_without_bom_handling(bytes).0)
    } else {
        None
    }
}

/// Whether [`simplify`] would change nothing that matters.
fn is_plain(bytes: &[u8]) -> bool {
    // Without an early exit, the compiler checks many bytes at once.
    let usual = |all, byte: &u8| all & matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r');
    bytes.iter().fold(true, usual)
        && memchr::memchr_iter(b'\r', bytes).all(|at| bytes.get(at + 1) == Some(&b'\n'))
}

fn simplify(text: &str) -> String {
    let mut simple = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if c != '\r' {
            simple.extend(as_it_looks(c));
            continue;
        }
        let mut returns = 1;
        while chars.next_if_eq(&'\r').is_some() {
            returns += 1;
        }
        if chars.peek() != Some(&'\n') {
            simple.extend(std::iter::repeat_n('\n', returns));
        }
    }
    simple
}

/// The ASCII character that a reader takes `c` for; none if it cannot be seen.
fn as_it_looks(c: char) -> Option<char> {
    const DOS_END_OF_FILE: char = '\u{1a}';
    const CTRL_D: char = '\u{4}';
    Some(match c {
        '\n' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        DOS_END_OF_FILE | CTRL_D => ' ',
        // Hangul fillers and the blank Braille pattern, which posts use to keep their indents.
        '\u{3164}' | '\u{ffa0}' | '\u{2800}' => ' ',
        _ if c.is_whitespace() => ' ',
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '‐'..='―' | '−' => '-',
        '、' => ',',
        '\u{232a}' => '〉',
        _ => c,
    })
}
