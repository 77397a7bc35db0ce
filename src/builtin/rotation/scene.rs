//! A step for each query, and the answer as it grows beside the matrix.

use super::rules::{Event, Matrix};
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::MistakeSet;
use crate::problem::scene::{Poster, Spot, Sprite};

impl Drawing for Matrix {
    fn canvas(&self) -> Canvas {
        let mut canvas =
            Canvas::new(msg!("rotation-title"), msg!("rotation-clock"), self.area, Vec::new());
        canvas.poster = Poster::End;
        canvas.add_list(msg!("rotation-answers"));
        canvas.add_key(art::key(moved(8)), msg!("rotation-key-moved"));
        canvas.add_key(art::key(smallest(8)), msg!("rotation-key-least"));
        canvas.draw(&self.filled(MistakeSet::TRUE), |number| Some(art::tile(number, art::PALE)));
        canvas.say(msg!("rotation-start", last = self.area.bottom * self.area.right));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, Event::Turned { query, least, path, numbers }: Event<'_>) {
        let corners = [Spot(query.top, query.left), Spot(query.bottom, query.right)];
        canvas.begin_step(corners[0], &[]);
        for cell in numbers.spots() {
            let (number, has_moved) =
                (numbers[cell], query.contains(cell) && !query.grown(-1).contains(cell));
            let look = if number == least && query.contains(cell) {
                smallest(number)
            } else if has_moved {
                moved(number)
            } else {
                art::tile(number, art::PALE)
            };
            canvas.put(cell, look);
        }
        let closed = [path, &path[..1]].concat();
        art::ways(&closed).for_each(|(cell, way)| canvas.mark(cell, art::arrow(way, art::BLUE)));
        canvas.add_to_list(smallest(least));
        canvas.flag(art::key(smallest(8)));
        let [from, to] = corners.map(art::named);
        canvas.say(msg!("rotation-turned", from, to, corner = numbers[corners[0]]));
        canvas.say(msg!("rotation-least", least));
    }
}

fn moved(number: i32) -> Sprite {
    art::lit(number, art::pastel(0))
}

fn smallest(number: i32) -> Sprite {
    art::lit(number, art::pastel(1))
}
