//! How a slow program's time grows: in words, and as a chart.

use std::time::Duration;

use itertools::Itertools;

use super::speed::seconds;
use crate::engine::Growth;
use crate::message::{Lang, Message, grouped, msg};
use crate::replay::{Chart, Mark};

pub fn onset(growth: &Growth, limit: Duration) -> Message {
    let from = rounded(growth.size_taking(limit) as f64);
    let (name, seconds) = (&growth.axis.name, limit.as_secs_f64().to_string());
    msg!("growth-onset", name, from, limit = growth.axis.limit, seconds)
}

pub fn rate(growth: &Growth) -> Message {
    let name = &growth.axis.name;
    let power = match (growth.exponent * 2.0) as u32 {
        ..=2 => name.clone(),
        3 => format!("{name}√{name}"),
        4 => format!("{name}²"),
        6 => format!("{name}³"),
        _ => format!("{name}^{}", growth.exponent),
    };
    let key = if growth.is_exponential() { "growth-exponential" } else { "growth-power" };
    msg!(key, name, power, limit = growth.axis.limit, time = duration(growth.seconds_at_limit()))
}

pub fn of_reference(growth: &Growth) -> Option<Message> {
    Some(msg!("growth-reference", seconds = seconds(growth.reference_at_limit?)))
}

/// In the largest unit of which there are at least two.
fn duration(seconds: f64) -> Message {
    const UNITS: [(&str, f64); 4] =
        [("year", 31_557_600.0), ("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
    let (unit, length) =
        UNITS.into_iter().find(|(_, length)| seconds >= 2.0 * length).unwrap_or(("second", 1.0));
    if seconds > 1000.0 * UNITS[0].1 {
        return msg!("growth-ages");
    }
    msg!("growth-duration", count = rounded(seconds / length).max(1), unit)
}

/// To two figures, which is more than an estimate can promise.
fn rounded(number: f64) -> u64 {
    let unit = 10_f64.powf((number.max(1.0).log10().floor() - 1.0).max(0.0));
    ((number / unit).round() * unit) as u64
}

/// Both axes are logarithmic, so that a power is a straight line.
pub fn chart(growth: &Growth, limit: Duration, lang: Lang) -> Chart {
    const LEAST_SECONDS: f64 = 0.01;
    let points = growth.points.iter().filter(|point| point.seconds >= LEAST_SECONDS).collect_vec();
    let (first, last) =
        (points.first().map_or(1, |point| point.size), points.last().map_or(1, |point| point.size));
    let (end, top) = (growth.axis.limit, growth.seconds_at_limit());
    let x = |size: u64| {
        (size as f64 / first as f64).ln() / (end as f64 / first as f64).ln().max(f64::EPSILON)
    };
    let y = |seconds: f64| (seconds / LEAST_SECONDS).ln() / (top / LEAST_SECONDS).ln();
    let mark = |size: u64, seconds: f64, time: Message| {
        let label = format!("{} = {}: {}", growth.axis.name, grouped(size), time.render(lang));
        Mark::new(x(size), y(seconds), label)
    };
    let measured = |size, taken: f64| {
        mark(size, taken, msg!("growth-seconds", seconds = seconds(Duration::from_secs_f64(taken))))
    };
    let ahead = (0..=16).map(|step| {
        (last as f64 * (end as f64 / last as f64).powf(f64::from(step) / 16.0)).round() as u64
    });
    let allowed = msg!("growth-chart-limit", seconds = limit.as_secs_f64().to_string());
    Chart {
        title: msg!("growth-chart", name = &growth.axis.name).render(lang),
        measured: points.iter().map(|point| measured(point.size, point.seconds)).collect(),
        estimated: ahead
            .map(|size| mark(size, growth.seconds_at(size), duration(growth.seconds_at(size))))
            .collect(),
        limit: Mark::new(0.0, y(limit.as_secs_f64()), allowed.render(lang)),
    }
}
