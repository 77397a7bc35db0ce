//! From whatever was pasted to numbers and arrays that know their place. It knows no problem.
//!
//! ```text
//! bytes -decode-> text -lexer-> tokens -+- lines -> data -> passages -+-> readings
//!                                       +- arrays --------------------+
//! ```
//!
//! Every stage streams, so memory follows the cases that are found and never what a header claims.

mod answers;
mod arrays;
mod data;
mod error;
mod headings;
mod inputs;
mod lexer;
mod lines;
mod look_alikes;
mod parse_error;
mod passages;
mod reading;
mod render;
mod results;

pub(crate) use answers::Stated;
pub(crate) use arrays::{Array, Arrays, Matrix, Nesting};
pub(crate) use data::{Data, Item};
pub(crate) use error::Excerpt;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use inputs::{read_each, read_input, text_of};
pub(crate) use lexer::{Kind, Lexer, Span, Token};
pub(crate) use lines::Dialect;
pub(crate) use render::render_fault;

pub(crate) use parse_error::{Found, MAX_CASES, Note, ParseError};
pub(crate) use passages::{Setting, Sweep};
pub(crate) use reading::{MAX_BYTES, Readable, Strictness, read, read_one};
pub use reading::{Reading, Warning, WarningKind};
pub(crate) use results::{split_between_calls, stated_after, stated_before};
