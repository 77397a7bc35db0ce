//! A paste as it looks: look-alike characters become ASCII, and unseen ones go.

use std::borrow::Cow;

use crate::encoding::decode;

/// The text, with the same lines as the input. None if the bytes are not text.
pub fn text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = decode(bytes);
    if is_plain(text.as_bytes()) {
        return Some(text);
    }
    let text = text.trim_end_matches('\0');
    (!text.contains('\0')).then(|| simplify(text).into())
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
