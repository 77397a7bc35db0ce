//! From text to tokens and trees, with no names looked up yet.

mod ast;
mod layout;
mod lexer;
mod parser;
mod source;

pub use ast::{Ast, Node};
pub use layout::{Entry, Name, Part, Times, entries, too_deep};
pub use lexer::{Lexed, Token, is_name, lex, unescaped};
pub use parser::Parser;
pub use source::{Source, SourceLine};
