//! Text to tokens. A lexer is a place in the text, so a copy of it looks ahead for free.

const DEEPEST_COMMENT: u8 = 8;

/// A range of bytes of the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One that is too large for 64 bits has the largest value.
    Number(u64),
    /// `-1`, `1.5` or `1,000`: meant as a number, but not one that a case holds.
    OddNumber,
    /// Also a date or a time of day.
    Word,
    Symbol(char),
    /// The end of a line, real or written as `\n`, or the end of a `/* */` comment.
    Break,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    /// How many comment marks it stands behind.
    pub depth: u8,
}

impl Token {
    pub fn is_numeric(self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::OddNumber)
    }

    /// Whether it is one of these symbols.
    pub fn is(self, symbols: &str) -> bool {
        matches!(self.kind, Kind::Symbol(symbol) if symbols.contains(symbol))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line_marks: u8,
    in_block: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, line_marks: 0, in_block: false }
    }

    /// The same lexer, for which the text ends at `end`.
    pub fn until(self, end: usize) -> Self {
        Self { text: &self.text[..end.max(self.at)], ..self }
    }

    pub fn at(self) -> usize {
        self.at
    }

    pub fn before(self, at: usize) -> &'a str {
        &self.text[..at]
    }

    pub fn rest(self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn text_of(self, span: Span) -> &'a str {
        &self.text[span.start..span.end]
    }

    /// The next token, unless the line ends first. The break is left unread.
    #[inline]
    pub fn next_on_line(&mut self) -> Option<Token> {
        let before = *self;
        let token = self.next().filter(|token| token.kind != Kind::Break);
        if token.is_none() {
            *self = before;
        }
        token
    }

    /// The tokens up to the end of the line.
    pub fn line(mut self) -> impl Iterator<Item = Token> + Clone {
        std::iter::from_fn(move || self.next_on_line())
    }

    /// Moves to the start of the next line.
    pub fn skip_line(&mut self) {
        while self.next().is_some_and(|token| token.kind != Kind::Break) {}
    }

    #[inline]
    pub fn next(&mut self) -> Option<Token> {
        let bytes = self.text.as_bytes();
        loop {
            let start = self.at;
            let kind = match *bytes.get(start)? {
                b' ' | b'\t' | b'\r' => {
                    self.at += 1;
                    continue;
                }
                b'0'..=b'9' => self.number(),
                b'\n' => {
                    self.line_marks = 0;
                    self.take(1, Kind::Break)
                }
                _ => match self.unusual() {
                    Some(kind) => kind,
                    None => continue,
                },
            };
            let depth = self.line_marks + u8::from(self.in_block);
            return Some(Token { kind, span: Span { start, end: self.at }, depth });
        }
    }

    /// The next token if it is a short number between plain spaces, as nearly all of a large
    /// input is. A shortcut: [`Self::next`] would give the same.
    #[inline]
    pub fn plain_number(&mut self) -> Option<(u32, Span)> {
        const MOST_DIGITS: usize = 9;
        let bytes = self.text.as_bytes();
        let start = self.at + usize::from(*bytes.get(self.at)? == b' ');
        let (mut value, mut end) = (0, start);
        loop {
            match *bytes.get(end)? {
                digit @ b'0'..=b'9' if end - start < MOST_DIGITS => {
                    (value, end) = (value * 10 + u32::from(digit - b'0'), end + 1);
                }
                b' ' | b'\r' | b'\n' if end > start => break,
                _ => return None,
            }
        }
        self.at = end;
        Some((value, Span { start, end }))
    }

    /// The start of the next line, if this one ends here with no comment on it.
    #[inline]
    pub fn after_plain_break(self) -> Option<Self> {
        let length = match self.text.as_bytes()[self.at..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        (self.line_marks == 0).then_some(Self { at: self.at + length, ..self })
    }

    fn take(&mut self, length: usize, kind: Kind) -> Kind {
        self.at += length;
        kind
    }

    #[inline]
    fn number(&mut self) -> Kind {
        let bytes = self.text.as_bytes();
        let mut value = 0_u64;
        while let Some(digit @ b'0'..=b'9') = bytes.get(self.at) {
            value = value.saturating_mul(10).saturating_add((digit - b'0').into());
            self.at += 1;
        }
        match bytes.get(self.at) {
            Some(b'.' | b',' | b'-' | b':') => self.more_of_number(value),
            _ => Kind::Number(value),
        }
    }

    fn more_of_number(&mut self, value: u64) -> Kind {
        let rest = &self.text.as_bytes()[self.at..];
        let digits = |from: usize| rest[from..].iter().take_while(|b| b.is_ascii_digit()).count();
        let group = digits(1);
        let after = 1 + group;
        match rest {
            _ if group == 0 => Kind::Number(value),
            [b',', b'0', ..] if group == 3 => self.take(after, Kind::OddNumber),
            [b',', ..] => Kind::Number(value),
            [mark, ..] if rest.get(after) == Some(mark) && digits(after + 1) > 0 => {
                self.take(after + 1 + digits(after + 1), Kind::Word)
            }
            // A spreadsheet's `3.0`.
            [b'.', b'0', ..] if group == 1 => self.take(after, Kind::Number(value)),
            _ => self.take(after, Kind::OddNumber),
        }
    }

    /// All but digits and plain spaces. None for what only spaces tokens or opens a comment.
    fn unusual(&mut self) -> Option<Kind> {
        let rest = self.rest();
        let run_of = |mark| rest.len() - rest.trim_start_matches(mark).len();
        let after_word = || self.before(self.at).ends_with(char::is_alphanumeric);
        let (length, kind) = match rest.as_bytes() {
            [b'\\', b'n', ..] => (2, Some(Kind::Break)),
            [b'<', b'b', b'r', b'>', ..] => (4, Some(Kind::Break)),
            [b'<', b'b', b'r', b'/', b'>', ..] => (5, Some(Kind::Break)),
            [b'\\', b'r' | b't', ..] => (2, None),
            [b'&', b'n', b'b', b's', b'p', b';', ..] => (6, None),
            [b'#', ..] => return self.comment(run_of('#')),
            [b'/', b'/', ..] => return self.comment(run_of('/')),
            [b'<', b'-', b' ' | b'-', ..] => return self.comment(2),
            _ if rest.starts_with('←') => return self.comment('←'.len_utf8()),
            [b'/', b'*', ..] if self.line_marks == 0 && !self.in_block && !after_word() => {
                self.in_block = true;
                (2, None)
            }
            [b'*', b'/', ..] if self.in_block => {
                (self.in_block, self.line_marks) = (false, 0);
                (2, Some(Kind::Break))
            }
            [b'-', b'0'..=b'9', ..] => {
                let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
                (1 + digits, Some(Kind::OddNumber))
            }
            _ => word_or_symbol(rest),
        };
        self.at += length;
        kind
    }

    fn comment(&mut self, length: usize) -> Option<Kind> {
        // Looking ahead passes over deeper comments, so their depth bounds the work.
        self.line_marks = DEEPEST_COMMENT.min(self.line_marks + 1);
        self.at += length;
        None
    }
}

/// The digits of `board1` belong to the name; those of `답9` do not.
fn word_or_symbol(rest: &str) -> (usize, Option<Kind>) {
    let first = rest.chars().next().unwrap_or_default();
    let is_letter = |c: char| c.is_alphabetic() || c == '_';
    if !is_letter(first) {
        return (first.len_utf8(), Some(Kind::Symbol(first)));
    }
    let in_word = |c: char| is_letter(c) || first.is_ascii() && c.is_ascii_digit();
    (rest.find(|c| !in_word(c)).unwrap_or(rest.len()), Some(Kind::Word))
}
