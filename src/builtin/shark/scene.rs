//! A step for each second, and the fish that were eaten beside the sea.

use super::rules::{Event, FIRST_SIZE, Sea};
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::{Ink, Sprite};

impl Drawing for Sea {
    const ANSWER_IS_THE_CLOCK: bool = true;

    fn canvas(&self) -> Canvas {
        let counters = vec![(msg!("shark-size"), FIRST_SIZE), (msg!("shark-meals"), 0)];
        let mut canvas =
            Canvas::new(msg!("shark-title"), msg!("scene-seconds"), self.fish.area, counters);
        canvas.draw(&self.fish, |&size| (size > 0).then(|| fish(size)));
        canvas.add_list(msg!("shark-eaten"));
        canvas.add_key(shark(FIRST_SIZE), msg!("shark-key-shark"));
        canvas.add_key(art::key(fish(1)), msg!("shark-key-fish"));
        canvas.add_key(art::frame(art::RED), msg!("shark-key-prey"));
        canvas.add_key(growth(), msg!("shark-key-growth"));
        canvas.step().focus = self.cell;
        canvas.mark(self.cell, shark(FIRST_SIZE));
        canvas.say(msg!("shark-start", cell = art::named(self.cell)));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, Event::Ate { path, fish: eaten, size, meals }: Event) {
        let before = [0, 1].map(|at| canvas.step().counts[at] as i32);
        let prey = path[path.len() - 1];
        for (at, &cell) in path.iter().enumerate().skip(1) {
            let counts = if cell == prey { [size, meals] } else { before };
            canvas.begin_step(cell, &counts);
            art::ways(&path[at..])
                .for_each(|(from, way)| canvas.mark(from, art::arrow(way, art::RED)));
            canvas.mark(prey, art::frame(art::RED));
            canvas.mark(cell, shark(counts[0]));
            if cell != prey {
                canvas.say(msg!("shark-swam", cell = art::named(cell), prey = art::named(prey)));
            }
        }
        canvas.put(prey, None);
        canvas.add_to_list(fish(eaten));
        canvas.say(msg!("shark-ate", cell = art::named(prey), fish = eaten));
        if size > before[0] {
            canvas.flag(growth());
            canvas.say_or(msg!("shark-grew", size), msg!("shark-stays-small"));
        }
    }
}

fn fish(size: i32) -> Sprite {
    let (ink, reach) = (art::pastel(size as usize), 23 + 2 * size);
    let body = Sprite::new(size.to_string(), ink).patch(ink, &[(-46, -22), (-10, 0), (-46, 22)]);
    body.disc(ink, reach, (8, 0)).text(Ink::BLACK, 38, (8, 0), size.to_string())
}

fn shark(size: i32) -> Sprite {
    let body = Sprite::new("@", art::BLUE).solid().line(art::BLUE, 56, &[(-6, 8), (18, 8)]);
    body.patch(art::BLUE, &[(-50, -20), (-20, 8), (-50, 34)])
        .patch(art::BLUE, &[(-18, -14), (-8, -46), (22, -16)])
        .disc(Ink::WHITE, 5, (32, 0))
        .text(Ink::WHITE, 36, (2, 9), size.to_string())
}

fn growth() -> Sprite {
    Sprite::new("+", art::GREEN).patch(art::GREEN, &[(-36, 30), (0, -36), (36, 30)])
}
