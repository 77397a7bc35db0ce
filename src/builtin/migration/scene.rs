//! Two steps for each day: the borders open, and then people move.

use super::rules::{Event, Land};
use crate::builtin::simulation::grid::Grid;
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::Spot;

impl Drawing for Land {
    fn canvas(&self) -> Canvas {
        let (title, counters) = (msg!("migration-title"), vec![(msg!("migration-days"), 0)]);
        let mut canvas = Canvas::new(title, msg!("scene-steps"), self.people.area, counters);
        canvas.add_key(art::key(art::tile(50, art::PALE)), msg!("migration-key-country"));
        canvas.add_key(art::key(art::tile(50, art::pastel(0))), msg!("migration-key-union"));
        draw(&mut canvas, &self.people, &[]);
        canvas.say(msg!("migration-start", least = self.least, most = self.most));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, event: Event<'_>) {
        let (day, days, unions, people, sentence) = match event {
            Event::Opened { day, unions, people } => {
                (day, day - 1, unions, people, msg!("migration-opened"))
            }
            Event::Moved { day, unions, people } => {
                (day, day, unions, people, msg!("migration-moved"))
            }
            Event::Stopped { day, people } => {
                (day, day - 1, &[][..], people, msg!("migration-stopped"))
            }
        };
        let focus = unions.first().map_or(canvas.step().focus, |union| union[0]);
        canvas.begin_step(focus, &[days]);
        draw(canvas, people, unions);
        if day == days {
            canvas.flag(art::key(art::tile(50, art::pastel(0))));
        }
        let countries = unions.iter().map(Vec::len).sum::<usize>();
        canvas.say(
            sentence.with("day", day).with("unions", unions.len()).with("countries", countries),
        );
    }
}

fn draw(canvas: &mut Canvas, people: &Grid<i32>, unions: &[Vec<Spot>]) {
    let mut looks = Grid::new(people.area, |country| art::tile(people[country], art::PALE));
    for (number, union) in unions.iter().enumerate() {
        union.iter().for_each(|&it| looks[it] = art::lit(people[it], art::pastel(number)));
    }
    canvas.draw(&looks, |look| Some(look.clone()));
}
