//! An instrumented copy of a program: a probe before each statement, and the switches of its edits.
//!
//! A probe counts a step, so that an endless loop ends at once. It can also record the path that a
//! run takes, or show the variables. Text is only ever added, so the rest of the program stays as
//! it was written.

pub mod note;
pub mod switches;

use std::ops::RangeInclusive;

use self::switches::{Form, Switches};
use super::edits::Side;
use crate::language::Node;
use crate::language::code::{
    Code, DECLARATIONS, Helpers, JUMPS, extent, function_of, is_function, is_loop, is_simple,
    is_unbraced, reindent,
};

pub struct Instrumented {
    pub text: String,
    /// The inner ones first.
    pub origins: Vec<Origin>,
}

/// Lines of a copy that hold one variant of a switch, or else the switch as a whole.
pub struct Origin {
    pub lines: RangeInclusive<u32>,
    pub switch: usize,
    pub variant: Option<usize>,
}

/// A probe's number tells its statement, and whether it stands after that.
pub fn probe(statement: usize, side: Side) -> usize {
    2 * statement + usize::from(side == Side::After)
}

/// What a copy's probes are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Probing {
    Path,
    Variables,
    Time,
}

pub fn instrument<'a>(code: &Code<'a>, switches: &Switches<'a>, probing: Probing) -> Instrumented {
    let copy = Instrumented { text: String::new(), origins: Vec::new() };
    let mut writer = Writer { code, switches, probing, copy, done: 0, line: 1 };
    let Helpers { before, start, after } =
        (code.dialect.probes.helpers)(code, probing == Probing::Variables);
    for part in code.root.parts() {
        if part.span().start >= start && writer.done <= start {
            writer.copy_to(start);
            writer.put(&before);
        }
        if part.span().start >= start {
            writer.node(part, 0)
        } else {
            writer.copy_to(part.span().end.min(start))
        }
    }
    writer.copy_to(code.text.len());
    writer.put(&after);
    writer.copy
}

struct Writer<'a, 'b> {
    code: &'b Code<'a>,
    switches: &'b Switches<'a>,
    probing: Probing,
    copy: Instrumented,
    /// How much of the original has been copied.
    done: usize,
    line: u32,
}

