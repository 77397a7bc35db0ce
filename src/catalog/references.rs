//! A problem's references. The first that can run gives the answers, and the others a second opinion.

use super::reference::Reference;
use crate::message::msg;
use crate::problem::CannotJudge;

pub struct References(pub Vec<Reference>);

impl References {
    /// Those that are not known to be unable to run.
    pub fn runnable(&self) -> impl Iterator<Item = &Reference> {
        self.0.iter().filter(|reference| reference.tool.obstacle().is_none())
    }

    pub fn first_runnable(&self) -> Result<&Reference, CannotJudge> {
        self.runnable().next().ok_or_else(|| {
            let obstacle = self.0.first().and_then(|first| first.tool.obstacle());
            obstacle.cloned().unwrap_or(msg!("folder-no-reference").into())
        })
    }

    pub fn can_run(&self) -> bool {
        self.runnable().next().is_some()
    }

    /// What `ask` gives for the first that can run. Only asking may show that one cannot.
    pub fn ask<T>(
        &self,
        ask: impl Fn(&Reference) -> Result<T, CannotJudge>,
    ) -> Result<T, CannotJudge> {
        loop {
            let reference = self.first_runnable()?;
            let result = ask(reference);
            if result.is_ok() || reference.tool.obstacle().is_none() {
                return result;
            }
        }
    }
}
