//! Finding cases in canonical text among titles, comments and stated answers.

use super::answers::Statement;
use super::lines::{Line, classify};
use super::{Data, Dialect, Found, Lexer, Note, ParseError, Span, Stated};
use crate::message::msg;

/// Reads one case, and leaves the data at its last item.
type Parse<P> = fn(&mut Data) -> Result<(P, Vec<Note>), ParseError>;

/// What else the text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Alone,
    /// Cases written as arrays, around which a line or two of bare numbers are no case.
    BesideArrays,
}

/// One pass over a text.
pub struct Sweep<P> {
    pub cases: Vec<Found<P>>,
    /// What is wrong with the longest commented passage, and its length in lines.
    doubt: Option<(usize, ParseError)>,
    dialect: &'static Dialect,
    parse: Parse<P>,
    setting: Setting,
    /// Whose answer a statement would be.
    owner: Owner,
    /// How many cases came before the lines that touch this one.
    cases_before_passage: usize,
}

#[derive(Clone, Copy)]
enum Owner {
    Nobody,
    LatestCase,
    /// The text opened with an answer, so each one stands above its case.
    NextCase(Option<Stated>),
}

impl<P> Sweep<P> {
    pub fn run(
        mut lexer: Lexer,
        dialect: &'static Dialect,
        parse: Parse<P>,
        setting: Setting,
    ) -> Result<Self, ParseError> {
        let (cases, owner) = (Vec::new(), Owner::Nobody);
        let mut sweep =
            Self { cases, doubt: None, dialect, parse, setting, owner, cases_before_passage: 0 };
        let (mut numbered_title, mut passage_depth) = (None, None);
        while !lexer.rest().is_empty() {
            let (line, depth) = classify(lexer, dialect);
            let continued = matches!(line, Line::Data(_)).then_some(depth);
            let touches_case = passage_depth.is_some();
            if std::mem::replace(&mut passage_depth, continued) != continued {
                sweep.cases_before_passage = sweep.cases.len();
            }
            match line {
                Line::Data(start) => {
                    let data = sweep.data(Data::new(start, depth, dialect), depth, touches_case);
                    let title = numbered_title.take();
                    lexer = data.map_err(|error| mention(error, title, lexer))?;
                }
                Line::Answer(statement) => lexer = sweep.statement(statement, lexer),
                Line::NumberedTitle(start) => numbered_title = whole(start).filter(|_| depth == 0),
                Line::Title => sweep.forget_early_answer(),
                Line::Blank => {}
            }
            lexer.skip_line();
        }
        Ok(sweep)
    }

    /// The cases, or why there are none.
    pub fn finish(
        self,
        otherwise: impl FnOnce() -> ParseError,
    ) -> Result<Vec<Found<P>>, ParseError> {
        match self.doubt {
            _ if !self.cases.is_empty() => Ok(self.cases),
            Some((_, error)) => Err(error),
            None => Err(otherwise()),
        }
    }

    fn case<'a>(&self, mut data: Data<'a>) -> Result<(Found<P>, Lexer<'a>), ParseError> {
        let start = data.place(0);
        let (puzzle, notes) = (self.parse)(&mut data)?;
        Ok((Found { puzzle, notes, start, stated: data.finish()? }, data.lexer()))
    }

    /// Reads a case or passes over lines that may be none, and gives the last line used.
    fn data<'a>(
        &mut self,
        data: Data<'a>,
        depth: u8,
        touches: bool,
    ) -> Result<Lexer<'a>, ParseError> {
        let error = match self.case(data) {
            Ok((mut case, end)) => {
                self.owner = match self.owner {
                    Owner::NextCase(stated) if stated.is_some() || !self.cases.is_empty() => {
                        case.stated = case.stated.or(stated);
                        Owner::NextCase(None)
                    }
                    _ => Owner::LatestCase,
                };
                return case.add_to(&mut self.cases).map(|()| end);
            }
            Err(error) => self.as_stray_number(data).unwrap_or(error),
        };
        let (mut end, mut lines) = (data, 1);
        if depth > 0 || self.setting == Setting::BesideArrays {
            while end.next_line() {
                lines += 1;
            }
        }
        if depth == 0 && (self.setting == Setting::Alone || lines > 2) {
            return Err(error);
        }
        let marks_answer = touches && self.cases.len() == self.cases_before_passage;
        if marks_answer && lines == 1 && self.data_after(end.lexer()).is_none() {
            self.offer(data.lone_number().and_then(|number| Stated::of(number, false)));
        } else {
            // Commented lines are data only as a whole.
            let spoilt = self.cases.drain(self.cases_before_passage..).count();
            let is_case_sized = lines > 1 || spoilt > 0 || data.line().nth(4).is_some();
            if is_case_sized && self.doubt.as_ref().is_none_or(|&(longest, _)| lines > longest) {
                self.doubt = Some((lines, error));
            }
            if let Owner::LatestCase = self.owner {
                self.owner = Owner::Nobody;
            }
        }
        Ok(end.lexer())
    }

    /// A better complaint, if the first line is a number that belongs to no case.
    fn as_stray_number(&self, data: Data) -> Option<ParseError> {
        let number = data.lone_number()?;
        let mut rest = data;
        let stray = if rest.next_line() {
            rest.lone_number().is_some() && self.case(rest).is_ok()
        } else {
            !self.cases.is_empty()
        };
        stray.then(|| ParseError::left_over(data.lexer(), number.span))
    }

    /// The data on the line after `lexer`'s, blank lines aside.
    fn data_after<'a>(&self, mut lexer: Lexer<'a>) -> Option<Data<'a>> {
        while !lexer.rest().is_empty() {
            lexer.skip_line();
            match classify(lexer, self.dialect) {
                (Line::Blank, _) => {}
                (Line::Data(start), depth) => return Some(Data::new(start, depth, self.dialect)),
                _ => break,
            }
        }
        None
    }

    /// Takes in a stated answer, and gives the last line used.
    fn statement<'a>(&mut self, statement: Statement, line: Lexer<'a>) -> Lexer<'a> {
        if statement.may_be_heading
            && let Some(below) = self.data_after(line)
            && let Some(number) = below.lone_number()
            && self.case(below).is_err()
        {
            self.offer(Stated::of(number, statement.firm));
            return below.lexer();
        }
        self.offer(statement.stated);
        line
    }

    fn offer(&mut self, stated: Option<Stated>) {
        let Some(stated) = stated else { return };
        match (&mut self.owner, self.cases.last_mut()) {
            (Owner::LatestCase, Some(case)) => stated.offer_to(&mut case.stated),
            (Owner::NextCase(kept), _) => stated.offer_to(kept),
            (_, None) if self.setting == Setting::Alone => {
                self.owner = Owner::NextCase(Some(stated));
            }
            _ => {}
        }
    }

    /// An answer far above the first case is part of some other text.
    fn forget_early_answer(&mut self) {
        if self.cases.is_empty() {
            self.owner = Owner::Nobody;
        }
    }
}

fn whole(line: Lexer) -> Option<Span> {
    line.line().map(|token| token.span).reduce(Span::to)
}

/// A case may have failed because its first line was taken for a title.
fn mention(error: ParseError, title: Option<Span>, lexer: Lexer) -> ParseError {
    match title {
        Some(title) => error.hint(msg!("read-hint-title", title = ParseError::quote(lexer, title))),
        None => error,
    }
}
