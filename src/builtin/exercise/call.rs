//! Calls a typed Rust function with a case's arguments.

use crate::problem::Value;

/// The format has checked each value against the function's signature.
pub trait Argument {
    fn from_value(value: Value) -> Self;
}

impl Argument for i64 {
    fn from_value(value: Value) -> Self {
        let Value::Int(number) = value else { unreachable!("{value} is no integer") };
        number
    }
}

impl Argument for usize {
    fn from_value(value: Value) -> Self {
        i64::from_value(value).try_into().expect("the limits allow no negative number")
    }
}

impl Argument for String {
    fn from_value(value: Value) -> Self {
        let Value::Text(text) = value else { unreachable!("{value} is no text") };
        text
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn from_value(value: Value) -> Self {
        let Value::List(items) = value else { unreachable!("{value} is no list") };
        items.into_iter().map(T::from_value).collect()
    }
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn from_value(value: Value) -> Self {
        Vec::from_value(value).try_into().ok().expect("the layout fixes the length")
    }
}

/// What a model answer returns. None stands for a broken promise.
pub trait Returned {
    fn into_answer(self) -> Option<Value>;
}

impl<T: Into<Value>> Returned for T {
    fn into_answer(self) -> Option<Value> {
        Some(self.into())
    }
}

impl<T: Into<Value>> Returned for Option<T> {
    fn into_answer(self) -> Option<Value> {
        self.map(T::into)
    }
}

pub trait Solution<Parameters> {
    fn call_with(self, arguments: Vec<Value>) -> Option<Value>;
}

macro_rules! solutions {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<Function, Output, $first: Argument, $($rest: Argument),*> Solution<($first, $($rest),*)>
            for Function
        where
            Function: Fn($first, $($rest),*) -> Output,
            Output: Returned,
        {
            fn call_with(self, arguments: Vec<Value>) -> Option<Value> {
                let mut arguments = arguments.into_iter();
                let mut next = || arguments.next().expect("each parameter has its argument");
                self($first::from_value(next()), $($rest::from_value(next())),*).into_answer()
            }
        }
        solutions!($($rest)*);
    };
}
solutions!(A B C D E F G);
