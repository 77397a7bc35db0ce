//! Two steps for each second: the dust spreads, and then the wind blows.

use super::rules::{Event, Room, total};
use crate::builtin::simulation::grid::Grid;
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::{Ink, Sprite};

impl Drawing for Room {
    fn canvas(&self) -> Canvas {
        let counters = vec![(msg!("dust-total"), total(&self.dust))];
        let mut canvas =
            Canvas::new(msg!("dust-title"), msg!("scene-steps"), self.dust.area, counters);
        canvas.add_key(art::key(cloud(25)), msg!("dust-key-dust"));
        canvas.add_key(purifier(), msg!("dust-key-purifier"));
        let wind = Sprite::new("", art::BLUE).patch(art::BLUE, &[(-24, -30), (26, 0), (-24, 30)]);
        canvas.add_key(wind, msg!("dust-key-wind"));
        canvas.step().focus = self.purifier[0];
        self.draw(&mut canvas, &self.dust);
        canvas.say(msg!("dust-start", seconds = self.seconds));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, event: Event<'_>) {
        let (Event::Spread { second, dust } | Event::Blew { second, dust, .. }) = event;
        canvas.begin_step(self.purifier[0], &[total(dust)]);
        self.draw(canvas, dust);
        match event {
            Event::Spread { .. } => canvas.say(msg!("dust-spread", second, total = total(dust))),
            Event::Blew { removed, .. } => {
                for mut wind in self.winds() {
                    wind.push(wind[0]);
                    art::ways(&wind)
                        .for_each(|(at, way)| canvas.mark(at, art::arrow(way, art::BLUE)));
                }
                canvas.say(msg!("dust-blew", second, removed));
                if removed > 0 {
                    canvas.flag(purifier());
                }
                if second == self.seconds {
                    canvas.say(msg!("dust-ends", second));
                }
            }
        }
    }
}

impl Room {
    fn draw(&self, canvas: &mut Canvas, dust: &Grid<i32>) {
        for cell in dust.spots() {
            let own = || (dust[cell] != 0).then(|| cloud(dust[cell]));
            canvas.put(cell, if self.purifier.contains(&cell) { Some(purifier()) } else { own() });
        }
    }
}

/// Darker with more dust. Under 5 it does not spread.
fn cloud(amount: i32) -> Sprite {
    let shades = [0xe6dcc8, 0xf2d49b, 0xf0b96b, 0xe8955a];
    art::tile(amount, Ink(shades[[5, 25, 125].partition_point(|&least| least <= amount)]))
}

fn purifier() -> Sprite {
    let slats = [-20, 0, 20].into_iter();
    slats.fold(art::square("#", art::BLUE).solid(), |all, y| {
        all.line(Ink::WHITE, 8, &[(-22, y), (22, y)])
    })
}
