//! Finds the line where a slow or an endless program's time goes.
//!
//! Each probe of a copy looks at the clock. Whenever that has moved on, the time is put down to
//! the statement that has just run.

use regex::Regex;

use super::Study;
use super::copy::switches::Switches;
use super::copy::{Probing, instrument, note};
use super::screen::recording;
use crate::engine::budget::PROFILE_TIME;
use crate::engine::{Input, Limits, RunMode, Suspect};
use crate::language::code::{Code, Idiom, function_of, is_function, is_loop, loops_around};
use crate::language::{Build, Node};
use crate::message::msg;
use crate::process::Cancel;

/// The shares of the time that single out a line, a line with a costly idiom, and a loop or a function.
const OF_A_LINE: f64 = 0.5;
const OF_AN_IDIOM: f64 = 0.25;
const OF_A_BLOCK: f64 = 0.7;
/// A shorter run shows only the program's start.
const LEAST_SECONDS: f64 = 0.03;

/// None for a program that cannot be instrumented, or whose time is spread all over it.
pub fn hot_line(study: Study) -> Option<Suspect> {
    let (text, language) = study.program.code().zip(study.program.language())?;
    let tree = language.parse(&text);
    let code = Code::of(&tree, language)?;
    let shares = shares(study, &code)?;
    let share_of = |node: Node| {
        let within = code
            .statements
            .iter()
            .zip(&shares)
            .filter(|(statement, _)| node.span().contains(&statement.span().start));
        within.map(|(_, share)| share).sum::<f64>()
    };
    let (&hottest, &share) =
        code.statements.iter().zip(&shares).max_by(|one, other| one.1.total_cmp(other.1))?;
    let suspect = |line, part: &str, share: f64, idiom: Option<&str>| {
        let percent = (share * 100.0).clamp(1.0, 100.0) as u32;
        let mut reason = msg!("locate-hot", part, percent);
        if let Some(id) = idiom {
            reason = msg!("locate-hot-with-advice", reason, advice = msg!("locate-idiom", id));
        }
        Some(Suspect { site: study.program.site(line, "")?, reason })
    };
    // An endless loop is no faster without its idioms.
    let is_slow = !study.found.is_endless();
    if is_slow
        && share >= OF_AN_IDIOM
        && let Some((line, id)) = idiom_in(&code, hottest)
    {
        return suspect(line, "line", share, Some(id));
    }
    let has_others_beside =
        loops_around(hottest).next().is_some() || function_of(hottest).is_some();
    if share >= OF_A_LINE && !is_loop(hottest) && (is_slow || !has_others_beside) {
        return suspect(hottest.line(), "line", share, None);
    }
    let mut blocks = std::iter::once(hottest)
        .chain(hottest.ancestors())
        .filter(|&node| is_loop(node) || is_function(node));
    let block = blocks.find(|&block| share_of(block) >= OF_A_BLOCK)?;
    suspect(block.line(), if is_loop(block) { "loop" } else { "function" }, share_of(block), None)
}

/// Each statement's share of the time, without that of the statements within it.
fn shares(study: Study, code: &Code) -> Option<Vec<f64>> {
    let Study { program, check, found, precompiled, .. } = study;
    let copy = instrument(code, &Switches::default(), Probing::Time);
    let built = program
        .copy(&copy.text, Build::Probed, program.rights()?, precompiled, &Cancel::default())
        .ok()?;
    // The largest input would spend all of so short a run on being read.
    let case = found.growth.as_ref().map_or(&found.result.seen.case, |growth| &growth.sample);
    let input = Input::expecting(case, &check.problem.answer(case).ok()?);
    let mut runner = built.runner(RunMode::Fresh);
    runner.note = Some(note::timing());
    let run = runner.run(&input, &Limits { time: PROFILE_TIME, ..recording(check.limits) }).ok()?;

    let (mut seconds, mut newest) = (vec![0.0; code.statements.len()], None);
    for note::Timing { probe, elapsed } in note::timings(&run.stderr) {
        let statement = *code.statements.get(probe / 2)?;
        // After the last statement of a loop comes the loop's own test.
        let owner = if probe % 2 == 1 { loops_around(statement).next() } else { Some(statement) };
        let Some(at) = owner.and_then(|owner| code.statement_at(owner)) else { continue };
        seconds[at] += elapsed.as_secs_f64();
        if elapsed.is_zero() {
            newest = Some(at);
        }
    }
    // A statement that never ends has had no probe after it.
    let (told, taken) = (seconds.iter().sum::<f64>(), run.cpu_time.as_secs_f64());
    if told < taken / 4.0 && taken >= PROFILE_TIME.as_secs_f64() {
        seconds[newest?] += taken - told;
    }
    let total = seconds.iter().sum::<f64>();
    (total >= LEAST_SECONDS).then(|| seconds.iter().map(|own| own / total).collect())
}

/// The line and the id of a costly idiom in the statement itself, if that runs more than once.
fn idiom_in(code: &Code, statement: Node) -> Option<(u32, &'static str)> {
    let repeats = is_loop(statement)
        || loops_around(statement).next().is_some()
        || function_of(statement).is_some()
        || statement
            .walk()
            .any(|node| matches!(node.kind(), "for_in_clause" | "arrow_function" | "lambda"));
    let is_inner = |at: usize| {
        code.statements
            .iter()
            .any(|inner| inner.span().start > statement.span().start && inner.span().contains(&at))
    };
    let find = |idiom: &Idiom| {
        let pattern = Regex::new(idiom.pattern).expect("a test compiles each pattern");
        let found = pattern
            .captures_iter(statement.text())
            .find(|found| !is_inner(statement.span().start + found.get_match().start()))?;
        let name = regex::escape(found.name("name").map_or("", |name| name.as_str()));
        let is_in_text = |pattern: &str| {
            Regex::new(&pattern.replace("NAME", &name))
                .is_ok_and(|pattern| pattern.is_match(code.text))
        };
        let line = statement.line()
            + statement.text()[..found.get_match().start()].matches('\n').count() as u32;
        (idiom.needs.is_none_or(is_in_text) && !idiom.unless.is_some_and(is_in_text))
            .then_some((line, idiom.id))
    };
    if repeats { code.dialect.costly.iter().find_map(find) } else { None }
}
