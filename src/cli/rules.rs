//! `banrye rules`: a problem's rules and traps, or one mistake in full.

use super::console::{Console, Status, Stop};
use super::mistakes;
use crate::catalog::{Exercise, Found};
use crate::command_line::command;
use crate::engine::OutputFault;
use crate::message::msg;
use crate::problem::{Mistake, MistakeSet, Mistakes, Problem, smallest_input};
use crate::report::layout::Sheet;
use crate::report::style::{BAD, GOOD, NOTICE, STRONG};
use crate::report::words;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    id: Option<String>,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    let (found, mut sheet) =
        (super::problem::without_programs(&args.problem, console)?, Sheet::new(console.lang));
    let problem = &*found;
    match args.id.as_deref() {
        Some(id) if let Some(fault) = OutputFault::ALL.iter().find(|fault| fault.id() == id) => {
            sheet.line(&format!("{NOTICE}{id}{NOTICE:#}"));
            sheet.paragraph(&fault.summary());
            sheet.paragraph(&fault.advice());
        }
        _ if let Found::OnDisk(_) = found => {
            return Err(msg!("problem-no-rules", problem = problem.about.address.as_str()).into());
        }
        _ if let Found::Exercise(exercise) = found => describe(exercise, &mut sheet),
        None => overview(problem, &mut sheet),
        Some(id) => {
            let mistake = mistakes::find(problem, id)?;
            problem.mistakes.as_deref().inspect(|all| explain(problem, *all, mistake, &mut sheet));
        }
    }
    console.print(&sheet.finish()).map(|()| Status::Done)
}

fn describe(exercise: &Exercise, sheet: &mut Sheet) {
    let statement = exercise.statement;
    sheet.line(&format!("{STRONG}{} ({}){STRONG:#}", statement.title, exercise.address()));
    if exercise.is_function() {
        sheet.line(statement.function);
    }
    let heading = |sheet: &mut Sheet, heading| {
        sheet.line("");
        sheet.styled(STRONG, &heading);
    };
    heading(sheet, msg!("rules-input"));
    statement.input.iter().for_each(|line| sheet.line(&format!("  {line}")));
    heading(sheet, msg!("rules-limits"));
    statement.limits.iter().for_each(|line| sheet.line(&format!("  {line}")));
    statement.promise.inspect(|promise| sheet.indented(&promise.message()));
    if !statement.gentle.is_empty() {
        sheet.indented(&msg!("untested-gentle", limits = statement.gentle.join(", ")));
    }
    let example = |input: &str, answer: &str| format!("  {input} → {answer}").replace('\n', " / ");
    heading(sheet, msg!("rules-examples"));
    statement.samples.iter().for_each(|it| sheet.clipped(&example(it.input, it.answer)));
    heading(sheet, msg!("rules-idea"));
    sheet.indented(&statement.idea.message());
    if !statement.traps.is_empty() {
        heading(sheet, msg!("rules-traps"));
    }
    for trap in statement.traps {
        sheet.line(&example(trap.input, trap.answer));
        sheet.indented(&trap.why.message());
    }
}

fn overview(problem: &Problem, sheet: &mut Sheet) {
    let part = |part| msg!(format!("{}-rules{part}", problem.about.name.as_str()));
    sheet.styled(STRONG, &part("-title"));
    sheet.paragraph(&part(""));
    for (heading, text) in
        [(msg!("rules-input"), part("-input")), (msg!("rules-traps"), part("-traps"))]
    {
        sheet.line("");
        sheet.styled(STRONG, &heading);
        sheet.paragraph(&text);
    }
    let Some(mistakes @ [first, ..]) = problem.mistakes.as_deref().map(Mistakes::list) else {
        return;
    };
    sheet.line("");
    sheet.styled(STRONG, &msg!("rules-mistakes"));
    for mistake in mistakes {
        sheet.paragraph(&msg!(
            "rules-mistake-row",
            id = mistake.id,
            summary = mistake.summary(problem)
        ));
    }
    sheet.line("");
    let words = ["rules", problem.about.name.as_str(), first.id].map(str::to_owned);
    sheet.command(&msg!("rules-one-in-full"), &command(&words));
}

fn explain(problem: &Problem, all: &dyn Mistakes, mistake: &Mistake, sheet: &mut Sheet) {
    sheet.line(&format!("{NOTICE}{}{NOTICE:#}", mistake.id));
    sheet.paragraph(&mistake.summary(problem));

    if let Some(case) = smallest_input(problem, mistake) {
        sheet.line("");
        sheet.styled(STRONG, &msg!("rules-smallest-input"));
        case.pasteable().lines().for_each(|line| sheet.line(line));
        sheet.sketch(problem, &case);

        let (set, answer) =
            (mistake.variants[0], |set| words::answer(&all.misread_answer(&case, set)));
        let right = sheet.field(&msg!("check-label-expected"), GOOD, &answer(MistakeSet::TRUE));
        let wrong = sheet.field(&msg!("rules-misread-answer"), BAD, &answer(set));
        sheet.line(&format!("{right}   {wrong}"));
        crate::replay::first_difference(problem, &case, set).inspect(|line| sheet.paragraph(line));
    }

    sheet.line("");
    sheet.styled(STRONG, &msg!("rules-fix"));
    sheet.paragraph(&mistake.advice(problem));
    for line in all.fix(mistake) {
        let style = match line.chars().next() {
            Some('-') => BAD,
            Some('+') => GOOD,
            _ => anstyle::Style::new(),
        };
        sheet.line(&format!("  {style}{line}{style:#}"));
    }
}
