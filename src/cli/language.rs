//! Which language to speak: `--lang`, else `BANRYE_LANG`, else the system's.

use std::env;
use std::ffi::OsString;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::console::Console;
use crate::message::{Lang, msg};

impl ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Ko, Self::En]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

pub fn console(asked: Option<Lang>) -> Console {
    let setting = env::var_os("BANRYE_LANG").unwrap_or_default();
    let setting = setting.to_string_lossy();
    if let Some(lang) = asked.or_else(|| of_locale(&setting)) {
        return Console { lang };
    }
    let system = sys_locale::get_locale().and_then(|locale| of_locale(&locale));
    let console = Console { lang: system.unwrap_or(Lang::En) };
    if !setting.is_empty() {
        console.warn(&msg!("call-unknown-language", value = &*setting));
    }
    console
}

/// The last `--lang` on a command line that did not parse.
pub fn asked_in(words: &[OsString]) -> Option<Lang> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let options = words.windows(2).take_while(|pair| pair[0] != "--");
    let values = options.filter_map(|pair| match &*pair[0] {
        "--lang" => Some(&*pair[1]),
        _ => pair[1].strip_prefix("--lang="),
    });
    values.filter_map(of_locale).last()
}

/// The language of `ko`, `ko-KR` or `ko_KR.UTF-8`.
fn of_locale(locale: &str) -> Option<Lang> {
    let code = locale.trim().split(['-', '_', '.']).next()?;
    Lang::from_str(code, true).ok()
}
