//! Answers that a text states beside a case: `답: 9`, `-> 9`, or `예제 출력 1` above a 9.
//!
//! A stated answer is only compared with the true one, so a doubtful one costs a warning at most.

use super::{Kind, Lexer, Span, Token};

const RIGHT_ANSWER: [&str; 9] =
    ["답", "정답", "기댓", "기대", "예상", "ans", "answer", "expected", "expect"];
/// These may also label what a wrong program printed.
const OUTPUT: [&str; 7] = ["출력", "예제출력", "결과", "output", "out", "stdout", "result"];
const SOMEONES_OWN: [&str; 9] =
    ["내", "제", "나의", "실제", "실행", "my", "your", "wrong", "actual"];
const SAMPLE: [&str; 4] = ["예제", "예제출력", "sample", "example"];
const COPY_BUTTON: [&str; 2] = ["복사", "copy"];
const LINKING_WORDS: [&str; 3] = ["is", "should", "be"];
const POINTERS: &str = ":=>〉→⇒➡";

#[derive(Clone, Copy, Debug)]
pub struct Stated {
    pub value: u64,
    pub span: Span,
    /// Whether it is surely meant as the right answer.
    pub firm: bool,
}

impl Stated {
    pub fn of(token: Token, firm: bool) -> Option<Self> {
        let Kind::Number(value) = token.kind else { return None };
        Some(Self { value, span: token.span, firm })
    }

    /// Keeps the first of the firmest.
    pub fn offer_to(self, kept: &mut Option<Self>) {
        if kept.is_none_or(|kept| self.firm && !kept.firm) {
            *kept = Some(self);
        }
    }
}

/// A line with an answer's label or mark.
#[derive(Clone, Copy, Debug)]
pub struct Statement {
    pub stated: Option<Stated>,
    /// Whether the answer may rather be on the next line, as under `Output 1`.
    pub may_be_heading: bool,
    pub firm: bool,
}

/// What the rest of the line states.
pub fn statement(line: Lexer) -> Option<Statement> {
    if let Some(stated) = after_arrow(line) {
        return Some(Statement { stated: Some(stated), may_be_heading: false, firm: true });
    }
    let (mut lexer, mut previous, mut of_sample) = (line, "", false);
    let mut heading = None;
    while let Some(token) = lexer.next_on_line() {
        if token.kind != Kind::Word {
            continue;
        }
        let word = lexer.text_of(token.span);
        of_sample |= is_among(word, &SAMPLE);
        let stem = stem(word);
        let firm = is_among(stem, &RIGHT_ANSWER);
        let heads_column =
            is_among(word, &["return"]) && lexer.line().take(1).any(|it| it.is(":〉"));
        if (firm || heads_column || is_among(stem, &OUTPUT)) && !is_among(previous, &SOMEONES_OWN) {
            let statement = after_label(lexer, firm || of_sample, of_sample);
            if let Some(stated) = statement.stated {
                return (!starts_a_count(word, stated, line)).then_some(statement);
            }
            heading = Some(statement);
        }
        previous = word;
    }
    heading
}

/// `answer = 0`, or any other `= 0` that is indented or ends in a semicolon, is part of a pasted program.
fn starts_a_count(name: &str, stated: Stated, line: Lexer) -> bool {
    let is_assigned = line.before(stated.span.start).trim_end().ends_with('=');
    let is_code = line.rest().starts_with([' ', '\t']) || line.line().any(|token| token.is(";"));
    stated.value == 0 && is_assigned && (is_code || name.starts_with("ans"))
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// `answer2` without its number, `기댓값은` without its endings.
fn stem(word: &str) -> &str {
    let word = word.trim_end_matches(|c: char| c.is_ascii_digit() || "은는이".contains(c));
    word.trim_end_matches('값')
}

/// `-> 9`, but not `=== 2 ===`.
fn after_arrow(line: Lexer) -> Option<Stated> {
    let is_symbol = |token: &Token| matches!(token.kind, Kind::Symbol(_));
    let mut rest = line.line().skip_while(is_symbol);
    let stated = Stated::of(rest.next()?, true)?;
    let pointed = line.line().take_while(is_symbol).any(|token| token.is(POINTERS));
    let alone = rest.next().is_none_or(|next| !next.is_numeric() && !next.is("=-<>"));
    (pointed && alone).then_some(stated)
}

fn after_label(rest: Lexer, firm: bool, mut numbered: bool) -> Statement {
    const REACH: usize = 10;
    let (mut bare, mut pointed, mut interrupted) = (None, false, false);
    let mut tokens = rest.line().take(REACH);
    while let Some(token) = tokens.next() {
        let word = rest.text_of(token.span);
        match token.kind {
            Kind::Number(_) if pointed || bare.is_some() && numbered => {
                let in_list = tokens.find(|next| !next.is(",")).is_some_and(Token::is_numeric);
                let stated = if !in_list { Stated::of(token, firm) } else { None };
                return Statement { stated, may_be_heading: false, firm };
            }
            Kind::Number(_) if bare.is_none() && !interrupted => bare = Stated::of(token, firm),
            Kind::Number(_) => {}
            Kind::Word if is_among(word, &COPY_BUTTON) => numbered = true,
            Kind::Word if is_among(word, &LINKING_WORDS) => {}
            Kind::Word if pointed || bare.is_some() => break,
            Kind::Word | Kind::Symbol('*') => interrupted = true,
            _ if token.is(POINTERS) => pointed = true,
            _ if token.is("\"'`|-()") => {}
            _ => break,
        }
    }
    let stated = if !numbered && !pointed { bare } else { None };
    Statement { stated, may_be_heading: stated.is_none() || !firm, firm }
}
