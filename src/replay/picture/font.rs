//! Letters for a picture: built in for English, and from the system for Korean.

use std::borrow::Cow;

use fontdb::{Database, FaceInfo, Style};
use itertools::Itertools;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::Lang;

/// The usual Korean fonts of Windows, macOS and Linux. Any other with Hangul will do.
const KOREAN: [&str; 6] = [
    "Pretendard",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "NanumGothic",
];

/// A font's bytes, and the language that they can write.
pub struct FontFile {
    bytes: Cow<'static, [u8]>,
    index: u32,
    pub lang: Lang,
}

impl FontFile {
    /// Falls back on English where the system has no font for `lang`.
    pub fn find(lang: Lang) -> Self {
        let bytes = Cow::Borrowed(epaint_default_fonts::UBUNTU_LIGHT);
        let english = Self { bytes, index: 0, lang: Lang::En };
        if lang == Lang::En {
            return english;
        }
        let mut system = Database::new();
        system.load_system_fonts();
        Self::korean(&system).unwrap_or(english)
    }

    fn korean(fonts: &Database) -> Option<Self> {
        let rank = |face: &&FaceInfo| {
            let named = |name: &&str| face.families.iter().any(|(family, _)| family == name);
            let family = KOREAN.iter().position(named).unwrap_or(KOREAN.len());
            (family, face.style != Style::Normal, face.weight.0.abs_diff(400))
        };
        let faces = fonts.faces().sorted_by_key(rank).collect_vec();
        faces.into_iter().find_map(|face| {
            fonts.with_face_data(face.id, |bytes, index| {
                let font = Font(Face::parse(bytes, index).ok()?);
                let writes = ["한", "A", "1"].iter().all(|text| font.outline(text, 1.0).is_some());
                writes.then(|| Self { bytes: bytes.to_vec().into(), index, lang: Lang::Ko })
            })?
        })
    }

    pub fn font(&self) -> Font<'_> {
        Font(Face::parse(&self.bytes, self.index).expect("the font parsed when it was chosen"))
    }
}

pub struct Font<'a>(Face<'a>);

impl Font<'_> {
    /// How far short of a medium weight the strokes are, as a share of the font's size.
    pub fn thinness(&self) -> f32 {
        f32::from(430_u16.saturating_sub(self.0.weight().to_number())) / 6000.0
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|c| self.advance(c)).sum::<f32>() * self.scale(size)
    }

    /// From the origin rightwards, on the baseline. None if nothing would show.
    pub fn outline(&self, text: &str, size: f32) -> Option<Path> {
        let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
        for c in text.chars() {
            if let Some(glyph) = self.0.glyph_index(c) {
                self.0.outline_glyph(glyph, &mut pen);
            }
            pen.left += self.advance(c);
        }
        pen.path.finish()?.transform(Transform::from_scale(self.scale(size), -self.scale(size)))
    }

    fn advance(&self, c: char) -> f32 {
        let advance = self.0.glyph_index(c).and_then(|glyph| self.0.glyph_hor_advance(glyph));
        f32::from(advance.unwrap_or(0))
    }

    fn scale(&self, size: f32) -> f32 {
        size / f32::from(self.0.units_per_em())
    }
}

struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_font_without_hangul_is_not_taken_for_korean() {
        let mut fonts = Database::new();
        fonts.load_font_data(epaint_default_fonts::UBUNTU_LIGHT.to_vec());
        assert_eq!(fonts.len(), 1);
        assert!(FontFile::korean(&fonts).is_none());
    }
}
