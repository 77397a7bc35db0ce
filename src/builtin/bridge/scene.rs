//! A step for each second, with the queue of trucks beside the bridge.

use super::rules::{Crossing, Event, Truck};
use crate::builtin::simulation::grid::from_one;
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::{Floor, Ink, Spot, Sprite};

impl Drawing for Crossing {
    const ANSWER_IS_THE_CLOCK: bool = true;

    fn canvas(&self) -> Canvas {
        let counters = vec![
            (msg!("bridge-load"), 0),
            (msg!("bridge-across"), 0),
            (msg!("bridge-limit"), self.limit),
        ];
        let board = from_one(1, self.length);
        let mut canvas = Canvas::new(msg!("bridge-title"), msg!("scene-seconds"), board, counters);
        canvas.floor = Floor::Lanes;
        canvas.add_key(art::key(truck(7)), msg!("bridge-key-truck"));
        canvas.add_list(msg!("bridge-waiting"));
        // The next truck is at the end, which a long list always shows.
        self.trucks.iter().rev().for_each(|&weight| canvas.add_to_list(truck(weight)));
        canvas.say(msg!("bridge-start", length = self.length, limit = self.limit));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, event: Event) {
        let (Event::Entered(Truck { second, .. }) | Event::Ended { second }) = event;
        let entering = if let Event::Entered(truck) = event { Some(truck.weight) } else { None };
        while canvas.last() < second as usize && canvas.has_room() {
            let is_due = canvas.last() + 1 == second as usize;
            self.drive(canvas, entering.filter(|_| is_due), entering.is_some());
        }
    }
}

impl Crossing {
    /// One second. The trucks are marks, so those of the step before say where each was.
    fn drive(&self, canvas: &mut Canvas, entering: Option<i32>, is_any_waiting: bool) {
        let [mut load, mut across] = [0, 1].map(|at| canvas.step().counts[at] as i32);
        let mut trucks = canvas.step().marks.clone();
        trucks.iter_mut().for_each(|(Spot(_, column), _)| *column += 1);
        let is_leaving = trucks.first().is_some_and(|(spot, _)| spot.1 > self.length);
        let leaving = is_leaving.then(|| self.trucks[across as usize]);
        load += entering.unwrap_or(0) - leaving.unwrap_or(0);
        across += i32::from(is_leaving);
        trucks.drain(..usize::from(is_leaving));

        canvas.begin_step(
            match trucks.last() {
                Some(&(spot, _)) if entering.is_none() => spot,
                _ => Spot(1, 1),
            },
            &[load, across, self.limit],
        );
        canvas.step().marks = trucks;
        if let Some(weight) = leaving {
            canvas.say(msg!("bridge-left", weight));
        }
        match entering {
            Some(weight) => {
                canvas.mark(Spot(1, 1), truck(weight));
                let gone_on = across as usize + canvas.step().marks.len();
                canvas.strike(0, self.trucks.len() - gone_on);
                canvas.say(msg!("bridge-entered", weight, load));
                canvas.flag(art::key(truck(7)));
            }
            None if is_any_waiting => canvas.say(msg!("bridge-waits", load)),
            None if across as usize == self.trucks.len() => canvas.say(msg!("bridge-ends")),
            None if is_leaving => {}
            None => canvas.say(msg!("bridge-drives")),
        }
    }
}

fn truck(weight: i32) -> Sprite {
    let (label, ink) = (weight.to_string(), art::pastel(weight as usize));
    let cargo = [(-40, -26), (14, -26), (14, 16), (-40, 16), (-40, -26)];
    Sprite::new(&label, ink)
        .solid()
        .patch(Ink::STEEL, &[(20, -14), (36, -14), (46, 2), (46, 20), (20, 20)])
        .patch(ink, &cargo)
        .line(ink, 8, &cargo)
        .disc(Ink::STEEL, 10, (-24, 28))
        .disc(Ink::STEEL, 10, (28, 28))
        .text(Ink::BLACK, (92 / label.len() as i32).min(38), (-13, -5), label)
}
