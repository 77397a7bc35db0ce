//! Pictures into a GIF: one palette for all, and only the changed pixels of each.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use tiny_skia::Pixmap;

use crate::problem::scene::Ink;

type Rgb = [u8; 3];

/// The index that lets the picture before show through. The colours come before it.
const UNCHANGED: u8 = 255;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: Vec<Rgb>,
    nearest: FxHashMap<Rgb, u8>,
    before: Option<Pixmap>,
}

impl Film {
    /// The `inks` stay exact. The rest of the palette goes to the soft edges in `samples`.
    pub fn new(inks: impl Iterator<Item = Ink>, samples: &[Pixmap]) -> Result<Self, EncodingError> {
        let mut palette = inks.map(Ink::rgb).collect_vec();
        palette.sort_unstable();
        palette.dedup();
        palette.truncate(UNCHANGED.into());
        let mut counts: FxHashMap<Rgb, u64> = FxHashMap::default();
        for run in samples.iter().flat_map(|sample| pixels(sample).chunk_by(|a, b| a == b)) {
            *counts.entry(rgb(run[0])).or_default() += 1;
        }
        extend(&mut palette, counts);

        let mut table = palette.concat();
        table.resize(3 * 256, 0);
        let (width, height) = (samples[0].width() as u16, samples[0].height() as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, palette, nearest: FxHashMap::default(), before: None })
    }

    /// Shows `picture` for `delay` hundredths of a second.
    pub fn add(&mut self, picture: Pixmap, delay: u16) -> Result<(), EncodingError> {
        let (width, before) = (picture.width() as usize, self.before.take());
        let mut indices = vec![UNCHANGED; pixels(&picture).len()];
        // Whole runs are compared first, since most of a picture is as it was.
        const RUN: usize = 32;
        for (start, run) in (0..).step_by(RUN).zip(pixels(&picture).chunks(RUN)) {
            let old = before.as_ref().map(|before| &pixels(before)[start..start + run.len()]);
            if old.map(<[_]>::as_flattened) == Some(run.as_flattened()) {
                continue;
            }
            for (offset, &pixel) in run.iter().enumerate() {
                if old.is_none_or(|old| old[offset] != pixel) {
                    indices[start + offset] = self.index(rgb(pixel));
                }
            }
        }
        let blank = vec![UNCHANGED; width];
        let top = indices.chunks(width).position(|row| row != blank).unwrap_or(0);
        let bottom = indices.chunks(width).rposition(|row| row != blank).unwrap_or(0) + 1;
        self.before = Some(picture);
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            buffer: indices[top * width..bottom * width].into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let choices = (0..UNCHANGED).zip(&self.palette);
            choices.min_by_key(|&(_, &choice)| distance(choice, colour)).map_or(0, |(at, _)| at)
        })
    }
}

/// Fills the palette, each time with the colour whose absence shows most.
fn extend(palette: &mut Vec<Rgb>, counts: FxHashMap<Rgb, u64>) {
    let error = |colour| palette.iter().map(|&had| distance(had, colour)).fold(u64::MAX, u64::min);
    let mut wanted = counts.into_iter().map(|(c, count)| (c, count, error(c))).collect_vec();
    while palette.len() < UNCHANGED.into() {
        let worst = wanted.iter().map(|&(colour, count, error)| (count * error, colour)).max();
        let Some((1.., added)) = worst else { return };
        palette.push(added);
        for (colour, _, error) in &mut wanted {
            *error = distance(*colour, added).min(*error);
        }
    }
}

fn distance(a: Rgb, b: Rgb) -> u64 {
    let square = |channel: usize| u64::from(a[channel].abs_diff(b[channel])).pow(2);
    2 * square(0) + 4 * square(1) + square(2)
}

fn pixels(picture: &Pixmap) -> &[[u8; 4]] {
    picture.data().as_chunks().0
}

fn rgb([red, green, blue, _]: [u8; 4]) -> Rgb {
    [red, green, blue]
}
