//! A step for each cell that the robot enters.

use super::rules::{Event, Room, WALL};
use crate::builtin::simulation::grid::Direction;
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::{Message, msg};
use crate::problem::scene::{Ink, Poster, Spot, Sprite};

impl Drawing for Room {
    fn canvas(&self) -> Canvas {
        let (title, counters) = (msg!("vacuum-title"), vec![(msg!("vacuum-count"), 0)]);
        let mut canvas = Canvas::new(title, msg!("scene-steps"), self.cells.area, counters);
        canvas.poster = Poster::End;
        canvas.draw(&self.cells, |&cell| Some(if cell == WALL { wall() } else { dirt() }));
        canvas.add_key(robot(Direction::North), msg!("vacuum-key-robot"));
        canvas.add_key(dirt(), msg!("vacuum-key-dirt"));
        canvas.add_key(wall(), msg!("vacuum-key-wall"));
        canvas.add_key(backing(), msg!("vacuum-key-backing"));
        canvas.step().focus = self.cell;
        canvas.mark(self.cell, robot(self.facing));
        canvas.say(placed(msg!("vacuum-start"), self.cell, self.facing));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, event: Event) {
        let (Event::Cleaned { cell, facing, count }
        | Event::Backed { cell, facing, count }
        | Event::Stopped { cell, facing, count }) = event;
        canvas.begin_step(cell, &[count]);
        canvas.put(cell, None);
        canvas.mark(cell, robot(facing));
        let sentence = match event {
            Event::Cleaned { .. } => msg!("vacuum-cleaned"),
            Event::Backed { .. } => {
                canvas.flag(backing());
                msg!("vacuum-backed")
            }
            Event::Stopped { .. } => msg!("vacuum-stopped"),
        };
        canvas.say(placed(sentence, cell, facing).with("count", count));
    }
}

fn placed(sentence: Message, cell: Spot, facing: Direction) -> Message {
    sentence.with("cell", art::named(cell)).with("facing", facing as i32)
}

fn robot(facing: Direction) -> Sprite {
    let body = Sprite::new(["@^", "@>", "@v", "@<"][facing as usize], art::BLUE).solid();
    let body = body.disc(art::BLUE, 42, (0, 0)).disc(Ink::WHITE, 9, (-16, 0));
    body.patch(Ink::WHITE, &[(4, -20), (32, 0), (4, 20)]).facing(facing.step())
}

fn dirt() -> Sprite {
    const BROWN: Ink = Ink(0xc79a62);
    let specks = [(9, (-18, -14)), (7, (20, -4)), (8, (-4, 20)), (4, (8, -26))];
    specks.into_iter().fold(Sprite::new("*", BROWN), |all, (size, at)| all.disc(BROWN, size, at))
}

fn wall() -> Sprite {
    art::square("#", Ink::STEEL)
}

fn backing() -> Sprite {
    Sprite::new("<", art::GOLD).line(art::GOLD, 16, &[(16, -30), (-16, 0), (16, 30)])
}
