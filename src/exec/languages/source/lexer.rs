//! Splits source into tokens, well enough to tell code from comments and strings.
//!
//! It accepts any text. What is wrong with a program is for its compiler to say.

/// The languages' ways of writing comments and strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    C,
    Java,
    JavaScript,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string, a character or a regular expression, with its quotes.
    Text,
    /// One character of punctuation.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// From 1.
    pub line: u32,
    /// The brackets around it. A bracket itself is outside its pair.
    pub depth: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn tokens(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut start, mut line, mut depth) = (0, 1, 0_usize);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let (kind, length) = if first.is_ascii_whitespace() {
            (None, 1)
        } else if let Some(length) = comment(rest, syntax) {
            (None, length)
        } else if let Some(length) = literal(rest, syntax, tokens.last()) {
            (Some(Kind::Text), length)
        } else if is_in_word(first) {
            (Some(Kind::Word), word(rest, syntax))
        } else {
            (Some(Kind::Mark), first.len_utf8())
        };
        let text = &rest[..length];
        depth = depth.saturating_sub(usize::from(matches!(text, ")" | "]" | "}")));
        tokens.extend(kind.map(|kind| Token { kind, text, start, line, depth }));
        depth += usize::from(matches!(text, "(" | "[" | "{"));
        line += text.matches('\n').count() as u32;
        start += length;
    }
    tokens
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

fn word(rest: &str, syntax: Syntax) -> usize {
    let separated = syntax == Syntax::C && rest.starts_with(|c: char| c.is_ascii_digit());
    rest.find(|c| !(is_in_word(c) || separated && c == '\'')).unwrap_or(rest.len())
}

/// The length up to and with `end`, which is looked for after `skip` bytes.
fn through(rest: &str, skip: usize, end: &str) -> usize {
    rest[skip..].find(end).map_or(rest.len(), |at| skip + at + end.len())
}

fn comment(rest: &str, syntax: Syntax) -> Option<usize> {
    let to_line_end = || rest.find('\n').unwrap_or(rest.len());
    match syntax {
        Syntax::Python => rest.starts_with('#').then(to_line_end),
        _ if rest.starts_with("//") => Some(to_line_end()),
        _ if rest.starts_with("/*") => Some(through(rest, 2, "*/")),
        Syntax::C if rest.starts_with("#if 0") => {
            Some(through(rest, 0, "#endif").min(through(rest, 0, "#else")))
        }
        _ => None,
    }
}

fn literal(rest: &str, syntax: Syntax, previous: Option<&Token>) -> Option<usize> {
    let quote = |quote: &'static str| rest.starts_with(quote).then(|| quoted(rest, quote));
    match syntax {
        Syntax::Python => ["\"\"\"", "'''", "\"", "'"].into_iter().find_map(quote),
        Syntax::Java => ["\"\"\"", "\"", "'"].into_iter().find_map(quote),
        Syntax::C if rest.starts_with("R\"(") => Some(through(rest, 3, ")\"")),
        Syntax::JavaScript if rest.starts_with('`') => Some(template(rest)),
        Syntax::JavaScript if rest.starts_with('/') && expects_value(previous) => Some(regex(rest)),
        // In Rust, a quote may also start a lifetime.
        Syntax::Rust if rest.starts_with("'\"'") => Some(3),
        Syntax::Rust => quote("\""),
        Syntax::C | Syntax::JavaScript => ["\"", "'"].into_iter().find_map(quote),
    }
}

/// A short string that is never closed ends with its line.
fn quoted(rest: &str, quote: &str) -> usize {
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((at, c)) = characters.next() {
        match c {
            '\\' => drop(characters.next()),
            '\n' if quote.len() == 1 => return at,
            _ if rest[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    rest.len()
}

fn template(rest: &str) -> usize {
    let mut open_braces = 0;
    let mut characters = rest.char_indices().skip(1);
    while let Some((at, c)) = characters.next() {
        match c {
            '\\' => drop(characters.next()),
            '{' if open_braces > 0 || rest[..at].ends_with('$') => open_braces += 1,
            '}' if open_braces > 0 => open_braces -= 1,
            '`' if open_braces == 0 => return at + 1,
            _ => {}
        }
    }
    rest.len()
}

/// Whether a slash here starts a regular expression, and is no division.
fn expects_value(previous: Option<&Token>) -> bool {
    previous.is_none_or(|token| match token.kind {
        Kind::Mark => !matches!(token.text, ")" | "]" | "+" | "-"),
        Kind::Word => matches!(token.text, "return" | "case" | "typeof"),
        Kind::Text => false,
    })
}

fn regex(rest: &str) -> usize {
    let mut in_class = false;
    let mut characters = rest.char_indices().skip(1);
    while let Some((at, c)) = characters.next() {
        match c {
            '\\' => drop(characters.next()),
            '[' | ']' => in_class = c == '[',
            '/' if !in_class => return at + 1,
            '\n' => return at,
            _ => {}
        }
    }
    rest.len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn words(source: &str, syntax: Syntax) -> String {
        let words = tokens(source, syntax).into_iter().filter(|token| token.kind == Kind::Word);
        words.map(|token| token.text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn comments_and_strings_hide_their_words() {
        for (syntax, source) in [
            (Syntax::Python, "a # x\n'''x\n'x''' b \"x\\\"x\" c"),
            (Syntax::C, "a // x\n/* x */ b '\"' R\"(x\"x)\" \n#if 0\nx\n#endif\nc"),
            (Syntax::Java, "a \"\"\"\nx\"\n\"\"\" b '\\'' c"),
            (Syntax::JavaScript, "a(/x'[/]x/) / b / `x${`x`}x` c"),
            (Syntax::Rust, "'a b '\"' \"x\" c"),
        ] {
            assert_eq!(words(source, syntax), "a b c", "{source}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]
        #[test]
        fn every_token_of_any_text_knows_its_line(source in "[a1 뱀\n\\\\\"'`/*#${}()R\\[]{0,40}") {
            for syntax in [Syntax::Python, Syntax::C, Syntax::Java, Syntax::JavaScript, Syntax::Rust] {
                for token in tokens(&source, syntax) {
                    let breaks = source[..token.start].matches('\n').count();
                    prop_assert_eq!(token.line as usize, breaks + 1);
                }
            }
        }
    }
}
