//! What must hold for any bytes, in either game.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use banrye::{Lang, ReadError, Reading};

/// The puzzles that were read. Each must read back as written, and every message must render.
pub fn puzzles<P>(result: Result<Vec<Reading<P>>, ReadError>) -> Vec<P>
where
    P: Debug + Display + PartialEq + FromStr<Err = ReadError>,
{
    let games = result.unwrap_or_else(|error| {
        assert_ne!(error.message(Lang::Ko), error.message(Lang::En));
        assert_eq!(error.hints(Lang::Ko).len(), error.hints(Lang::En).len());
        Vec::new()
    });
    for game in &games {
        assert_eq!(game.puzzle.to_string().parse().as_ref(), Ok(&game.puzzle));
        for warning in &game.warnings {
            assert_ne!(warning.message(Lang::Ko), warning.message(Lang::En));
        }
    }
    games.into_iter().map(|game| game.puzzle).collect()
}
