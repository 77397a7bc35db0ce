//! Many edits in one program. Each place that some edit changes becomes a switch, and a run picks
//! one of its variants or the original:
//!
//! ```text
//! if (r < n)    becomes    if (pick[3] == 0 ? (r < n) : pick[3] == 1 ? (r <= n) : (c < n))
//! ```

use rustc_hash::FxHashMap;

use super::super::edits::{Change, Edit, Side, spliced};
use crate::language::Node;
use crate::language::code::shapes::{condition, is_index, is_test, is_text};
use crate::language::code::{
    Code, DECLARATIONS, DECLARATORS, extent, function_of, is_simple, reindent,
};

/// A longer statement is not repeated whole for one edit.
const LONGEST_COPIED_BYTES: usize = 800;
/// Compilers recurse along a chain of `else if`.
const MOST_VARIANTS: usize = 200;
/// What the compiler must know before the program runs.
const CONSTANT_PLACES: &[&str] =
    &["annotation", "array_declarator", "enumerator", "switch_label", "template_argument_list"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Expression,
    /// The last part of a `for` head, which may take no `?:`.
    Step,
    Statement,
    Gap(Side),
}

pub struct Switch<'a> {
    pub node: Node<'a>,
    /// Written as at the margin. None for one that did not compile.
    pub variants: Vec<Option<String>>,
}

/// For each switch of an edit, its place and the variant's.
pub type Picks = Vec<(usize, usize)>;
/// What an edit needs of each of its switches.
pub type Needs<'a> = Vec<(Node<'a>, Form, String)>;

#[derive(Default)]
pub struct Switches<'a> {
    pub all: Vec<Switch<'a>>,
    places: FxHashMap<(Node<'a>, Form), usize>,
}

impl<'a> Switches<'a> {
    pub fn find(&self, node: Node<'a>, form: Form) -> Option<usize> {
        let place = self.places.get(&(node, form)).copied();
        place.filter(|&place| self.all[place].variants.iter().any(Option::is_some))
    }

    /// None if a switch is full.
    pub fn add(&mut self, needs: &Needs<'a>) -> Option<Picks> {
        let pick = |(node, form, text): &(Node<'a>, Form, String)| {
            let place = *self.places.entry((*node, *form)).or_insert(self.all.len());
            if place == self.all.len() {
                self.all.push(Switch { node: *node, variants: Vec::new() });
            }
            let variants = &mut self.all[place].variants;
            let known = variants.iter().position(|it| it.as_ref() == Some(text));
            if known.is_none() && variants.len() < MOST_VARIANTS {
                variants.push(Some(text.clone()));
                return Some((place, variants.len() - 1));
            }
            Some((place, known?))
        };
        needs.iter().map(pick).collect()
    }

    pub fn has(&self, picks: &Picks) -> bool {
        picks.iter().all(|&(place, variant)| self.all[place].variants[variant].is_some())
    }

    /// What a run is told, so that it makes this edit.
    pub fn numbers(&self, picks: &[(usize, usize)]) -> Vec<usize> {
        let mut numbers = vec![0; self.all.len()];
        picks.iter().for_each(|&(place, variant)| numbers[place] = variant + 1);
        numbers
    }
}

/// None for an edit that needs a build of its own.
pub fn needs<'a>(code: &Code<'a>, edit: &Edit<'a>) -> Option<Needs<'a>> {
    let mut needs = Needs::new();
    let mut hosted = Vec::new();
    for change in &edit.changes {
        match change {
            Change::Insert(_, _, text) if text.contains("setrecursionlimit") => return None,
            Change::Insert(side, node, text) => needs.push((*node, Form::Gap(*side), text.clone())),
            Change::Remove(node) => {
                needs.push((
                    *node,
                    Form::Statement,
                    if code.dialect.blocks_by_indentation { "pass" } else { "" }.into(),
                ));
            }
            Change::Replace(node, text) => hosted.push((host(code, *node, text)?, change)),
        }
    }
    let holds = |outer: Node, inner: Node| {
        outer.span().start <= inner.span().start && inner.span().end <= outer.span().end
    };
    while let Some(&((node, form), _)) =
        hosted.iter().max_by_key(|((node, _), _)| node.span().len())
    {
        let within = hosted.extract_if(.., |((inner, _), _)| holds(node, *inner));
        let splices = within.map(|(_, change)| change.splice(code)).collect::<Option<_>>()?;
        let text = spliced(code.text, extent(node), splices)?;
        needs.push((node, form, reindent(&text, code.indent(node), "")));
    }
    needs.iter().all(|(node, _, text)| !binds_anew(code, *node, text)).then_some(needs)
}

