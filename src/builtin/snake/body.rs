//! The snake's body: a doubly linked list whose nodes live in one pool.
//!
//! ```text
//!  head                  tail
//! (2,3) <-> (1,3) <-> (1,2)        free: a slot that the tail gave back
//! ```
//!
//! Links are indices into the pool. A cut tail's slot becomes the next head, so the pool is
//! only ever as long as the snake has been.

use super::Cell;

#[derive(Clone, Debug)]
struct Node {
    cell: Cell,
    towards_head: Option<usize>,
    towards_tail: Option<usize>,
}

/// The cells of a snake, never none.
#[derive(Clone, Debug)]
pub struct Body {
    pool: Vec<Node>,
    free: Vec<usize>,
    head: usize,
    tail: usize,
}

impl Body {
    pub fn new(cell: Cell) -> Self {
        let only = Node { cell, towards_head: None, towards_tail: None };
        Self { pool: vec![only], free: Vec::new(), head: 0, tail: 0 }
    }

    pub fn head(&self) -> Cell {
        self.pool[self.head].cell
    }

    /// O(1), amortised while the pool grows.
    pub fn push_head(&mut self, cell: Cell) {
        let node = Node { cell, towards_head: None, towards_tail: Some(self.head) };
        let slot = match self.free.pop() {
            Some(slot) => {
                self.pool[slot] = node;
                slot
            }
            None => {
                self.pool.push(node);
                self.pool.len() - 1
            }
        };
        self.pool[self.head].towards_head = Some(slot);
        self.head = slot;
    }

    /// Gives back the tail's cell, unless it is the only one. O(1).
    pub fn cut_tail(&mut self) -> Option<Cell> {
        let cut = self.tail;
        self.tail = self.pool[cut].towards_head?;
        self.pool[self.tail].towards_tail = None;
        self.free.push(cut);
        Some(self.pool[cut].cell)
    }

    /// From head to tail.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self.head), |&slot| self.pool[slot].towards_tail)
            .map(|slot| self.pool[slot].cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_crawl_reuses_its_nodes() {
        let mut body = Body::new(Cell::START);
        assert_eq!(body.cut_tail(), None);
        body.push_head(Cell::new(1, 2));
        for column in 3..=1000 {
            body.push_head(Cell::new(1, column));
            assert_eq!(body.cut_tail(), Some(Cell::new(1, column - 2)));
        }
        assert!(body.cells().eq([Cell::new(1, 1000), Cell::new(1, 999)]));
        assert_eq!(body.pool.len(), 3);
    }
}
