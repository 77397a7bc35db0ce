//! The true state of a simulation after each of its rounds, to set a program's variables against.

use super::area::Spot;

/// A longer or larger game has no history.
const MOST_STEPS: usize = 120;
const MOST_ITEMS: usize = 60_000;

/// What a part of the state holds, apart from how a program writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// Right programs differ here.
    Any,
    Number(i32),
    /// A number that a program may start one higher or lower.
    Count(i32),
    Letter(char),
    /// A program has a code of its own for each, as for a direction.
    Symbol(i32),
    Place(Spot),
    /// It grows and shrinks.
    List(Vec<State>),
    /// Its length is fixed, and a program's may be longer. A grid is an array of arrays.
    Array(Vec<State>),
}

impl State {
    pub fn numbers(numbers: impl IntoIterator<Item = i32>) -> Self {
        Self::List(numbers.into_iter().map(Self::Number).collect())
    }

    fn items(&self) -> usize {
        match self {
            Self::List(items) | Self::Array(items) => items.iter().map(Self::items).sum(),
            _ => 1,
        }
    }
}

/// One part of the state: at the start, and after each round.
#[derive(Debug)]
pub struct Quantity {
    /// Chooses its words in the message `state`.
    pub id: &'static str,
    pub rounds: Vec<Round>,
}

#[derive(Debug)]
pub struct Round {
    /// Of the scene.
    pub step: usize,
    pub state: State,
}

#[derive(Debug, Default)]
pub struct History {
    /// Of two that go wrong in one step, the earlier is nearer to the cause.
    pub quantities: Vec<Quantity>,
    /// Programs take different numbers of passes for a round, so only changes can be compared.
    pub is_unpaced: bool,
    /// The step of the scene that is being noted.
    pub step: usize,
    items: usize,
}

impl History {
    pub fn has_room(&self) -> bool {
        self.step <= MOST_STEPS && self.items <= MOST_ITEMS
    }

    pub fn note(&mut self, id: &'static str, state: State) {
        self.items += state.items();
        if !self.has_room() {
            return;
        }
        let round = Round { step: self.step, state };
        match self.quantities.iter_mut().find(|it| it.id == id) {
            Some(quantity) => quantity.rounds.push(round),
            None => self.quantities.push(Quantity { id, rounds: vec![round] }),
        }
    }

    /// How often some part of the state changes.
    pub fn changes(&self) -> usize {
        let pairs = self.quantities.iter().flat_map(|it| it.rounds.windows(2));
        pairs.filter(|pair| pair[0].state != pair[1].state).count()
    }
}
