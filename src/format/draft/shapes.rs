//! What one line of a layout may be: values, an array, a word, free text or an operation.

use itertools::Itertools;

use super::layout::{Count, Field, Formula, Id, Item, Times};
use super::prior::{self, Bits, Scalar};
use super::steps::{Rows, Step, Steps};
use super::table::{Line, integer, is_numeric};
use super::text::is_quotable;

const MOST_VALUES: usize = 12;
const MOST_KEYWORDS: usize = 12;

impl Steps<'_, '_> {
    /// The lines that might read all these rows.
    pub fn shapes(&self, rows: &Rows, times: Option<&Times>, work: &mut usize) -> Vec<Step> {
        let Some(&(_, first)) = rows.first() else { return Vec::new() };
        *work += self.counts.len() + rows.iter().map(|(_, line)| line.width).sum::<usize>();
        let id = self.next_id + usize::from(times.is_some());
        let values = |from: Id, count: usize| (from..from + count).map(Field::Value);
        let mut steps = Vec::new();
        let mut add = |fields: Vec<Field>, cost: Bits| {
            let next_id = id + fields.len();
            let (item, cost) = (Item::Line(fields), prior::LINE + cost);
            steps.push(Step { item, cost, next_id, vertices: None });
        };
        let height = times.and_then(Times::count);
        // The counts that give each row's size, but for rows that an empty array would skip.
        let sizes = |size: &dyn Fn(Line) -> Option<usize>| -> Vec<(Count, Bits)> {
            let fits = |count: Count| {
                let mut given = rows.iter().map(|(at, line)| (at.count(count), size(*line)));
                given.all(|(count, size)| count == size || count == Some(0))
            };
            let counts = self.counts.iter().filter(|(count, _)| fits(*count));
            counts.map(|&(count, cost)| (count, self.as_width(count, cost, height))).collect()
        };
        let is_even = rows.iter().all(|(_, line)| line.width == first.width);
        let mut not_characters = 0;
        if is_even && first.width == 1 {
            let (odd, otherwise) = prior::as_characters(rows.iter().map(|(_, line)| line.text));
            let mut lengths = sizes(&|line| Some(line.text.chars().count()));
            let length = first.text.chars().count();
            if height.is_some()
                && rows.len() > 2
                && rows.iter().all(|(_, line)| line.text.chars().count() == length)
            {
                lengths.push((Count::Fixed(length), 45));
            }
            for (count, cost) in lengths {
                not_characters = otherwise;
                add(vec![Field::Chars(id, count)], cost + odd);
            }
        }
        if is_even && first.width <= MOST_VALUES {
            let words = first.words().filter(|word| !is_numeric(word)).count() as Bits;
            let cost = prior::values(first.width) + prior::WORD * words + not_characters;
            add(values(id, first.width).collect(), cost);
        }
        if is_even && first.width > 2 {
            let count = Count::Fixed(first.width);
            add(vec![Field::Array(id, count)], self.as_width(count, prior::FIXED_COUNT, height));
        }
        if height.is_some()
            && rows.len() > 2
            && rows[..3].iter().map(|(_, line)| line.width).eq(1..=3)
        {
            add(vec![Field::Array(id, Count::Row)], prior::TRIANGLE);
        }
        for before in 0..3 {
            for (count, cost) in sizes(&|line| line.width.checked_sub(before)) {
                let fields = values(id, before).chain([Field::Array(id + before, count)]);
                let is_column = is_even
                    && first.width == 1
                    && times.is_some()
                    && (rows.len() > 1 || self.depth == 0);
                let odd = 2 * prior::BESIDE_ARRAY * (before as Bits + Bits::from(is_column));
                add(fields.collect(), prior::ARRAY + cost + odd);
            }
        }
        for (before, at, after, formula, cost) in counted_arrays() {
            let count = Count::Of(formula, id + at, id + at);
            let fits = |line: Line| {
                let size = count.value(|_| integer(line.words().nth(at)?));
                size.is_some() && size == line.width.checked_sub(before + after)
            };
            if rows.iter().all(|(_, line)| fits(*line)) {
                let fields = values(id, before).chain([Field::Array(id + before, count)]);
                let is_one = is_even && first.width == before + 1 + after;
                add(
                    fields.chain(values(id + before + 1, after)).collect(),
                    cost + prior::COUNT_OF_ONE * Bits::from(is_one),
                );
            }
        }
        if rows.iter().any(|(_, line)| line.width > 1) {
            let numeric = rows.iter().filter(|(_, line)| is_numeric(line.text)).count();
            let even = prior::EVEN_TEXT * Bits::from(is_even && rows.len() > 1);
            let numbers = prior::NUMBERS_AS_TEXT * numeric.min(4) as Bits;
            add(vec![Field::Rest(id)], prior::FREE_TEXT + even + numbers);
        }
        steps.extend(choice(rows.iter().map(|(_, line)| *line), id).filter(|_| times.is_some()));
        steps
    }

