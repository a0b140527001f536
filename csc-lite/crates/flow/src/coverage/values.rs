//! Sets of the values that a pattern can compare with, as intervals on one line on which every type has a place.

use std::ops::Range;
use std::sync::Arc;

use clr_lite_bound::BinaryOperator;
use clr_lite_symbols::{Constant, Decimal, SpecialType};
use rustc_hash::FxHashMap;

/// A place on the line. The second part is for the fraction of a `decimal`.
pub type Point = (i128, i128);

const LOWEST: Point = (i128::MIN, 0);
const HIGHEST: Point = (i128::MAX, 0);

/// Above every number, so that no ordering includes it.
const NAN: Point = (i128::MAX - 1, 0);

/// Disjoint intervals, in order.
#[derive(Clone)]
pub struct Values(Vec<Range<Point>>);

impl Values {
    /// Every value of a type, or the whole line if there are too many to cover.
    pub fn of_type(ty: Option<SpecialType>) -> Values {
        let bits = ty.and_then(SpecialType::size).unwrap_or(8) * 8;
        match ty {
            Some(SpecialType::Boolean) => integers(0..2).into(),
            Some(SpecialType::Decimal) => (LOWEST..NAN).into(),
            Some(ty) if ty.is_signed() => integers(-(1 << (bits - 1))..1 << (bits - 1)).into(),
            Some(ty) if ty.is_unsigned() => integers(0..1 << bits).into(),
            _ => (LOWEST..HIGHEST).into(),
        }
    }

    pub fn of_length() -> Values {
        integers(0..1 << 31).into()
    }

    /// Whether the values are all in the interval, or all outside it, if they are either.
    pub fn are_within(&self, interval: &Range<Point>) -> Option<bool> {
        if self.overlapping(interval).is_empty() {
            return Some(false);
        }
        (interval.start <= self.0[0].start && self.0[self.0.len() - 1].end <= interval.end).then_some(true)
    }

    pub fn within(&self, interval: &Range<Point>) -> Values {
        let clip = |it: &Range<Point>| it.start.max(interval.start)..it.end.min(interval.end);
        Values(self.0[self.overlapping(interval)].iter().map(clip).collect())
    }

    pub fn remove(&mut self, interval: &Range<Point>) {
        let overlapping = self.overlapping(interval);
        if !overlapping.is_empty() {
            let ends = [self.0[overlapping.start].start..interval.start, interval.end..self.0[overlapping.end - 1].end];
            self.0.splice(overlapping, ends.into_iter().filter(|end| !end.is_empty()));
        }
    }

    /// The integer in the set that is nearest to zero.
    pub fn simplest_integer(&self) -> Option<i128> {
        self.0
            .iter()
            .map(|it| 0.clamp(it.start.0, (it.end.0 - 1).max(it.start.0)))
            .min_by_key(|value| value.unsigned_abs())
    }

    pub fn has_integer(&self, value: i128) -> bool {
        self.are_within(&integers(value..value + 1)) != Some(false)
    }

    fn overlapping(&self, interval: &Range<Point>) -> Range<usize> {
        let first = self.0.partition_point(|it| it.end <= interval.start);
        first..self.0.partition_point(|it| it.start < interval.end).max(first)
    }
}

impl From<Range<Point>> for Values {
    fn from(interval: Range<Point>) -> Values {
        Values(vec![interval])
    }
}

/// Places constants on the line. Strings have no order, so each new one takes the next integer.
#[derive(Default)]
pub struct Line {
    strings: FxHashMap<Arc<[u16]>, i128>,
}

impl Line {
    /// The values `x` for which `x operator constant` holds.
    pub fn interval(&mut self, operator: BinaryOperator, constant: &Constant) -> Range<Point> {
        let place = self.place(constant);
        match operator {
            BinaryOperator::Less => LOWEST..place.start,
            BinaryOperator::LessOrEqual => LOWEST..place.end,
            BinaryOperator::Greater => place.end..NAN,
            BinaryOperator::GreaterOrEqual => place.start..NAN,
            _ => place,
        }
    }

    fn place(&mut self, constant: &Constant) -> Range<Point> {
        let integer = match constant {
            Constant::Bool(value) => (*value).into(),
            Constant::Float(value) => return real((*value).into()),
            Constant::Double(value) => return real(*value),
            Constant::Decimal(value) => return decimal(value),
            Constant::String(text) => {
                let next = self.strings.len() as i128;
                *self.strings.entry(text.clone()).or_insert(next)
            }
            _ => constant.to_integer().unwrap_or(0),
        };
        integers(integer..integer + 1)
    }
}

fn integers(range: Range<i128>) -> Range<Point> {
    (range.start, 0)..(range.end, 0)
}

fn real(value: f64) -> Range<Point> {
    if value.is_nan() {
        return NAN..HIGHEST;
    }
    // The bits of non-negative numbers are in the numbers' order.
    let magnitude = i128::from(value.abs().to_bits());
    let place = if value < 0.0 { -magnitude } else { magnitude };
    integers(place..place + 1)
}

fn decimal(value: &Decimal) -> Range<Point> {
    let mantissa = if value.is_negative { -(value.mantissa as i128) } else { value.mantissa as i128 };
    let unit = 10i128.pow(value.scale.into());
    let (whole, fraction) = (mantissa.div_euclid(unit), mantissa.rem_euclid(unit) * (10i128.pow(28) / unit));
    (whole, fraction)..(whole, fraction + 1)
}
