//! The basket: a stack in which two equal neighbours vanish.
//!
//! ```text
//! 4 3 1  + 1  ->  4 3  + 3  ->  4
//! ```
//!
//! Only the top can ever match, so each doll is pushed and popped at most once.

#[derive(Clone, Debug, Default)]
pub struct Basket(Vec<u32>);

impl Basket {
    /// Drops a doll in, and says whether it vanished with the one below. O(1).
    pub fn drop_in(&mut self, doll: u32) -> bool {
        let paired = self.0.pop_if(|top| *top == doll).is_some();
        if !paired {
            self.0.push(doll);
        }
        paired
    }

    /// From the bottom.
    pub fn dolls(&self) -> &[u32] {
        &self.0
    }

    pub fn into_dolls(self) -> Vec<u32> {
        self.0
    }
}
