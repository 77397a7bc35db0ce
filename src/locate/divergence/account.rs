//! Says how a run leaves the true game, and finds the line at which it does.

use itertools::Itertools;

use super::super::Study;
use super::super::recorder::Recorder;
use super::encoding::Difference;
use super::run::{Checkpoint, Run, View};
use super::tracker::End;
use super::{How, Parting};
use crate::engine::Divergence;
use crate::engine::trace::{Datum, Variables};
use crate::language::Node;
use crate::language::code::{Code, JUMPS, function_of};
use crate::message::{Message, msg};
use crate::problem::MistakeSet;

/// So many steps before a wrong value are searched for the one that set it.
const MOST_STEPS_BACK: usize = 1500;
const LONGEST_VALUE: usize = 70;

pub fn of(
    study: Study,
    code: &Code,
    recorder: &mut Recorder,
    run: &Run,
    parting: &Parting,
) -> Option<Divergence> {
    let (by, moment) = (parting.by, parting.moment);
    let place = moment.step - 1;
    let pass = run.visits(by.tracker.checkpoint).iter().position(|&it| it == place)? + 1;
    let (sentence, line) = match (&by.course.end, by.tracker.checkpoint) {
        (End::Wrong { difference, .. }, _) if parting.how == How::WrongValue => {
            let start = by.course.agreed.last().map_or(0, |visit| visit.place);
            let source =
                source(code, recorder, run, &by.tracker.view, difference, start..place + 1);
            let sentence = wrong_value(code, run, parting, difference);
            match source {
                Source::Line(line) => {
                    (sentence.with("source", "line").with("setter", line), Some(line))
                }
                Source::Unchanged => (sentence.with("source", "none"), None),
                Source::Unknown => (sentence.with("source", "unknown"), None),
            }
        }
        (_, Checkpoint::Pass(at)) => {
            let (head, last) = (code.statements[at], code.statements[run.path[place] / 2]);
            let scene = study
                .check
                .problem
                .animation
                .as_deref()?
                .scene(&study.found.result.seen.case, MistakeSet::TRUE)
                .ok()?;
            let event = scene.steps.get(moment.scene_step)?.caption.first()?.clone();
            let is_early = parting.how == How::EndsEarly;
            let line = if is_early && last.is_any(JUMPS) { exit_test(last) } else { head.line() };
            let sentence =
                if is_early { msg!("divergence-ends-early") } else { msg!("divergence-goes-on") };
            let sentence =
                sentence.with("time", scene.time(moment.scene_step)).with("event", event);
            (sentence.with("line", line), is_early.then_some(line))
        }
        _ => return None,
    };
    let site = line.and_then(|line| study.program.site(line, ""));
    Some(Divergence { moment, sentence: sentence.with("pass", pass), site })
}

/// The line of the test that leads to a jump.
fn exit_test(jump: Node) -> u32 {
    let is_branch = |it: &Node| matches!(it.kind(), "if_statement" | "elif_clause");
    jump.ancestors().take(3).find(is_branch).unwrap_or(jump).line()
}

fn wrong_value(code: &Code, run: &Run, parting: &Parting, difference: &Difference) -> Message {
    let tracker = &parting.by.tracker;
    let name = match &tracker.view.0[..] {
        [name] => {
            format!("{name}{}", difference.indices.iter().map(|at| format!("[{at}]")).join(""))
        }
        names => format!("({})", names.join(", ")),
    };
    let (point, statement) = match tracker.checkpoint {
        Checkpoint::Pass(at) => ("pass", at),
        Checkpoint::Probe(probe) if probe % 2 == 0 => ("before", probe / 2),
        Checkpoint::Probe(probe) => ("after", probe / 2),
    };
    let text = |value: &Datum| match value.to_string() {
        text if text.chars().count() > LONGEST_VALUE => format!("{text:.LONGEST_VALUE$}..."),
        text => text,
    };
    let id = run.history.quantities[tracker.quantity].id;
    let truth = msg!("state", id, value = text(&difference.right));
    let numbering = if tracker.encoding.renumbers() { "own" } else { "same" };
    msg!(
        "divergence-value",
        point,
        line = code.statements[statement].line(),
        name,
        got = text(&difference.got),
        truth,
        numbering
    )
}

enum Source {
    Line(u32),
    /// The value is still that of the round before.
    Unchanged,
    Unknown,
}

/// What gave the wrong part its value, among these places in the path.
fn source(
    code: &Code,
    recorder: &mut Recorder,
    run: &Run,
    view: &View,
    difference: &Difference,
    places: std::ops::Range<usize>,
) -> Source {
    let is_whole = places.len() <= MOST_STEPS_BACK;
    let wanted = places.clone().rev().take(MOST_STEPS_BACK).collect();
    let Some(steps) = recorder.variables(&run.input, &wanted) else { return Source::Unknown };
    // Of two variables, one may be right.
    let mut names = view.0.clone();
    if let ([_, _], Some(got), Some(right)) =
        (&names[..], difference.got.items(), difference.right.items())
    {
        names =
            (0..2).filter(|&at| got.get(at) != right.get(at)).map(|at| names[at].clone()).collect();
    }
    let view = View(names);
    let part = |variables: &Variables| {
        let item = |value: Datum, &index: &usize| value.items()?.get(index).cloned();
        difference.indices.iter().try_fold(view.read(variables)?, item)
    };
    let last = steps.get(&(places.end - 1)).and_then(part);
    let differs = |variables| part(variables).is_some_and(|it| Some(it) != last);
    let Some((&before, _)) = steps.iter().rfind(|(_, variables)| differs(variables)) else {
        return if is_whole && places.start > 0 { Source::Unchanged } else { Source::Unknown };
    };
    // After a call, the statement that made it stores the result.
    let started = run.path[places.start..=before].iter().rev().filter(|&probe| probe % 2 == 0);
    let mentions = |statement: &Node| {
        let own = statement.walk_into(|it| it == *statement || !code.has_statement(it));
        !statement.is_any(JUMPS)
            && own.into_iter().any(|it| view.0.iter().any(|name| name == it.text()))
    };
    let mut statements = started.map(|probe| code.statements[probe / 2]).peekable();
    let has_returned =
        run.path[before] % 2 == 1 || statements.peek().is_some_and(|it| it.is_any(JUMPS));
    let first = statements.peek().copied();
    let is_caller = |it: &Node| first.is_some_and(|first| function_of(first) != function_of(*it));
    let setter = if has_returned { statements.find(is_caller) } else { first };
    setter.filter(mentions).map_or(Source::Unknown, |it| Source::Line(it.line()))
}
