//! What a user is told about a problem's folder, beside a verdict.

use std::sync::atomic::Ordering::Relaxed;

use super::Folder;
use crate::catalog::store::Store;
use crate::message::{Message, msg};

impl Folder {
    /// Once for each set of programs. A user who wrote a problem.toml has named them already.
    pub fn caution(&self) -> Option<Message> {
        let programs: Vec<_> = self.tools().filter(|_| self.goes_by_names).collect();
        let folder = programs.first()?.file.source.path.as_ref()?.parent()?;
        let texts = programs.iter().map(|it| String::from_utf8_lossy(&it.file.source.bytes));
        let told = Store::load(&format!("told {}", texts.collect::<String>()), [], 1);
        told.get("told").is_none().then(|| {
            told.insert("told", String::new());
            msg!("folder-rights", folder = folder.display().to_string())
        })
    }

    pub fn warnings(&self, has_counterexample: bool) -> Vec<Message> {
        let mut warnings = Vec::new();
        if let Some(layout) = self.layout.as_ref().filter(|it| !it.guesses.is_empty()) {
            let lines: Vec<_> = layout.guesses.iter().map(usize::to_string).collect();
            let file = layout.path.display().to_string();
            warnings.push(msg!("problem-guesses", file = file, lines = lines.join(", ")));
        }
        let Some(stock) = self.stock() else { return warnings };
        let count = stock.illegal + self.learnt.unusable.swap(0, Relaxed);
        warnings.extend((count > 0).then(|| msg!("problem-unusable", count = count)));
        warnings.extend_from_slice(&stock.warnings);
        let is_plain = self.layout.is_none();
        warnings.extend(match (has_counterexample, &stock.setback) {
            (true, Some(why)) => Some(msg!("folder-setback", why = why.0.clone())),
            (true, None) if !is_plain || stock.pool.is_empty() && !self.can_make_cases() => None,
            (true, None) if self.supply.validator.is_none() => Some(msg!("folder-no-validator")),
            (false, None) if is_plain && stock.made == 0 && self.has_input() => {
                Some(msg!("folder-tests-only"))
            }
            _ => None,
        });
        warnings
    }

    fn has_input(&self) -> bool {
        self.tests.iter().any(|test| test.case.items() > 0) || !self.supply.singles.is_empty()
    }
}
