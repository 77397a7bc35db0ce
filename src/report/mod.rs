//! A check's result: for the terminal, as JSON and as a page. Names no problem.

mod anonymize;
mod answers;
pub mod class_page;
pub mod csv;
pub mod editor;
mod growth;
pub mod json;
pub mod layout;
pub mod location;
pub mod page;
pub mod row;
mod speed;
pub mod stage;
mod stepper;
pub mod style;
pub mod table;
pub mod terminal;
pub mod trace;
pub mod words;
