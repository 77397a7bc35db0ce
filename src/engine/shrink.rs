//! Makes a failing case as small as it will go.

use itertools::Itertools;

use super::observation::{CaseResult, Fault, Observation};
use super::tester::{BATCH, MOST_ITEMS, Quota, Tester};
use crate::problem::{CannotJudge, Case, Cursor, Purpose, Rng, Scale};

/// Edits only ever reach a case's neighbours, so this many unrelated small cases are tried too.
const JUMPS: usize = 48;
const JUMP_POOL: usize = 400;

/// The smallest case found whose observation `keeps` the failure.
pub fn shrink(
    tester: &mut Tester,
    quota: Quota,
    failure: CaseResult,
    keeps: impl Fn(&Observation) -> bool + Sync,
) -> Result<CaseResult, CannotJudge> {
    let (problem, cases) = (tester.problem, tester.cases);
    let mut shrinker = Shrinker { tester, quota, best: failure, keeps };
    shrinker.jump(cases.small.iter().map(|(_, case)| case.clone()))?;
    if shrinker.best.seen.fault() == Some(Fault::Runaway) {
        let pool = shrinker.tester.pool.iter().filter(|case| shrinker.is_worth_trying(case));
        shrinker.take_first(&pool.cloned().collect_vec())?;
    }
    shrinker.descend()?;
    // The same for every seed, so that seeds tend to agree on the result.
    let random =
        |index| problem.inputs.generate(&mut Rng::new(0, Purpose::Shrink, index), Scale::Small);
    if shrinker.jump((0..JUMP_POOL).filter_map(random))? {
        shrinker.descend()?;
    }
    Ok(shrinker.best)
}

/// By edits alone.
pub fn descend(
    tester: &mut Tester,
    quota: Quota,
    failure: CaseResult,
    keeps: impl Fn(&Observation) -> bool + Sync,
) -> Result<CaseResult, CannotJudge> {
    let mut shrinker = Shrinker { tester, quota, best: failure, keeps };
    shrinker.descend()?;
    Ok(shrinker.best)
}

struct Shrinker<'a, 'b, F> {
    tester: &'a mut Tester<'b>,
    quota: Quota,
    best: CaseResult,
    keeps: F,
}

impl<F: Fn(&Observation) -> bool + Sync> Shrinker<'_, '_, F> {
    fn is_worth_trying(&self, case: &Case) -> bool {
        case.size_rank() < self.best.seen.case.size_rank()
            && self.tester.recall(case).is_none_or(&self.keeps)
    }

    /// Takes the first of `cases` that fails, and gives its place.
    fn take_first(&mut self, cases: &[Case]) -> Result<Option<usize>, CannotJudge> {
        Ok(self.tester.find(&mut self.quota, cases, &self.keeps)?.map(|(place, result)| {
            self.best = result;
            place
        }))
    }

    fn jump(&mut self, cases: impl Iterator<Item = Case>) -> Result<bool, CannotJudge> {
        let cases = cases
            .filter(|case| self.is_worth_trying(case))
            .sorted_by_cached_key(|case| case.size_rank())
            .dedup()
            .collect_vec();
        // Spread over all the smaller sizes: the very smallest cases seldom show anything new.
        let stride = cases.len().div_ceil(JUMPS).max(1);
        let cases = cases.into_iter().step_by(stride).collect_vec();
        Ok(self.take_first(&cases)?.is_some())
    }

    /// Applies edits until none helps.
    fn descend(&mut self) -> Result<(), CannotJudge> {
        let mut edits = self.tester.problem.inputs.smaller(&self.best.seen.case);
        let mut cursor = Cursor::default();
        loop {
            let (mut places, mut cases) = (Vec::new(), Vec::new());
            while cases.len() < BATCH
                && cases.iter().map(Case::items).sum::<u64>() < MOST_ITEMS
                && self.tester.can_spend(&self.quota)
                && let Some(place) = cursor.next(edits.count)
            {
                let edited = (edits.get)(place);
                if let Some(case) =
                    edited.filter(|case| !cases.contains(case) && self.is_worth_trying(case))
                {
                    places.push(place);
                    cases.push(case);
                }
            }
            if cases.is_empty() {
                return Ok(());
            }
            if let Some(taken) = self.take_first(&cases)? {
                edits = self.tester.problem.inputs.smaller(&self.best.seen.case);
                cursor.succeeded(places[taken], edits.count);
            }
        }
    }
}
