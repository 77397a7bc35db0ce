//! Three steps for each of the statement's: the belt turns, robots walk, and a robot gets on.

use super::rules::{Belt, Event, worn};
use crate::builtin::simulation::grid::{from_one, ring};
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::{Area, Floor, Ink, Spot, Sprite};

impl Drawing for Belt {
    fn canvas(&self) -> Canvas {
        let length = self.durability.len() / 2;
        let counters = vec![(msg!("conveyor-round"), 0), (msg!("conveyor-worn"), 0)];
        let board = from_one(4, length as i32);
        let mut canvas =
            Canvas::new(msg!("conveyor-title"), msg!("conveyor-clock"), board, counters);
        canvas.floor = Floor::Plain;
        canvas.add_key(robot(), msg!("conveyor-key-robot"));
        canvas.add_key(art::key(cell(3)), msg!("conveyor-key-cell"));
        canvas.add_key(cell(0), msg!("conveyor-key-worn"));
        draw(&mut canvas, &self.durability, &vec![false; length]);
        canvas.say(msg!("conveyor-start", most = self.most_worn));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, event: Event<'_>) {
        let (Event::Turned { round, durability, robots }
        | Event::Walked { round, durability, robots, .. }
        | Event::Loaded { round, durability, robots, .. }) = event;
        let was_worn = canvas.step().counts[1] as i32;
        canvas.begin_step(Spot(2, 1), &[round, worn(durability)]);
        draw(canvas, durability, robots);
        if worn(durability) > was_worn {
            canvas.flag(cell(0));
        }
        let sentence = match event {
            Event::Turned { .. } => {
                let mut way = places(robots.len());
                way.push(way[0]);
                art::ways(&way).for_each(|(at, way)| canvas.mark(at, art::arrow(way, art::BLUE)));
                msg!("conveyor-turned", robots = robots.iter().filter(|&&it| it).count())
            }
            Event::Walked { walkers, .. } => msg!("conveyor-walked", robots = walkers),
            Event::Loaded { boards: true, .. } => msg!("conveyor-loaded"),
            Event::Loaded { .. } => msg!("conveyor-not-loaded"),
        };
        canvas.say(sentence);
        if matches!(event, Event::Loaded { .. }) && worn(durability) >= self.most_worn {
            canvas.say(msg!("conveyor-ends", worn = worn(durability), most = self.most_worn));
        }
    }
}

/// Robots stand in the row above the belt. That row and the one below it number the positions.
fn places(length: usize) -> Vec<Spot> {
    ring(Area::between(Spot(2, 1), Spot(3, length as i32)))
}

fn draw(canvas: &mut Canvas, durability: &[i32], robots: &[bool]) {
    for (spot, &left) in places(robots.len()).into_iter().zip(durability) {
        canvas.put(spot, cell(left));
    }
    for (column, is_there) in (1..).zip(robots) {
        canvas.put(Spot(1, column), if *is_there { robot() } else { position(column) });
        canvas.put(Spot(4, column), position(durability.len() as i32 + 1 - column));
    }
}

fn cell(durability: i32) -> Sprite {
    if durability == 0 { art::lit(0, art::pastel(3)) } else { art::tile(durability, art::PALE) }
}

fn position(number: i32) -> Sprite {
    let label = number.to_string();
    Sprite::new(&label, Ink::STEEL).text(Ink::STEEL, 34, (0, 0), label).faded()
}

fn robot() -> Sprite {
    let head = [(-22, -6), (22, -6), (22, 28), (-22, 28), (-22, -6)];
    let body = Sprite::new("@", art::BLUE).patch(art::BLUE, &head).line(art::BLUE, 20, &head);
    body.line(art::BLUE, 6, &[(0, -14), (0, -32)])
        .disc(art::GOLD, 8, (0, -34))
        .disc(Ink::WHITE, 7, (-12, 8))
        .disc(Ink::WHITE, 7, (14, 8))
}
