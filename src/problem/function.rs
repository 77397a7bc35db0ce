//! The function that a site calls, where it does not use stdin.

use itertools::Itertools;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<(String, Type)>,
    pub returns: Type,
}

/// A function as a program declares it. Its language may leave the types unsaid.
#[derive(Clone)]
pub struct Declared {
    pub name: String,
    pub parameters: Vec<(String, Option<Type>)>,
    pub returns: Option<Type>,
}

/// `int[][]` is `Type { scalar: Scalar::Int, depth: 2 }`. The depth is at most 2.
#[derive(Clone, Copy, Debug, derive_more::Display, PartialEq, Eq)]
#[display("{}{}", scalar.name(), "[]".repeat(usize::from(*depth)))]
pub struct Type {
    pub scalar: Scalar,
    pub depth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Long,
    Double,
    Bool,
    String,
}

impl Function {
    /// In place of a name: whichever method of `class Solution` takes the parameters.
    pub const ANY_METHOD: &str = "Solution";

    /// How a runner is told what to call: `solution:int2,int1:int0`.
    pub fn code(&self) -> String {
        let code = |kind: &Type| format!("{}{}", kind.scalar.name(), kind.depth);
        let parameters = self.parameters.iter().map(|(_, kind)| code(kind)).join(",");
        format!("{}:{}:{}", self.name, parameters, code(&self.returns))
    }
}

impl Scalar {
    pub fn name(self) -> &'static str {
        match self {
            Self::Int => "int",
            Self::Long => "long",
            Self::Double => "double",
            Self::Bool => "bool",
            Self::String => "string",
        }
    }
}
