//! The greatest common divisor by Lehmer's method (Knuth, algorithm 4.5.2 L), which takes some thirty bits off both
//! numbers in each pass, where num-bigint's takes one.

use num_integer::Integer;

use super::to_big;

/// How many leading bits stand for a number. Sums of them and of the cofactors then fit in an `i64`.
const LEADING_BITS: u32 = 62;

/// Neither magnitude ends in a zero limb.
pub(super) fn of(mut larger: Vec<u64>, mut smaller: Vec<u64>) -> Vec<u64> {
    if (larger.len().cmp(&smaller.len())).then_with(|| larger.iter().rev().cmp(smaller.iter().rev())).is_lt() {
        std::mem::swap(&mut larger, &mut smaller);
    }
    while !smaller.is_empty() {
        if let ([left], [right]) = (&larger[..], &smaller[..]) {
            return vec![left.gcd(right)];
        }
        if let Some(matrix) = cofactors(&larger, &smaller) {
            transform(&mut larger, &mut smaller, matrix);
        } else {
            let remainder = (to_big(&larger) % to_big(&smaller)).to_u64_digits();
            larger = std::mem::replace(&mut smaller, remainder);
        }
    }
    larger
}

/// The steps of Euclid's algorithm that the leading bits decide, as one matrix, if there are any.
fn cofactors(larger: &[u64], smaller: &[u64]) -> Option<[i64; 4]> {
    let top = larger.len() - 1;
    let leading = |limbs: &[u64]| {
        let limb = |place: usize| u128::from(limbs.get(place).copied().unwrap_or(0));
        ((limb(top) << u64::BITS | limb(top - 1)) << larger[top].leading_zeros() >> (u128::BITS - LEADING_BITS)) as i64
    };
    let (mut x, mut y) = (leading(larger), leading(smaller));
    let [mut a, mut b, mut c, mut d] = [1, 0, 0, 1];
    while y + c > 0 && y + d > 0 {
        let quotient = (x + a) / (y + c);
        if quotient != (x + b) / (y + d) {
            break;
        }
        [a, b, c, d, x, y] = [c, d, a - quotient * c, b - quotient * d, y, x - quotient * y];
    }
    (b != 0).then_some([a, b, c, d])
}

fn transform(larger: &mut Vec<u64>, smaller: &mut Vec<u64>, matrix: [i64; 4]) {
    let [a, b, c, d] = matrix.map(i128::from);
    smaller.resize(larger.len(), 0);
    let (mut first, mut second) = (0, 0);
    for (x, y) in larger.iter_mut().zip(smaller.iter_mut()) {
        first = (first >> u64::BITS) + a * i128::from(*x) + b * i128::from(*y);
        second = (second >> u64::BITS) + c * i128::from(*x) + d * i128::from(*y);
        (*x, *y) = (first as u64, second as u64);
    }
    for limbs in [larger, smaller] {
        while limbs.pop_if(|limb| *limb == 0).is_some() {}
    }
}
