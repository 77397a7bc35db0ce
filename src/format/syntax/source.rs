//! A string of a problem file, which remembers where each of its bytes was written.

use crate::format::error::Span;

pub struct Source {
    pub text: String,
    /// For each byte of `text`, and for its end, the place in the file.
    places: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct SourceLine<'a> {
    pub text: &'a str,
    places: &'a [usize],
}

impl Source {
    /// A text that stands alone.
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), places: (0..=text.len()).collect() }
    }

    /// The TOML string at `span` of `file`, whose value is `text`.
    pub fn quoted(file: &str, span: &Span, text: &str) -> Self {
        let raw = &file[span.clone()];
        let has_escapes = raw.starts_with('"');
        let mut rest = match raw.strip_prefix("\"\"\"").or(raw.strip_prefix("'''")) {
            Some(rest) => rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest),
            None => &raw[1..],
        };
        let mut places = Vec::new();
        for c in text.chars() {
            while has_escapes
                && rest.starts_with('\\')
                && rest[1..].starts_with(char::is_whitespace)
            {
                rest = rest[1..].trim_start_matches([' ', '\t', '\r', '\n']);
            }
            places.extend(std::iter::repeat_n(span.end - rest.len(), c.len_utf8()));
            let written = match rest.as_bytes() {
                [b'\\', b'U', ..] if has_escapes => 10,
                [b'\\', b'u', ..] if has_escapes => 6,
                [b'\\', b'x', ..] if has_escapes => 4,
                [b'\\', ..] if has_escapes => 2,
                [b'\r', ..] if c == '\n' => 2,
                _ => c.len_utf8(),
            };
            rest = rest.get(written..).unwrap_or("");
        }
        places.push(span.end - rest.len());
        Self { text: text.into(), places }
    }

    pub fn whole(&self) -> SourceLine<'_> {
        SourceLine { text: &self.text, places: &self.places }
    }

    pub fn lines(&self) -> impl Iterator<Item = SourceLine<'_>> {
        self.text.split_inclusive('\n').scan(0, |start, line| {
            let places = &self.places[*start..];
            *start += line.len();
            Some(SourceLine { text: line.trim_end(), places })
        })
    }
}

impl SourceLine<'_> {
    /// Where these bytes of the line are in the file.
    pub fn span(&self, bytes: Span) -> Span {
        self.places[bytes.start]..self.places[bytes.end]
    }
}
