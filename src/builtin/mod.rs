//! The games, and the one place that lists them.

pub mod crane;
pub mod snake;

#[cfg(feature = "cli")]
macro_rules! list_games {
    ($($game:ident),*) => {
        use crate::problem::{Rules, Task};

        /// A game chosen at run time.
        #[allow(non_camel_case_types, reason = "each variant is its module's name")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum GameId { $($game),* }

        impl GameId {
            pub const ALL: &[Self] = &[$(Self::$game),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$game => $game::Puzzle::NAME),* }
            }

            pub fn aliases(self) -> &'static [&'static str] {
                match self { $(Self::$game => $game::Puzzle::ALIASES),* }
            }

            pub fn run<T: Task>(self, task: T) -> T::Output {
                match self { $(Self::$game => task.run::<$game::Puzzle>()),* }
            }
        }
    };
}

#[cfg(feature = "cli")]
list_games!(snake, crane);

/// Declares a test whose body runs once for each game, as `G`.
#[cfg(all(test, feature = "cli"))]
macro_rules! for_each_game {
    ($(fn $name:ident<G>() $body:block)*) => {$(
        #[test]
        fn $name() {
            struct Test;
            impl $crate::problem::Task for Test {
                type Output = ();
                fn run<G: $crate::problem::Game>(self) $body
            }
            $crate::builtin::GameId::ALL.iter().for_each(|game| game.run(Test));
        }
    )*};
}
#[cfg(all(test, feature = "cli"))]
pub(crate) use for_each_game;
