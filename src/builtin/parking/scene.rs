//! A row for each car, with its minutes and its fee. A step for each record, then for each fee.

use itertools::Itertools;

use super::rules::{Day, Event, clock};
use crate::builtin::simulation::grid::from_one;
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::{Floor, Ink, Poster, Spot, Sprite};

impl Drawing for Day {
    fn canvas(&self) -> Canvas {
        let (cars, counters) = (self.cars(), vec![(msg!("parking-inside"), 0)]);
        let board = from_one(cars.len() as i32, 3);
        let mut canvas = Canvas::new(msg!("parking-title"), msg!("scene-steps"), board, counters);
        (canvas.floor, canvas.poster) = (Floor::Plain, Poster::End);
        canvas.add_key(art::key(car(1234, true)), msg!("parking-key-inside"));
        canvas.add_key(art::key(car(1234, false)), msg!("parking-key-outside"));
        canvas.add_key(art::key(minutes(90)), msg!("parking-key-minutes"));
        canvas.add_key(art::key(won(500)), msg!("parking-key-fee"));
        for (row, number) in (1..).zip(cars) {
            canvas.put(Spot(row, 1), car(number, false));
            canvas.put(Spot(row, 2), minutes(0));
        }
        let [time, fee, unit, price] = self.fees;
        canvas.say(msg!("parking-start", time, fee, unit, price));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, event: Event) {
        let (Event::Entered { car: number, .. }
        | Event::Left { car: number, .. }
        | Event::Charged { car: number, .. }) = event;
        let row = 1 + self.cars().partition_point(|&other| other < number) as i32;
        let inside = canvas.step().counts[0] as i32;
        let (column, change, sprite, sentence) = match event {
            Event::Entered { minute, .. } => {
                (1, 1, car(number, true), msg!("parking-entered", time = clock(minute)))
            }
            Event::Left { minute, stay, total, recorded, .. } => {
                let sentence = if recorded { msg!("parking-left") } else { msg!("parking-closed") };
                let sentence = sentence.with("time", clock(minute)).with("stay", stay);
                (2, -1, minutes(total), sentence.with("total", total))
            }
            Event::Charged { total, fee, .. } => {
                (3, 0, won(fee), msg!("parking-charged", total, fee))
            }
        };
        canvas.begin_step(Spot(row, column), &[inside + change]);
        if let Event::Left { .. } = event {
            canvas.flag(art::key(minutes(90)));
        } else if let Event::Charged { .. } = event {
            canvas.flag(art::key(won(500)));
        }
        canvas.put(Spot(row, 1), car(number, change > 0));
        canvas.put(Spot(row, column), sprite);
        canvas.mark(Spot(row, column), art::frame(art::BLUE));
        canvas.say(sentence.with("car", format!("{number:04}")));
    }
}

impl Day {
    fn cars(&self) -> Vec<i32> {
        self.records.iter().map(|record| record.car).sorted().dedup().collect_vec()
    }
}

fn car(number: i32, is_inside: bool) -> Sprite {
    let (plate, ink) = (format!("{number:04}"), if is_inside { art::pastel(0) } else { art::PALE });
    let glyph = if is_inside { format!("[{plate}]") } else { plate.clone() };
    Sprite::new(glyph, ink)
        .disc(Ink::STEEL, 10, (-24, 28))
        .disc(Ink::STEEL, 10, (24, 28))
        .line(ink, 26, &[(-14, -18), (12, -18)])
        .line(ink, 36, &[(-27, 6), (27, 6)])
        .text(Ink::BLACK, 27, (0, 6), plate)
}

fn minutes(count: i32) -> Sprite {
    art::tile(count, art::pastel(1))
}

fn won(fee: i32) -> Sprite {
    art::lit(fee, art::pastel(2))
}
