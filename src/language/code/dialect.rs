//! What repairs and traces need to know of a language.

use super::{Code, Proposals, Shape, Variable};
use crate::language::Node;

/// Where a run of a copy finds what its probes are to do.
pub const NOTE_FILE: &str = "banrye-note";

pub struct Dialect {
    pub blocks_by_indentation: bool,
    /// `and`, `key in table` and `a if test else b`.
    pub has_word_operators: bool,
    /// An assignment or a definition brings a name in for its whole function.
    pub declares_by_assigning: bool,
    pub has_declared_types: bool,
    /// Statements may stand right under the grammar's `program`.
    pub runs_its_top_level: bool,
    pub has_undefined_behaviour: bool,
    pub has_printf: bool,
    pub lists_have_clear: bool,
    pub strings_are_arrays: bool,
    /// The first value of a global or a static variable must be a constant.
    pub statics_need_constants: bool,
    pub refuses_narrowing: bool,
    pub refuses_shadowing: bool,
    /// The compiler refuses unreachable code, and a function that may end with no result.
    pub checks_flow: bool,

    pub builds_slowly: bool,
    pub most_edits_in_a_build: usize,
    pub most_function_bytes: usize,

    pub and: &'static str,
    pub not: &'static str,
    pub truth: &'static str,
    pub else_if: &'static str,
    pub statement_end: &'static str,
    pub abs: &'static str,
    pub wide_integer: &'static str,
    pub infinities: &'static [&'static str],
    /// Groups of names that are taken for one another.
    pub alike_names: &'static [&'static str],
    /// The modifiers of a constant that the compiler needs, given the program's text.
    pub constant_words: fn(&str) -> &'static [&'static str],
    pub size: fn(Collection) -> Option<String>,
    /// None where a size above 0 is the usual test.
    pub not_empty: fn(Collection) -> Option<String>,
    /// The call that sorts an array of this name in place.
    pub sort: fn(&str) -> Option<String>,

    /// Proposes the edits that avoid its own traps at a node.
    pub traps: for<'a> fn(&mut Proposals<'a, '_>, Node<'a>),
    /// Proposes edits for a program that has crashed.
    pub after_crash: fn(&mut Proposals),
    /// Proposes other arguments, if the node calls one of its own functions.
    pub arguments: for<'a> fn(&mut Proposals<'a, '_>, Node<'a>),
    /// Proposes the results that a function with this body may lack.
    pub results: for<'a> fn(&mut Proposals<'a, '_>, Node<'a>, &[Node<'a>]),
    /// What is worth advice where a slow program's time goes. The first that fits is taken.
    pub costly: &'static [Idiom],
    pub probes: Probes,
}

/// A way of writing that is slower than it looks. All three are regular expressions.
pub struct Idiom {
    /// Chooses the advice.
    pub id: &'static str,
    /// Of the statement. It may capture a `name`.
    pub pattern: &'static str,
    /// Of the whole program, with `NAME` for that name.
    pub needs: Option<&'static str>,
    pub unless: Option<&'static str>,
}

impl Idiom {
    pub const fn new(id: &'static str, pattern: &'static str) -> Self {
        Self { id, pattern, needs: None, unless: None }
    }

    pub const fn needs(self, pattern: &'static str) -> Self {
        Self { needs: Some(pattern), ..self }
    }

    pub const fn unless(self, pattern: &'static str) -> Self {
        Self { unless: Some(pattern), ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Collection<'a> {
    pub name: &'a str,
    pub is_subscripted: bool,
    /// Declared as `a[N]`.
    pub is_plain_array: bool,
}

/// What an instrumented copy says. The code that it calls is in runners/probes.
pub struct Probes {
    /// Is told whether the copy shows variables.
    pub helpers: fn(&Code, bool) -> Helpers,
    /// The array of the switches' positions.
    pub picks: &'static str,
    /// Counts a step at the probe of this number.
    pub count: fn(usize) -> String,
    pub show: fn(&[&Variable]) -> String,
    /// What to put after a local variable that is declared with no value.
    pub first_value: fn(&Shape) -> &'static str,
    /// What makes a statement of a `?:`, if that is none.
    pub discard: &'static str,
}

pub struct Helpers {
    /// Goes at the byte `start`.
    pub before: String,
    pub start: usize,
    /// Goes after the program.
    pub after: String,
}

impl Dialect {
    /// What most languages with braces have in common.
    pub const fn usual(probes: Probes) -> Self {
        Self {
            blocks_by_indentation: false,
            has_word_operators: false,
            declares_by_assigning: false,
            has_declared_types: false,
            runs_its_top_level: false,
            has_undefined_behaviour: false,
            has_printf: true,
            lists_have_clear: true,
            strings_are_arrays: false,
            statics_need_constants: false,
            refuses_narrowing: false,
            refuses_shadowing: false,
            checks_flow: false,
            builds_slowly: false,
            most_edits_in_a_build: 4000,
            most_function_bytes: 400_000,
            and: "&&",
            not: "!",
            truth: "true",
            else_if: "else if",
            statement_end: ";",
            abs: "abs",
            wide_integer: "long",
            infinities: &[],
            alike_names: &[],
            constant_words: |_| &[],
            size: |_| None,
            not_empty: |_| None,
            sort: |_| None,
            traps: |_, _| {},
            after_crash: |_| {},
            arguments: |_, _| {},
            results: |_, _, _| {},
            costly: &[],
            probes,
        }
    }
}
