//! Loading games from a file or a paste.

use std::{fs, io, path::Path};

use super::console::{Console, Stop};
use crate::game::Game;
use crate::message::msg;

/// The games in a file, never none. No path, or `-`, is stdin.
pub fn load<G: Game>(_console: Console, path: Option<&Path>, strict: bool) -> Result<Vec<G>, Stop> {
    let path = path.unwrap_or(Path::new("-"));
    let text = if path == "-" { io::read_to_string(io::stdin()) } else { fs::read_to_string(path) };
    let text = text.map_err(|error| super::files::cannot_read(path, &error))?;
    let game = G::from_canonical(&text).filter(|game| !strict || game.is_official());
    Ok(vec![game.ok_or_else(|| msg!("read-no-game"))?])
}
