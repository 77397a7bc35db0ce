//! Bytes to text, in the encodings that editors, shells and programs write.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

/// A file's text, with `\n` for every line end. None if it is not text.
pub fn file_text(bytes: &[u8]) -> Option<String> {
    // Old DOS editors end a file with Ctrl-Z, and so does a paste in a Windows console.
    let text = decode(bytes);
    let text = text.trim_end_matches(['\u{1a}', '\0']).replace("\r\n", "\n").replace('\r', "\n");
    (!text.contains('\0')).then_some(text)
}

/// UTF-8, UTF-16 with a byte order mark, or a legacy encoding such as CP949.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // The detector reads a few megabytes a second, and an input may have hundreds.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8.decode(bytes).0;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"kr"), Utf8Detection::Deny).decode(bytes).0
}

/// At most a byte more than `most`, so that a device or an endless stream ends too.
pub fn read_up_to(reader: impl Read, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What two readings of a line have in common, whatever their encodings and their spacing.
pub fn squeezed(line: &str) -> String {
    line.replace(|c: char| c.is_whitespace() || !c.is_ascii(), "")
}

#[cfg(test)]
mod tests {
    use encoding_rs::EUC_KR;

    use super::*;

    fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    }

    #[test]
    fn what_editors_write_is_read() {
        // In CP949, the first line is also valid UTF-8.
        let (text, marked) = ("치킨\r\n뱀 = 1\r\x1a", "\u{feff}치킨\r\n뱀 = 1\r");
        for bytes in [
            text.into(),
            marked.into(),
            EUC_KR.encode(text).0.into_owned(),
            utf16(marked, u16::to_le_bytes),
            utf16(marked, u16::to_be_bytes),
        ] {
            assert_eq!(file_text(&bytes).as_deref(), Some("치킨\n뱀 = 1\n"), "{bytes:x?}");
        }
        for word in ["뱀", "예", "짝수", "아니오", "와이버스", "똠"] {
            assert_eq!(decode(&EUC_KR.encode(word).0), word);
        }
    }

    #[test]
    fn what_none_writes_is_no_text() {
        let utf32 = "\u{feff}1 2\n".chars().map(u32::from).flat_map(u32::to_le_bytes).collect();
        for bytes in [utf32, utf16("1 2\n", u16::to_le_bytes), b"\x7fELF\0\0\x01".into()] {
            assert_eq!(file_text(&bytes), None, "{bytes:x?}");
        }
    }
}
