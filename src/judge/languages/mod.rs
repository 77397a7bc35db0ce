//! The languages that banrye can build and run.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    pub const ALL: &[Self] =
        &[Self::Python, Self::C, Self::Cpp, Self::Java, Self::JavaScript, Self::Rust];

    /// The name in JSON and after `--language`.
    pub fn name(self) -> &'static str {
        ["python", "c", "cpp", "java", "javascript", "rust"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.name().eq_ignore_ascii_case(name))
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let at =
            ["py", "c", "cpp", "java", "js", "rs"].iter().position(|known| extension == *known);
        Some(Self::ALL[at?])
    }
}
