//! The languages that banrye can build and run. Each is a file that fills in one [`LanguageSpec`].

mod allowance;
mod build;
pub mod cache;
pub mod code;
mod context;
mod csharp;
mod declared;
mod go;
mod harmless;
pub mod install;
mod java;
mod javascript;
mod kotlin;
mod leetcode;
mod native;
mod precompiled;
mod python;
mod reach;
mod read_list;
mod reads;
mod refusal;
mod rust;
mod sanitized;
mod source;
pub mod toolchain;

use std::path::{Path, PathBuf};

use itertools::Itertools;

pub use self::reads::Reads;
pub use allowance::Allowance;
use code::Dialect;
use context::BuildContext;
pub use context::{Build, LaunchPlan, Owner, Prepared, Request};
use install::{Packages, Toolchain};
pub use precompiled::Precompiled;
pub use reach::Reach;
pub use sanitized::Sanitized;
use source::Grammar;
pub use source::data_files::DataFiles;
pub use source::document::{Document, Excerpt, Listing};
pub use source::line_ends::LineEnds;
pub use source::original::Original;
pub use source::{Node, Tree, names_in};

use crate::engine::PrepareError;
use crate::message::{Message, msg};
use crate::problem::{CannotJudge, Function, Type};
use crate::process::{Rights, Scratch};

/// Makes [`Language`] from the one list of them.
macro_rules! languages {
    ($($name:ident => $spec:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Language {
            $($name,)*
        }

        impl Language {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            fn spec(self) -> &'static LanguageSpec {
                match self {
                    $(Self::$name => &$spec,)*
                }
            }
        }
    };
}

languages! {
    Python => python::SPEC,
    C => native::C,
    Cpp => native::CPP,
    Java => java::SPEC,
    JavaScript => javascript::SPEC,
    Rust => rust::SPEC,
    Kotlin => kotlin::SPEC,
    Go => go::SPEC,
    CSharp => csharp::SPEC,
}

/// All that banrye knows about a language.
struct LanguageSpec {
    /// The name in JSON, then others that `--language` takes.
    names: &'static [&'static str],
    extensions: &'static [&'static str],
    /// The compilers and runtimes that it looks for. The sandbox lets a program use those.
    tools: &'static [&'static str],
    toolchain: Toolchain,
    /// The compiler or the interpreter that it would use, given a folder to work in.
    find: fn(&Path) -> Result<PathBuf, Message>,
    grammar: Grammar,
    /// Builds the program, and says how to start it.
    prepare: fn(&mut BuildContext) -> Result<LaunchPlan, PrepareError>,
    /// A program loads its own modules as it runs.
    is_interpreted: bool,
    /// The names by which it reads stdin, beyond those that many languages share.
    input_words: &'static [&'static str],
    /// How the site declares a function, if it has the language.
    signature: Option<fn(&Function) -> String>,
    /// Finds the line and the error in the stderr of a crash, given the file's name.
    crash: fn(&str, &str) -> Option<(u32, String)>,
    /// Finds in the stderr of a crash that a module is missing, and says how to install it.
    missing_module: fn(&str) -> Option<Message>,
    /// What the runtime prints when it is refused memory.
    out_of_memory: &'static [&'static str],
    allowance: Allowance,
    /// None for a language that gets no repairs and no traces.
    dialect: Option<&'static Dialect>,
    /// Finds the first import or call that is not known to leave the user's files alone.
    first_doubt: for<'a> fn(&'a Tree<'a>) -> Option<Node<'a>>,
}

impl LanguageSpec {
    /// What a language need not say if its programs only read stdin.
    const DEFAULT: Self = Self {
        names: &[],
        extensions: &[],
        tools: &[],
        toolchain: Toolchain { name: "", packages: Packages::named(""), page: "", remark: None },
        find: |_| Err(msg!("run-no-source")),
        // Only names, strings and comments are looked for, which most languages write alike.
        grammar: || tree_sitter_cpp::LANGUAGE.into(),
        prepare: |context| Err(context.no_entry()),
        is_interpreted: false,
        input_words: &[],
        signature: None,
        crash: |_, _| None,
        missing_module: |_| None,
        out_of_memory: &[],
        allowance: Allowance::NONE,
        dialect: None,
        first_doubt: |tree| Some(tree.root()),
    };
}