    /// What a count costs as a row's width, once another has been taken for the height.
    fn as_width(&self, count: Count, cost: Bits, height: Option<Count>) -> Bits {
        let Some(height) = height else { return cost };
        if count == height {
            let is_late = self.scalars.windows(2).any(|pair| {
                pair[0].line == pair[1].line && !pair[0].is_used && count.uses(pair[1].id)
            });
            return prior::SQUARE + prior::LATE_SIDE * Bits::from(is_late);
        }
        let after = |it: &Scalar| Scalar { is_used: it.is_used || height.uses(it.id), ..*it };
        let usual = |scalars: &[Scalar]| {
            prior::counts(scalars)
                .into_iter()
                .find(|(other, _)| *other == count)
                .map_or(0, |(_, cost)| cost)
        };
        cost - usual(self.scalars) + usual(&self.scalars.iter().map(after).collect_vec())
    }
}

/// Lines like `K A[K]`: how many values stand before the array, which of them is its count, how
/// many stand after it, the count's formula, and the cost.
fn counted_arrays() -> impl Iterator<Item = (usize, usize, usize, Formula, Bits)> {
    let places = (1..=3)
        .flat_map(|before| (0..before).flat_map(move |at| [(before, at, 0), (before, at, 1)]));
    places.flat_map(|(before, at, after)| {
        let others = before - 1 + 2 * after + usize::from(at + 1 < before);
        let cost = prior::COUNTED_ARRAY + prior::BESIDE_ARRAY * others as Bits;
        [(before, at, after, Formula::Same, cost), (before, at, after, Formula::Double, cost + 30)]
    })
}

/// Operations, where a line's first word tells what follows it, and not all are alike.
pub fn choice<'a>(rows: impl Iterator<Item = Line<'a>>, mut next_id: Id) -> Option<Step> {
    let mut kinds: Vec<(&str, usize)> = Vec::new();
    let mut cost = prior::LINE + prior::CHOICE;
    for line in rows {
        let keyword = line.words().next()?;
        match kinds.iter().find(|(known, _)| *known == keyword) {
            Some(&(_, width)) if width == line.width => continue,
            None if kinds.len() < MOST_KEYWORDS && line.width <= 6 => {}
            _ => return None,
        }
        cost += match integer(keyword) {
            Some(0..=9) => prior::NUMBER_AS_KEYWORD,
            _ if is_numeric(keyword) || !is_quotable(keyword) => return None,
            // Sentences also differ in their first words, but hold more words.
            _ => {
                let words = line.words().skip(1).filter(|word| word.len() > 1 && !is_numeric(word));
                prior::KEYWORD + prior::WORD_AFTER_KEYWORD * words.count() as Bits
            }
        };
        kinds.push((keyword, line.width));
    }
    kinds.iter().any(|(_, width)| *width != kinds[0].1).then_some(())?;
    let numbers = kinds.iter().filter(|(keyword, _)| is_numeric(keyword)).count();
    (numbers == 0 || numbers == kinds.len()).then_some(())?;
    if numbers > 0 {
        kinds.sort_unstable();
    }
    let choices = kinds.into_iter().map(|(keyword, width)| {
        let fields = (next_id..next_id + width - 1).map(Field::Value).collect();
        next_id += width - 1;
        (keyword.to_owned(), fields)
    });
    Some(Step { item: Item::Choice(choices.collect()), cost, next_id, vertices: None })
}
