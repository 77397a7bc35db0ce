//! Makes a failing game as small as it will go.

use super::execution::CannotJudge;
use super::pool::{BATCH, CaseResult, Observation, WorkerPool};
use crate::problem::cases::{Cases, Shrink};
use crate::problem::rng::{Purpose, Rng};

/// Edits only ever reach a game's neighbours, so this many unrelated small games are tried too.
const JUMPS: usize = 48;
const JUMP_POOL: usize = 400;

/// The smallest game found whose sighting `keeps` the failure.
pub fn shrink<G: Cases + Shrink>(
    pool: &mut WorkerPool<G>,
    failure: CaseResult<G>,
    keeps: impl Fn(&Observation<G>) -> bool + Sync,
) -> Result<CaseResult<G>, CannotJudge> {
    let mut shrinker = Shrinker { pool, best: failure, keeps };
    shrinker.jump(G::suite().into_iter().map(|(_, game)| game))?;
    shrinker.descend()?;
    // The same for every seed, so that seeds tend to agree on the result.
    let pool =
        (0..JUMP_POOL).map(|index| G::generate_small(&mut Rng::new(0, Purpose::Shrink, index)));
    if shrinker.jump(pool)? {
        shrinker.descend()?;
    }
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b, G, F> {
    pool: &'a mut WorkerPool<'b, G>,
    best: CaseResult<G>,
    keeps: F,
}

impl<G: Shrink, F: Fn(&Observation<G>) -> bool + Sync> Shrinker<'_, '_, G, F> {
    fn is_worth_trying(&self, game: &G) -> bool {
        game.size_rank() < self.best.seen.game.size_rank()
            && self.pool.recall(game).is_none_or(&self.keeps)
    }

    /// Takes the first of `games` that fails, and gives its place.
    fn take_first(&mut self, games: &[G]) -> Result<Option<usize>, CannotJudge> {
        Ok(self.pool.find(games, &self.keeps)?.map(|(place, trial)| {
            self.best = trial;
            place
        }))
    }

    fn jump(&mut self, games: impl Iterator<Item = G>) -> Result<bool, CannotJudge> {
        let mut games: Vec<_> = games.filter(|game| self.is_worth_trying(game)).collect();
        games.sort_by_cached_key(G::size_rank);
        games.dedup();
        // Spread over all the smaller sizes: the very smallest games seldom show anything new.
        let stride = games.len().div_ceil(JUMPS).max(1);
        let games: Vec<_> = games.into_iter().step_by(stride).collect();
        Ok(self.take_first(&games)?.is_some())
    }

    /// Applies edits until none helps. After a success it goes on from the same place in the new
    /// list, since the bolder edits before it have only just failed.
    fn descend(&mut self) -> Result<(), CannotJudge> {
        let mut edits = self.best.seen.game.edits();
        let (mut place, mut fruitless) = (0, 0);
        while fruitless < edits.len() && self.pool.runs_left() > 0 {
            let (mut places, mut games) = (Vec::new(), Vec::new());
            while games.len() < BATCH && fruitless < edits.len() {
                place %= edits.len();
                let edited = self.best.seen.game.edited(&edits[place]);
                if let Some(game) =
                    edited.filter(|game| !games.contains(game) && self.is_worth_trying(game))
                {
                    places.push(place);
                    games.push(game);
                }
                (place, fruitless) = (place + 1, fruitless + 1);
            }
            if let Some(taken) = self.take_first(&games)? {
                edits = self.best.seen.game.edits();
                place = if places[taken] < edits.len() { places[taken] } else { 0 };
                fruitless = 0;
            }
        }
        Ok(())
    }
}