impl Language {
    /// The name in JSON and after `--language`.
    pub fn name(self) -> &'static str {
        self.spec().names[0]
    }

    /// Every language's name, for a message.
    pub fn names() -> String {
        Self::ALL.iter().map(|language| language.name()).join(", ")
    }

    pub fn extension(self) -> &'static str {
        self.spec().extensions[0]
    }

    /// Also takes a judge's names for it, such as `Python 3` and `C++17`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || matches!(c, ' ' | '.'));
        Self::find(name, |spec| spec.names)
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::find(path.extension()?.to_str()?, |spec| spec.extensions)
    }

    fn find(word: &str, words: fn(&LanguageSpec) -> &'static [&'static str]) -> Option<Self> {
        let knows = |language: &Self| {
            words(language.spec()).iter().any(|known| known.eq_ignore_ascii_case(word))
        };
        Self::ALL.iter().copied().find(knows)
    }

    pub fn toolchain(self) -> Toolchain {
        self.spec().toolchain
    }

    /// The compiler or the interpreter that it would use. The error says how to install one.
    pub fn tool(self) -> Result<PathBuf, Message> {
        let scratch = Scratch::new(Rights::User).map_err(|error| CannotJudge::from(error).0)?;
        (self.spec().find)(scratch.path())
    }

    /// Does the long work that its compiler needs once on a computer, if any, and says so first.
    pub fn set_up(self, announce: &dyn Fn()) {
        if matches!(self, Self::C | Self::Cpp) {
            native::set_up(self, announce);
        }
    }

    /// What Baekjoon adds to a problem's limits for this language.
    pub fn allowance(self) -> Allowance {
        self.spec().allowance
    }

    /// Says that a file lacks the function, and what it should look like.
    pub fn lacks(self, function: &Function) -> Message {
        match self.spec().signature {
            Some(_) if function.name == Function::ANY_METHOD => {
                msg!(
                    "run-no-method",
                    parameters = parameters(function, |name, kind| format!("{name}: {kind}"))
                )
            }
            Some(signature) => msg!("run-no-function", signature = signature(function)),
            None => msg!("run-no-function-here"),
        }
    }

    pub fn is_interpreted(self) -> bool {
        self.spec().is_interpreted
    }

    /// Whether its programs get repairs and traces.
    pub fn is_studied(self) -> bool {
        self.spec().dialect.is_some()
    }

    fn reads_input(self, tree: &Tree) -> bool {
        source::data_files::reads_input(tree) || tree.word(self.spec().input_words).is_some()
    }

    pub fn crash(self, stderr: &str, name: &str) -> Option<(u32, String)> {
        (self.spec().crash)(stderr, name)
    }

    pub fn missing_module(self, stderr: &str) -> Option<Message> {
        (self.spec().missing_module)(stderr)
    }

    /// The first import or call that is not known to leave the user's files alone.
    pub fn first_doubt<'a>(self, tree: &'a Tree<'a>) -> Option<Node<'a>> {
        (self.spec().first_doubt)(tree)
    }

    pub fn ran_out_of_memory(self, stderr: &str) -> bool {
        self.spec().out_of_memory.iter().any(|sign| stderr.contains(sign))
    }
}

/// A function's parameters, each written by `declare` from its name and shape.
fn parameters(function: &Function, declare: fn(&str, Type) -> String) -> String {
    let mut declared = function.parameters.iter().map(|(name, shape)| declare(name, *shape));
    declared.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_usual_names() {
        for (names, language) in [
            (["python", "PY", "Python 3"], Language::Python),
            (["cpp", "c++", "C++17"], Language::Cpp),
            (["c", "C99", "C11"], Language::C),
            (["javascript", "js", "node.js"], Language::JavaScript),
            (["kotlin", "kt", "Kotlin 2.0"], Language::Kotlin),
            (["go", "golang", "Go"], Language::Go),
            (["csharp", "C#", "cs"], Language::CSharp),
        ] {
            assert_eq!(names.map(Language::named), [Some(language); 3]);
        }
        assert_eq!(Language::named("swift"), None);
        assert_eq!(Language::of_path(Path::new("뱀 (1).JAVA")), Some(Language::Java));
    }
}