/// A variant that assigns to an outer name would make it local for all the others.
fn binds_anew(code: &Code, at: Node, text: &str) -> bool {
    if !code.dialect.declares_by_assigning
        || function_of(at).is_none()
        || !text.contains('=') && !text.starts_with("for ")
    {
        return false;
    }
    let tree = code.language.parse(text);
    let targets = tree
        .all(&["assignment", "augmented_assignment", "for_statement"])
        .filter_map(|it| it.field("left"));
    let mut names = targets.flat_map(|it| it.walk_into(|it| it.kind().contains("pattern")));
    names.any(|it| it.kind() == "identifier" && it.text() != "_" && !code.may_assign(it.text(), at))
}

/// The smallest part around a node that can be switched while it is replaced with `new`.
fn host<'a>(code: &Code<'a>, node: Node<'a>, new: &str) -> Option<(Node<'a>, Form)> {
    let around: Vec<_> = [node].into_iter().chain(node.ancestors()).collect();
    let statement = around.iter().position(|&it| code.has_statement(it));
    let inner = &around[..statement.map_or(around.len(), |at| at + 1)];
    let is_fixed = |it: &Node| {
        it.is_any(CONSTANT_PLACES)
            || it.kind().starts_with("preproc_")
                && it.kind().ends_with("def")
                && it.field("value").is_some()
            || is_constant(code, *it)
    };
    let is_outside = code.dialect.statics_need_constants && function_of(node).is_none();
    if is_outside || inner.iter().any(is_fixed) {
        return None;
    }
    // Before Python 3.12, an expression in a string has to stay on its line.
    let start = inner.iter().rposition(|it| it.is_string()).unwrap_or(0);
    for &part in &inner[start..] {
        let parent = part.parent()?;
        let is_list = part.kind().contains("initializer") || part.kind() == "argument_list";
        let is_value = parent.is_any(DECLARATORS) && parent.field("value") == Some(part)
            || parent.kind().contains("initializer") && !parent.kind().starts_with("field")
            || parent.kind() == "argument_list" && parent.parent()?.kind() == "init_declarator"
            || parent.kind() == "parameter_declaration"
                && code.variable(part).is_some_and(|it| it.name != part);
        let heads = ["right", "value"].map(|field| parent.field(field));
        let is_head = code.has_statement(parent)
            && parent.kind().contains("for")
            && heads.contains(&Some(part))
            || around.iter().any(|&it| condition(it) == Some(part));
        let is_step = parent.kind() == "for_statement"
            && ["update", "increment", "init", "initializer"]
                .iter()
                .any(|it| parent.field(it) == Some(part))
            && !part.is_any(DECLARATIONS)
            && !part.kind().ends_with("statement");
        let is_array_text = code.dialect.strings_are_arrays && is_text(part) && part.is_string();
        if is_step {
            return Some((part, Form::Step));
        } else if (is_test(part) || is_index(part) && part.kind() != "slice" || is_value || is_head)
            && part.is_named()
            && !is_list
            && !is_array_text
            && !new.ends_with(';')
            && !(is_test(part) && parent.kind() == "expression_statement")
        {
            return Some((part, Form::Expression));
        }
    }
    let statement = around[statement?];
    let is_whole =
        !["elif", "else if", ""].contains(&new) && statement.span().len() <= LONGEST_COPIED_BYTES;
    let is_control = !code.bodies(statement).is_empty();
    (is_simple(statement) || is_control && is_whole).then_some((statement, Form::Statement))
}

/// A declaration whose value may be needed as a constant: for a size, or after `case`.
fn is_constant(code: &Code, node: Node) -> bool {
    let is_declaration = node.is_any(DECLARATIONS) || node.kind() == "field_declaration";
    if !is_declaration {
        return false;
    }
    let words = (code.dialect.constant_words)(code.text);
    node.walk().take_while(|it| !it.is_any(DECLARATORS)).any(|it| words.contains(&it.text()))
        && (code.dialect.statics_need_constants
            || !node.text().contains('{')
            || node.text().contains("constexpr"))
}
