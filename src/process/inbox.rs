//! Cuts what a runner says into lines and results, looking at each byte once.

use super::Event;
use super::streams::into_text;
use crate::engine::Ending;

/// No runner says this much on one line.
const LONGEST_LINE: usize = 64 << 10;

#[derive(Default)]
pub struct Inbox {
    pub bytes: Vec<u8>,
    /// How many of them are known to hold no end of line.
    searched: usize,
    /// The length of the result that was announced and has not all come.
    awaited: Option<usize>,
}

impl Inbox {
    /// The next whole reply. A result longer than `most` is not waited for.
    pub fn take(&mut self, most: u64) -> Option<Event> {
        if let Some(length) = self.awaited {
            if length as u64 > most {
                return Some(Event::Exceeded(Ending::OutputLimit));
            }
            self.awaited.take_if(|_| self.bytes.len() >= length)?;
            return Some(Event::Returned(self.first(length)));
        }
        let Some(end) = self.bytes[self.searched..].iter().position(|&byte| byte == b'\n') else {
            if self.bytes.len() > LONGEST_LINE {
                self.bytes.clear();
            }
            self.searched = self.bytes.len();
            return None;
        };
        let line = self.first(self.searched + end + 1).trim_end().to_owned();
        self.awaited = line.strip_prefix("result ").and_then(|length| length.parse().ok());
        if self.awaited.is_some() { self.take(most) } else { Some(Event::Said(line)) }
    }

    fn first(&mut self, count: usize) -> String {
        self.searched = 0;
        let rest = self.bytes.split_off(count);
        into_text(std::mem::replace(&mut self.bytes, rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_whole_however_it_arrives() {
        let said = "ready\r\nresult 0\nresult 11\n뱀\ndone 1\ndone 0\nresult 12\n";
        for size in 1..said.len() {
            let (mut inbox, mut events) = (Inbox::default(), Vec::new());
            for piece in said.as_bytes().chunks(size) {
                inbox.bytes.extend(piece);
                events.extend(std::iter::from_fn(|| inbox.take(11)).take(5));
            }
            let expected = r#"[Said("ready"), Returned(""), Returned("뱀\ndone 1\n"), Said("done 0"), Exceeded(OutputLimit)]"#;
            assert_eq!(format!("{:?}", &events[..5]), expected);
        }
    }
}
