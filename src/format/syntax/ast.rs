//! A limit or a count as it was written.

use crate::format::error::Span;
use crate::format::expr::Op;

#[derive(Clone, Debug)]
pub struct Ast {
    pub node: Node,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Node {
    Number(i128, u8),
    Text(String),
    /// A name and its indices.
    Name(String, Vec<Ast>),
    Call(String, Vec<Ast>),
    Op(Op, Box<Ast>, Box<Ast>),
    Not(Box<Ast>),
    /// `|x|`: a number's absolute value, or a text's length.
    Bars(Box<Ast>),
    /// `1 <= r, c <= N`: groups, and the comparisons between them.
    Chain(Vec<Vec<Ast>>, Vec<Op>),
    In(Vec<Ast>, Vec<Ast>),
    Matches(Vec<Ast>, String, Span),
}

impl Ast {
    /// Calls `see` on this and on all below it.
    pub fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Ast)) {
        see(self);
        let children: Vec<&Ast> = match &self.node {
            Node::Number(..) | Node::Text(_) => Vec::new(),
            Node::Name(_, items) | Node::Call(_, items) | Node::Matches(items, ..) => {
                items.iter().collect()
            }
            Node::Op(_, left, right) => vec![left, right],
            Node::Not(inner) | Node::Bars(inner) => vec![inner],
            Node::Chain(groups, _) => groups.iter().flatten().collect(),
            Node::In(subjects, items) => subjects.iter().chain(items).collect(),
        };
        children.into_iter().for_each(|child| child.visit(see));
    }

    pub fn has_names(&self) -> bool {
        let mut found = false;
        self.visit(&mut |ast| found |= matches!(ast.node, Node::Name(..)));
        found
    }

    /// The name, if this is only a name.
    pub fn bare_name(&self) -> Option<&str> {
        match &self.node {
            Node::Name(name, indices) if indices.is_empty() => Some(name),
            _ => None,
        }
    }

    /// The parts that `and` joins.
    pub fn conjuncts(&self) -> Vec<&Ast> {
        match &self.node {
            Node::Op(Op::And, left, right) => [left.conjuncts(), right.conjuncts()].concat(),
            _ => vec![self],
        }
    }
}
