//! From the trees of a layout and its limits to a [`Model`].
//!
//! ```text
//! layout -> names and scopes -> limits -> rules and structures -> implied rules -> ranges -> roles
//! ```

mod calls;
mod draws;
mod expression;
mod function;
mod implied;
mod kinds;
mod layout;
mod limits;
mod names;
mod ranges;
mod roles;
mod sentinel;

pub use self::function::{bind, unbound};
use super::error::{FileError, Span};
use super::expr::Expr;
use super::model::{Limit, Model, ROOT, Rule, Scope, ScopeId, VarId};
use super::syntax::{self, Ast, Entry, Lexed, Parser};
use crate::message::msg;

type Compiled<T = ()> = Result<T, FileError>;

struct Compiler<'a> {
    model: Model,
    /// Every name in the layout, declared yet or not.
    names: Vec<&'a str>,
    /// The parts of the limits that `and` joins, each with its line.
    conditions: Vec<(&'a Ast, usize)>,
    /// The repetitions that are complete.
    repeats: Vec<Repeat>,
    /// The repetitions that `i` and `j` run over, in the limit or count at hand.
    running: Vec<(String, ScopeId)>,
    /// Whether that limit looks at other rows, as `A[i] < A[i + 1]` does.
    looks_aside: bool,
}

struct Repeat {
    name: String,
    scope: ScopeId,
    /// The names written in it.
    vars: Vec<VarId>,
}

/// The lines are those that are not blank.
pub fn compile(layout: &[Lexed], limits: &[Lexed]) -> Compiled<Model> {
    let entries = syntax::entries(layout)?;
    let trees = limits.iter().map(condition).collect::<Compiled<Vec<_>>>()?;
    let conditions = trees.iter().enumerate();
    let conditions = conditions
        .flat_map(|(limit, tree)| tree.conjuncts().into_iter().map(move |ast| (ast, limit)));
    let mut compiler = Compiler {
        model: Model::default(),
        names: entries.iter().flat_map(Entry::names).map(|name| name.text.as_str()).collect(),
        conditions: conditions.collect(),
        repeats: Vec::new(),
        running: Vec::new(),
        looks_aside: false,
    };
    let model = &mut compiler.model;
    model
        .limits
        .extend(limits.iter().map(|line| Limit { text: line.code.into(), span: line.span() }));
    let (path, count) = (Vec::new(), Expr::Number(1));
    model.scopes.push(Scope {
        depth: 0,
        path,
        parent: ROOT,
        count,
        until: None,
        vars: Vec::new(),
        span: 0..0,
    });
    compiler.model.layout = compiler.block(&entries, ROOT)?;
    for (ast, limit) in compiler.conditions.clone() {
        compiler.limit(ast, limit)?;
    }
    let mut model = compiler.model;
    model.find_ranges()?;
    model.strides = (0..model.vars.len()).map(|var| model.stride(var)).collect();
    model.find_roles();
    model.check_least_size()?;
    Ok(model)
}

fn condition(line: &Lexed) -> Compiled<Ast> {
    let mut parser = Parser::new(&line.tokens);
    let ast = parser.condition().and_then(|ast| parser.end().map(|()| ast));
    ast.map_err(|error| error.or_hint(msg!("format-hint-limit")))
}

impl Model {
    /// The innermost repetition whose rows `expr` reads. None if it reads two that lie apart.
    fn scope_of(&self, expr: &Expr) -> Option<ScopeId> {
        let mut scopes = Vec::new();
        expr.visit(&mut |part| {
            scopes.extend(match *part {
                Expr::Var(var) => Some(self.vars[var].scope),
                Expr::Cell(var, ref indices) => {
                    Some(self.scopes[self.indexed(var, indices.len())[0]].parent)
                }
                Expr::Position(scope) => Some(scope),
                Expr::Total(total) => Some(self.totals[total].scope),
                _ => None,
            });
            !matches!(part, Expr::Any(_))
        });
        let inner =
            scopes.iter().copied().max_by_key(|&scope| self.scopes[scope].depth).unwrap_or(ROOT);
        scopes.iter().all(|&scope| self.encloses(scope, inner)).then_some(inner)
    }

    /// The repetitions that so many indices of a name select in.
    fn indexed(&self, var: VarId, indices: usize) -> &[ScopeId] {
        let path = &self.scopes[self.vars[var].scope].path;
        &path[path.len() - indices..]
    }

    /// Adds a rule for the rows of `scope`, unless it always holds.
    fn add_rule(&mut self, expr: Expr, scope: ScopeId, limit: usize, is_implied: bool) {
        if expr != Expr::Number(1) {
            let when = expr.vars().filter_map(|var| self.vars[var].when).collect();
            self.rules.push(Rule { expr, scope, limit, is_implied, watch: 0, when });
        }
    }

    /// A limit that the layout sets.
    fn add_limit(&mut self, text: String, span: &Span) -> usize {
        self.limits.push(Limit { text, span: span.clone() });
        self.limits.len() - 1
    }
}