impl<'a> Writer<'a, '_> {
    fn put(&mut self, text: &str) {
        self.copy.text += text;
        self.line += text.matches('\n').count() as u32;
    }

    fn copy_to(&mut self, end: usize) {
        let text = self.code.text;
        self.put(text.get(self.done..end).unwrap_or_default());
        self.done = self.done.max(end);
    }

    /// Statements whose indentation counts are indented anew, which leaves room for a level more.
    fn new_line(&mut self, indent: usize, text: &str) {
        let margin = " ".repeat(indent);
        self.put(&format!("\n{margin}{}", reindent(text, "", &margin)));
    }

    fn node(&mut self, node: Node<'a>, indent: usize) {
        self.copy_to(node.span().start);
        let find = |form| self.switches.find(node, form).map(|place| (place, form));
        if let Some(at) =
            self.code.statement_at(node).filter(|&at| self.code.statements[at] == node)
        {
            self.statement(at, indent);
        } else if let Some((place, form)) = find(Form::Expression).or(find(Form::Step)) {
            self.expression(place, form, indent);
        } else {
            self.parts(node, indent);
        }
    }

    fn parts(&mut self, node: Node<'a>, indent: usize) {
        let code = self.code;
        let is_clause = |it: Node| {
            it.kind().ends_with("_clause") && it.parts().iter().any(|it| it.kind() == "block")
                || node.kind() == "decorated_definition"
        };
        let must_return = code.dialect.checks_flow && returns_value(node);
        for part in if node.is_string() { Vec::new() } else { node.parts() } {
            self.copy_to(part.span().start);
            if code.dialect.blocks_by_indentation && is_clause(part) {
                self.new_line(indent, "");
            }
            match part.kind() {
                // The compiler could no longer tell that a variable gets one value, or that a
                // function returns.
                "final" if node.parent().is_some_and(is_blank) => self.done = part.span().end,
                "}" if must_return => self.put("} throw new Error();"),
                _ => {}
            }
            self.node(part, indent + usize::from(part.kind() == "block"));
            if must_return && part.kind() == "{" {
                self.put("if (true) {");
            }
            if node.is_any(DECLARATIONS) {
                self.put(first_value(code, part));
            }
        }
        self.copy_to(extent(node).end);
    }

    fn statement(&mut self, at: usize, indent: usize) {
        let (code, node) = (self.code, self.code.statements[at]);
        let needs_braces = is_unbraced(node);
        if node.has_error() && is_simple(node) {
            return self.parts(node, indent);
        }
        self.put(if needs_braces { "{" } else { "" });
        self.probe(at, Side::Before, indent);
        self.gap(node, Side::Before, indent);
        let ends_pass = self.probing != Probing::Path && ends_a_pass(code, node);
        let has_more = ends_pass || self.switches.find(node, Form::Gap(Side::After)).is_some();
        // The compiler may refuse a statement that cannot be reached.
        let may_end = code.dialect.checks_flow && has_more && !node.is_any(DECLARATIONS);
        self.put(if may_end { "if (true) {" } else { "" });
        match self.switches.find(node, Form::Statement) {
            Some(place) => self.switched(place, indent),
            None if code.dialect.blocks_by_indentation => {
                self.new_line(indent, "");
                self.parts(node, indent);
            }
            None => self.parts(node, indent),
        }
        self.put(if may_end { "}" } else { "" });
        self.gap(node, Side::After, indent);
        if ends_pass {
            self.probe(at, Side::After, indent);
        }
        self.put(if needs_braces { "}" } else { "" });
    }

    fn probe(&mut self, at: usize, side: Side, indent: usize) {
        let (code, statement) = (self.code, self.code.statements[at]);
        let mut text = (code.dialect.probes.count)(probe(at, side));
        if self.probing == Probing::Variables {
            let mut variables = code.visible(statement);
            if side == Side::After {
                variables.extend(code.variables.iter().filter(|it| it.comes_from(statement)));
            }
            text += &(code.dialect.probes.show)(&variables);
        }
        if self.code.dialect.blocks_by_indentation {
            self.new_line(indent, &text)
        } else {
            self.put(&text)
        }
    }

    /// Writes each variant with `write`, which is given its test unless it is the last.
    fn variants(&mut self, place: usize, write: impl Fn(&mut Self, &str, bool, &str)) {
        let variants = self.switches.all[place].variants.iter().enumerate();
        let live: Vec<_> = variants.filter_map(|(at, text)| Some((at, text.as_ref()?))).collect();
        for (count, &(at, text)) in live.iter().enumerate() {
            let first = self.line + 1;
            write(self, &picks(self.code, place, at + 1), count + 1 == live.len(), text);
            self.copy.origins.push(Origin {
                lines: first..=self.line,
                switch: place,
                variant: Some(at),
            });
        }
        self.put(if self.code.dialect.blocks_by_indentation { "" } else { "\n" });
    }

    fn gap(&mut self, node: Node<'a>, side: Side, indent: usize) {
        let Some(place) = self.switches.find(node, Form::Gap(side)) else { return };
        let is_on = picks(self.code, place, 0).replace("==", "!=");
        if self.code.dialect.blocks_by_indentation {
            self.new_line(indent, &format!("if {is_on}:"));
            self.variants(place, |writer, test, _, text| {
                writer.new_line(indent + 1, &format!("if {test}:"));
                writer.new_line(indent + 2, text);
            });
        } else {
            self.put(&format!(";if ({is_on}) {{"));
            self.variants(place, |writer, test, _, text| {
                writer.put(&format!("\nif ({test}) {{{text}}}"))
            });
            self.put("}");
        }
    }

    fn switched(&mut self, place: usize, indent: usize) {
        let (node, first) = (self.switches.all[place].node, self.line);
        let is_off = picks(self.code, place, 0);
        if self.code.dialect.blocks_by_indentation {
            self.new_line(indent, &format!("if {is_off}:"));
            self.new_line(indent + 1, "");
            self.parts(node, indent + 1);
            self.variants(place, |writer, test, _, text| {
                writer.new_line(indent, &format!("elif {test}:"));
                writer.new_line(indent + 1, text);
            });
        } else {
            self.put(&format!("if ({is_off}) {{"));
            self.parts(node, indent);
            self.put("}");
            self.variants(place, |writer, test, _, text| {
                writer.put(&format!("\nelse if ({test}) {{{text}}}"));
            });
        }
        self.copy.origins.push(Origin { lines: first..=self.line, switch: place, variant: None });
    }

    fn expression(&mut self, place: usize, form: Form, indent: usize) {
        let (node, first) = (self.switches.all[place].node, self.line);
        let (dialect, is_off) = (self.code.dialect, picks(self.code, place, 0));
        let (open, close) = if dialect.has_word_operators {
            ("((".into(), format!(") if {is_off} else"))
        } else {
            (format!("({is_off} ? ("), ") :".into())
        };
        if form == Form::Step {
            self.put(dialect.probes.discard);
        }
        self.put(&open);
        self.parts(node, indent);
        self.put(&close);
        self.variants(place, |writer, test, is_last, text| {
            writer.put(&match dialect.has_word_operators {
                _ if is_last => format!("\n({text})"),
                true => format!("\n({text}) if {test} else"),
                false => format!("\n{test} ? ({text}) :"),
            });
        });
        self.put(")");
        self.copy.origins.push(Origin { lines: first..=self.line, switch: place, variant: None });
    }
}

/// The test that a switch is at this position.
fn picks(code: &Code, switch: usize, position: usize) -> String {
    format!("{}[{switch}] == {position}", code.dialect.probes.picks)
}

/// What to put after a declarator, if it has no value.
fn first_value(code: &Code, declarator: Node) -> &'static str {
    let name = declarator.field("name").unwrap_or(declarator);
    let variable = code.variable(name).filter(|it| it.name == name && it.is_blank_local());
    variable.map_or("", |variable| (code.dialect.probes.first_value)(&variable.shape))
}

/// A declaration with no value.
fn is_blank(node: Node) -> bool {
    node.field("declarator").is_some_and(|it| it.field("value").is_none())
}

/// Whether the node is the body of a function with a result.
fn returns_value(node: Node) -> bool {
    let function = node.parent().filter(|&it| node.kind() == "block" && is_function(it));
    let gives = |it: Node| function_of(it) == function && !it.children().is_empty();
    function.is_some() && node.all(&["return_statement"]).any(gives)
}

/// Whether it is the last statement of a loop's body, of a function or of the file.
fn ends_a_pass<'a>(code: &Code<'a>, statement: Node<'a>) -> bool {
    let owner = statement.ancestors().nth(usize::from(!is_unbraced(statement)));
    owner.is_none_or(|owner| is_loop(owner) || is_function(owner))
        && code.beside(statement).last() == Some(&statement)
        && !statement.is_any(JUMPS)
}
