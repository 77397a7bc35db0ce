//! How all of a program's wrong numbers differ from the right ones.

use super::super::observation::Observation;
use super::super::output::OutputKind;

/// Fewer wrong answers than this lean one way by chance too often.
const ENOUGH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorPattern {
    /// The program gives this answer, whatever the case.
    StuckAt(i128),
    By(i128),
    TooLarge,
    TooSmall,
}

impl ErrorPattern {
    pub fn of(evidence: &[Observation]) -> Option<Self> {
        let errors = evidence.iter().filter_map(|seen| match seen.output.kind {
            OutputKind::Number(number) if seen.fault().is_some() => {
                Some(number.saturating_sub(seen.expected?))
            }
            _ => None,
        });
        let (errors, first): (Vec<_>, _) = (errors.collect(), evidence.first()?.output.kind);
        match (*errors.iter().min()?, *errors.iter().max()?) {
            _ if errors.len() < ENOUGH => None,
            _ if let OutputKind::Number(answer) = first
                && evidence.iter().all(|seen| seen.output.kind == first) =>
            {
                Some(Self::StuckAt(answer))
            }
            (least, most) if least == most => Some(Self::By(least)),
            (1.., _) => Some(Self::TooLarge),
            (_, ..0) => Some(Self::TooSmall),
            _ => None,
        }
    }
}
