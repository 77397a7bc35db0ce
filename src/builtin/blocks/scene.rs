//! Two steps for each round: squares are found, and then the blocks above them fall.

use super::rules::{Board, Event};
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::{Floor, Sprite};

impl Drawing for Board {
    fn canvas(&self) -> Canvas {
        let (title, counters) = (msg!("blocks-title"), vec![(msg!("blocks-vanished"), 0)]);
        let mut canvas = Canvas::new(title, msg!("scene-steps"), self.blocks.area, counters);
        canvas.floor = Floor::Lanes;
        canvas.add_key(art::key(block('A')), msg!("blocks-key-block"));
        canvas.add_key(matched(), msg!("blocks-key-matched"));
        canvas.draw(&self.blocks, |letter| letter.map(block));
        canvas.say(msg!("blocks-start"));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, event: Event<'_>) {
        let (focus, before) = (canvas.step().focus, canvas.step().counts[0] as i32);
        match event {
            Event::Matched { cells, count } => {
                canvas.begin_step(cells[0], &[count]);
                cells.iter().for_each(|&cell| canvas.mark(cell, matched()));
                canvas.flag(matched());
                canvas.say(msg!("blocks-matched", blocks = cells.len(), counted = count - before));
            }
            Event::Fell { drops, blocks } => {
                canvas.begin_step(focus, &[before]);
                canvas.draw(blocks, |letter| letter.map(block));
                canvas.say(msg!(
                    "blocks-fell",
                    blocks = drops.len(),
                    rows = drops.iter().sum::<i32>()
                ));
            }
        }
    }
}

fn block(letter: char) -> Sprite {
    art::lit(letter, art::pastel(letter as usize))
}

fn matched() -> Sprite {
    Sprite { glyph: "*".into(), ..art::frame(art::RED) }
}
