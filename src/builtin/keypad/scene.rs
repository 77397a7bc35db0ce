//! A step for each digit, and the answer as it grows beside the keypad.

use super::rules::{Dialling, Event, HOMES, Hand, key};
use crate::builtin::simulation::grid::{from_one, spots};
use crate::builtin::simulation::{Canvas, Drawing, art};
use crate::message::msg;
use crate::problem::scene::{Floor, Ink, Poster, Spot, Sprite};

impl Drawing for Dialling {
    fn canvas(&self) -> Canvas {
        let mut canvas =
            Canvas::new(msg!("keypad-title"), msg!("keypad-clock"), from_one(4, 3), Vec::new());
        (canvas.floor, canvas.poster) = (Floor::Plain, Poster::End);
        canvas.add_list(msg!("keypad-pressed-by"));
        canvas.add_key(art::key(label(Hand::Left)), msg!("keypad-key-left"));
        canvas.add_key(art::key(label(Hand::Right)), msg!("keypad-key-right"));
        draw(&mut canvas, HOMES);
        canvas.say(msg!("keypad-start", hand = self.hand.letter()));
        canvas
    }

    fn show(&self, canvas: &mut Canvas, Event::Pressed { number, hand, distances, thumbs }: Event) {
        canvas.begin_step(key(number), &[]);
        draw(canvas, thumbs);
        canvas.mark(key(number), art::frame(art::RED));
        canvas.add_to_list(label(hand));
        if distances.is_some() {
            canvas.flag(art::key(label(hand)));
        }
        let sentence = match distances {
            Some([left, right]) => msg!("keypad-middle", left, right),
            None => msg!("keypad-side"),
        };
        canvas.say(sentence.with("number", number).with("hand", hand.letter()));
    }
}

fn draw(canvas: &mut Canvas, thumbs: [Spot; 2]) {
    for (spot, sign) in spots(from_one(4, 3)).zip("123456789*0#".chars()) {
        let look =
            match [Hand::Left, Hand::Right].into_iter().find(|&it| thumbs[it as usize] == spot) {
                Some(hand) => {
                    let key = art::lit(sign, art::pastel(hand as usize));
                    let key = key.text(Ink::BLACK, 22, (-27, -27), hand.letter());
                    Sprite { glyph: format!("{sign}{}", hand.letter()), ..key }
                }
                None => art::tile(sign, art::PALE),
            };
        canvas.put(spot, look);
    }
}

fn label(hand: Hand) -> Sprite {
    art::lit(hand.letter(), art::pastel(hand as usize))
}
