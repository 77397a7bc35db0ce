//! Everything said to a user: a key and its arguments, put into words only when shown.
//!
//! The words live in `locales/en` and `locales/ko`, in the Fluent format.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// A language that banrye speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// The two-letter code: `en` or `ko`.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    /// Parsed on first use, so that a run with nothing to say pays nothing.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static EN: OnceLock<FluentBundle<FluentResource>> = OnceLock::new();
        static KO: OnceLock<FluentBundle<FluentResource>> = OnceLock::new();
        let (slot, source) = match self {
            Self::En => (&EN, include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))),
            Self::Ko => (&KO, include_str!(concat!(env!("OUT_DIR"), "/ko.ftl"))),
        };
        slot.get_or_init(|| {
            let locale = self.code().parse().expect("the code is a language tag");
            let resource = FluentResource::try_new(source.to_owned()).expect("messages parse");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            bundle.set_use_isolating(false);
            bundle.add_resource(resource).expect("keys are distinct");
            bundle.add_function("JOSA", josa).expect("added once");
            bundle.add_function("GROUPED", in_groups).expect("added once");
            bundle
        })
    }
}

/// Builds a [`Message`]: `msg!("apple-outside", row = 7, size)`, where `size` is `size = size`.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::new($key)$(.with(stringify!($name), $crate::message::msg!(@value $name $($value)?)))*
    };
}
pub(crate) use msg;

/// For a public type that has `message(lang)`.
macro_rules! displays_in_english {
    ($name:ty) => {
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.message($crate::Lang::En))
            }
        }
    };
}
pub(crate) use displays_in_english;

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    key: Cow<'static, str>,
    args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into().into(), args: Vec::new() }
    }

    /// Allocates nothing.
    pub fn literal(key: &'static str) -> Self {
        Self { key: key.into(), args: Vec::new() }
    }

    /// Whether it is the same message, whatever its arguments.
    pub fn is_like(&self, other: &Self) -> bool {
        self.key == other.key
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn render(&self, lang: Lang) -> String {
        let bundle = lang.bundle();
        let Some(pattern) = bundle.get_message(&self.key).and_then(|found| found.value()) else {
            debug_assert!(false, "no message {}", self.key);
            return self.key.to_string();
        };
        let args = self.args.iter().map(|(name, arg)| (*name, arg.value(lang)));
        let args: FluentArgs = args.collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        text.into_owned()
    }
}

/// A value inside a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Arg {
    Number(i128),
    Text(String),
    Message(Message),
}

impl Arg {
    fn value(&self, lang: Lang) -> FluentValue<'_> {
        match self {
            // Fluent's numbers are floats, which would round a long game's seconds.
            Self::Number(number) => match i32::try_from(*number) {
                Ok(small) => small.into(),
                Err(_) => number.to_string().into(),
            },
            Self::Text(text) => text.as_str().into(),
            Self::Message(message) => message.render(lang).into(),
        }
    }
}

macro_rules! arg_from {
    ($variant:ident: $($kind:ty),* => $convert:expr) => {$(
        impl From<$kind> for Arg {
            fn from(value: $kind) -> Self {
                Self::$variant($convert(value))
            }
        }
    )*};
}
arg_from!(Number: i32, i64, u32, u64 => i128::from);
arg_from!(Number: usize => |count| count as i128);
arg_from!(Text: &str, &String, String, char => String::from);
arg_from!(Text: &Path, &PathBuf => |path: &Path| path.display().to_string());
arg_from!(Message: Message => std::convert::identity);

/// `1000000` as `1,000,000`.
pub fn grouped(number: impl Into<i128>) -> String {
    let number = number.into();
    let mut text = number.unsigned_abs().to_string();
    for place in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(place, ',');
    }
    if number < 0 { format!("-{text}") } else { text }
}

/// `GROUPED($value)`: a whole number with commas. One past 32 bits comes as text.
fn in_groups<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let number = match args {
        [FluentValue::Number(number)] => Some(number.value as i128),
        [FluentValue::String(text)] => text.parse().ok(),
        _ => None,
    };
    number.map_or(FluentValue::Error, |number| grouped(number).into())
}

/// `JOSA($value, "이", "가")`: the value, then the Korean particle that suits its last sound.
fn josa<'a>(args: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let text = |value: &FluentValue| match value {
        FluentValue::String(text) => text.to_string(),
        FluentValue::Number(number) => number.as_string().into_owned(),
        _ => String::new(),
    };
    let [word, after_consonant, after_vowel] = args else {
        return FluentValue::Error;
    };
    let (word, after_consonant) = (text(word), text(after_consonant));
    let particle = match final_consonant(&word) {
        Some(RIEUL) if after_consonant.starts_with('으') => text(after_vowel),
        Some(_) => after_consonant,
        None => text(after_vowel),
    };
    (word + &particle).into()
}

/// The number of ㄹ among Hangul's final consonants. It takes 로, as vowels do.
const RIEUL: u32 = 8;

/// The final consonant of a word as it is read aloud in Korean.
fn final_consonant(word: &str) -> Option<u32> {
    let last = word.chars().rfind(|c| c.is_alphanumeric())?;
    let syllable = match last.to_ascii_uppercase() {
        '1' | '7' | '8' | 'L' | 'R' => '일',
        '0' | '3' | '6' | 'M' | 'N' => '삼',
        hangul @ '가'..='힣' => hangul,
        _ => return None,
    };
    Some((syllable as u32 - '가' as u32) % 28).filter(|&consonant| consonant != 0)
}

/// Text or a number that is the same in every language.
pub fn verbatim(text: impl Into<Arg>) -> Message {
    msg!("check-verbatim", text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_last_sound() {
        for (word, particles, expected) in [
            ("3", ["이", "가"], "3이"),
            ("42", ["이", "가"], "42가"),
            ("`L`", ["을", "를"], "`L`을"),
            ("뱀", ["은", "는"], "뱀은"),
            ("7", ["으로", "로"], "7로"),
            ("10", ["으로", "로"], "10으로"),
        ] {
            let args = [word.into(), particles[0].into(), particles[1].into()];
            assert_eq!(josa(&args, &FluentArgs::new()), expected.into());
        }
    }
}
