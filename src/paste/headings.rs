//! The inputs under the headings of a problem's page, such as `예제 입력 1`.

use std::sync::LazyLock;

use regex::Regex;

/// Each keeps its lines' numbers: what stood above it is there as empty lines.
pub fn labelled_inputs(text: &str) -> Vec<String> {
    /// A page has a few samples. With thousands, the empty lines would fill the memory.
    const MOST: usize = 100;
    static HEADING: LazyLock<Regex> = LazyLock::new(|| {
        let label = "(?<input>입력|반례|input)|출력|정답|output|answer";
        let heading = format!(
            r"(?i)^[\s#*]*(?<sample>예제|sample|example)?\s*(?:{label})\s*(?:예시)?[\s#\d:*]*(?:복사|copy)?\s*$"
        );
        Regex::new(&heading).expect("the pattern is fixed")
    });
    let mut inputs = Vec::<String>::new();
    let (mut is_in_input, mut has_samples) = (false, false);
    for (above, line) in text.lines().enumerate() {
        let may_be_heading = line.len() < 40 && line.contains(char::is_alphabetic);
        if may_be_heading && let Some(heading) = HEADING.captures(line) {
            is_in_input = heading.name("input").is_some();
            if is_in_input {
                // On a whole page, `입력` alone heads the description of the input.
                let is_sample = heading.name("sample").is_some();
                if is_sample && !has_samples {
                    inputs.clear();
                    has_samples = true;
                }
                inputs.push("\n".repeat(above + 1));
            }
        } else if is_in_input && let Some(input) = inputs.last_mut() {
            *input += if line.starts_with("```") { "" } else { line };
            input.push('\n');
        }
        if inputs.len() > MOST {
            return Vec::new();
        }
    }
    inputs
}
