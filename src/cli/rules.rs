//! `banrye rules`: a game's rules and traps, or one mistake in full.

use super::console::layout::{Sheet, command};
use super::console::{BAD, Console, GOOD, NOTICE, STRONG, Status, Stop};
use super::phrases::{pasteable, unknown_mistake, verbatim};
use crate::builtin::GameId;
use crate::engine::output::OutputFault;
use crate::message::msg;
use crate::problem::mistake::Mistake;
use crate::problem::{Game, Task};

#[derive(clap::Args)]
pub struct Args {
    game: GameId,
    id: Option<String>,
}

pub fn run(args: Args, console: Console) -> Result<Status, Stop> {
    args.game.run(Explaining { id: args.id, console })
}

struct Explaining {
    id: Option<String>,
    console: Console,
}

impl Task for Explaining {
    type Output = Result<Status, Stop>;

    fn run<G: Game>(self) -> Self::Output {
        let mut sheet = Sheet::new(self.console);
        match self.id.as_deref() {
            None => overview::<G>(&mut sheet),
            Some(id) => match OutputFault::ALL.iter().find(|fault| fault.id() == id) {
                Some(fault) => {
                    sheet.line(&format!("{NOTICE}{id}{NOTICE:#}"));
                    sheet.paragraph(&fault.summary());
                    sheet.paragraph(&fault.advice());
                }
                None => explain::<G>(
                    &mut sheet,
                    G::mistake(id).ok_or_else(|| unknown_mistake::<G>(id))?,
                ),
            },
        }
        self.console.print(&sheet.finish()).map(|()| Status::Done)
    }
}

fn overview<G: Game>(sheet: &mut Sheet) {
    let part = |part| msg!(format!("{}-rules{part}", G::NAME));
    sheet.styled(STRONG, &part("-title"));
    sheet.paragraph(&part(""));
    for (heading, text) in
        [(msg!("rules-input"), part("-input")), (msg!("rules-traps"), part("-traps"))]
    {
        sheet.line("");
        sheet.styled(STRONG, &heading);
        sheet.paragraph(&text);
    }
    sheet.line("");
    sheet.styled(STRONG, &msg!("rules-mistakes"));
    for mistake in G::MISTAKES {
        sheet.paragraph(&msg!(
            "rules-mistake-row",
            id = mistake.id,
            summary = mistake.summary::<G>()
        ));
    }
    sheet.line("");
    let words = ["rules", G::NAME, G::MISTAKES[0].id].map(str::to_owned);
    sheet.command(&msg!("rules-one-in-full"), &command(&words));
}

fn explain<G: Game>(sheet: &mut Sheet, mistake: &Mistake) {
    sheet.line(&format!("{NOTICE}{}{NOTICE:#}", mistake.id));
    sheet.paragraph(&mistake.summary::<G>());

    let (game, mistake_set) = (mistake.smallest_input::<G>(), mistake.variants[0]);
    sheet.line("");
    sheet.styled(STRONG, &msg!("rules-smallest-input"));
    pasteable(&game).lines().for_each(|line| sheet.line(line));
    sheet.sketch(&game);

    let right = sheet.field(&msg!("check-label-expected"), GOOD, &verbatim(game.answer()));
    let wrong = sheet.field(
        &msg!("rules-misread-answer"),
        BAD,
        &verbatim(game.misread_answer(mistake_set)),
    );
    sheet.line(&format!("{right}   {wrong}"));
    crate::replay::first_difference(&game, mistake_set)
        .iter()
        .for_each(|first_difference| sheet.paragraph(first_difference));

    sheet.line("");
    sheet.styled(STRONG, &msg!("rules-fix"));
    sheet.paragraph(&mistake.advice::<G>());
    for line in mistake.fix::<G>() {
        let style = match line.chars().next() {
            Some('-') => BAD,
            Some('+') => GOOD,
            _ => anstyle::Style::new(),
        };
        sheet.line(&format!("  {style}{line}{style:#}"));
    }
}
