//! Bytes to text, in the encodings that editors, shells and programs write.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A file's text, with `\n` for every line end. None if it is not text.
#[cfg(any(test, feature = "cli"))]
pub fn file_text(bytes: &[u8]) -> Option<String> {
    // Old DOS editors end a file with Ctrl-Z, and so does a paste in a Windows console.
    let text = decode(bytes);
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace('\r', "\n");
    (!text.contains('\0')).then_some(text)
}

/// A file's characters. With no byte order mark, UTF-16 and UTF-32 show by their zero bytes.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mostly = |width: usize, fits: fn(&[u8]) -> bool| {
        let units = bytes[..bytes.len().min(4096)].chunks_exact(width);
        units.len() < units.filter(|unit| fits(unit)).count() * 4
    };
    let utf32 = |unit: fn([u8; 4]) -> u32| {
        let units = bytes.as_chunks().0.iter().map(|&bytes| char::from_u32(unit(bytes)));
        units.map(|c| c.unwrap_or('\u{fffd}')).skip_while(|&c| c == '\u{feff}').collect()
    };
    match Encoding::for_bom(bytes) {
        _ if mostly(4, |unit| matches!(unit, [1..=255, _, 0, 0])) => utf32(u32::from_le_bytes),
        _ if mostly(4, |unit| matches!(unit, [0, 0, _, 1..=255])) => utf32(u32::from_be_bytes),
        Some((encoding, _)) => encoding.decode(bytes).0,
        None if mostly(2, |unit| matches!(unit, [0, 1..=127])) => UTF_16BE.decode(bytes).0,
        None if mostly(2, |unit| matches!(unit, [1..=127, 0])) => UTF_16LE.decode(bytes).0,
        None => narrow(bytes),
    }
}

/// UTF-8, CP949 or Windows-1252. A file that several editors have saved may mix them by line.
pub fn narrow<'a>(bytes: &'a [u8]) -> Cow<'a, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let utf8 = |line| str::from_utf8(line).ok().map(Cow::from);
    let cp949 = |bytes: &'a [u8]| {
        // Before a letter, a Latin no-break space would pass for half of a syllable.
        bytes.iter().find(|&&byte| !byte.is_ascii() && byte != 0xA0)?;
        EUC_KR.decode_without_bom_handling_and_without_replacement(bytes)
    };
    let any = |line| utf8(line).or_else(|| cp949(line)).unwrap_or(WINDOWS_1252.decode(line).0);
    // A short line of CP949 can pass for UTF-8, but not for Hangul.
    let is_mixed = lines().filter_map(utf8).any(|line| line.chars().any(|c| c >= '가'));
    cp949(bytes)
        .filter(|_| !is_mixed)
        .unwrap_or_else(|| lines().map(any).collect::<String>().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_any_usual_encoding_is_read() {
        // In CP949, the first line is also valid UTF-8.
        let text = "치킨\r\n뱀 = 1\r";
        let mut files = vec![EUC_KR.encode(text).0.into_owned()];
        files.push(["치킨\n".as_bytes(), b"\xb9\xec = 1\n\x1a"].concat());
        for text in [text, &format!("\u{feff}{text}")] {
            files.push(text.into());
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            files.push(text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect());
            files.push(text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect());
        }
        for bytes in files {
            assert_eq!(file_text(&bytes).as_deref(), Some("치킨\n뱀 = 1\n"), "{bytes:x?}");
        }
        assert_eq!(decode(b"caf\xe9 3\n3\xa0D"), "café 3\n3\u{a0}D");
        assert_eq!(file_text(b"\x7fELF\0\0\x01"), None);
    }
}
