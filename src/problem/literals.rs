//! The numbers and the letters that a program's text names.

use std::collections::BTreeSet;

use regex::regex;

#[derive(Clone, Debug, Default)]
pub struct Literals {
    pub numbers: BTreeSet<i64>,
    /// Each quoted word, and each of its letters.
    pub words: BTreeSet<String>,
}

impl Literals {
    /// Nearly every language writes these alike.
    pub fn add(&mut self, code: &str) {
        let numbers = regex!(r"(?-u:\b)[0-9]{1,18}").find_iter(code);
        self.numbers.extend(numbers.filter_map(|number| number.as_str().parse::<i64>().ok()));
        // A longer text is a message, and no part of the input.
        for quoted in
            regex!(r#""[^"\n]*"|'[^'\n]*'"#).find_iter(code).filter(|quoted| quoted.len() <= 14)
        {
            let word = quoted.as_str().trim_matches(['"', '\'']);
            self.words.extend(word.chars().map(String::from));
            self.words.insert(word.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_quoted_letters_are_found() {
        let mut literals = Literals::default();
        literals.add("if x2 > 100 and s in ('lo', \"뱀\"): print('a long message to the user')");
        assert_eq!(Vec::from_iter(literals.numbers), [100]);
        assert_eq!(Vec::from_iter(literals.words), ["l", "lo", "o", "뱀"]);
    }
}
