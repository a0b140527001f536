//! Jumps on an integer: a table for each dense run of cases, and a binary search among the runs.

use clr_lite_lower::tree::{Expr, LabelId};
use clr_lite_metadata::OpCode::{self, *};
use clr_lite_symbols::SpecialType;

use super::Generator;
use crate::assembler::Label;

type Case = (i128, LabelId);

/// Fewer cases than this are tested one by one.
const SMALLEST_TABLE: usize = 3;
/// Up to this many runs are tried in turn.
const LONGEST_SCAN: usize = 3;

/// Whether at least a third of a table's entries would be cases.
fn is_dense(cases: &[Case]) -> bool {
    cases[cases.len() - 1].0 - cases[0].0 < 3 * cases.len() as i128
}

/// Splits cases into dense runs, joining each with its predecessors for as long as they stay dense.
fn dense_runs(cases: &[Case]) -> Vec<&[Case]> {
    let mut runs: Vec<&[Case]> = Vec::new();
    for end in 1..=cases.len() {
        let mut start = end - 1;
        while let Some(previous) = runs.pop_if(|previous| is_dense(&cases[start - previous.len()..end])) {
            start -= previous.len();
        }
        runs.push(&cases[start..end]);
    }
    runs
}

impl Generator<'_> {
    pub(super) fn switch(&mut self, value: &Expr, cases: &[Case], otherwise: LabelId) {
        let otherwise = self.label(otherwise);
        self.search(value, &dense_runs(cases), otherwise);
    }

    fn search(&mut self, value: &Expr, runs: &[&[Case]], otherwise: Label) {
        if runs.len() <= LONGEST_SCAN {
            runs.iter().for_each(|run| self.try_run(value, run));
            return self.il.branch(Br, otherwise);
        }
        let (lower, upper) = runs.split_at(runs.len() / 2);
        let is_upper = self.il.new_label();
        let is_signed = self.primitive(value.ty).is_some_and(SpecialType::is_signed);
        self.branch_on(value, if is_signed { Bge } else { BgeUn }, upper[0][0].0, is_upper);
        self.search(value, lower, otherwise);
        self.il.mark(is_upper);
        self.search(value, upper, otherwise);
    }

    fn branch_on(&mut self, value: &Expr, comparison: OpCode, constant: i128, target: Label) {
        self.value(value);
        self.integer(constant, value.ty);
        self.il.branch(comparison, target);
    }

    /// Jumps to the case of a run that the value is, and goes on if it is none.
    fn try_run(&mut self, value: &Expr, run: &[Case]) {
        if run.len() < SMALLEST_TABLE {
            for &(constant, target) in run {
                let target = self.label(target);
                self.branch_on(value, Beq, constant, target);
            }
            return;
        }

        let (first, last, next) = (run[0].0, run[run.len() - 1].0, self.il.new_label());
        let mut table = vec![next; (last - first + 1) as usize];
        for &(constant, target) in run {
            table[(constant - first) as usize] = self.label(target);
        }
        let is_wide = self.primitive(value.ty).and_then(SpecialType::size).is_none_or(|size| size > 4);
        if is_wide {
            // `switch` looks at only 32 bits.
            self.offset_from(value, first);
            self.integer(last - first, value.ty);
            self.il.branch(BgtUn, next);
        }
        self.offset_from(value, first);
        if is_wide {
            self.il.op(ConvU4);
        }
        self.il.switch(table.into());
        self.il.mark(next);
    }

    fn offset_from(&mut self, value: &Expr, first: i128) {
        self.value(value);
        if first != 0 {
            self.integer(first, value.ty);
            self.il.op(Sub);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_far_apart_get_separate_tables() {
        let cases = [i64::MIN.into(), 1, 2, 4, 7, 1000, 1001, 1002, u64::MAX.into()].map(|value| (value, LabelId(0)));
        assert_eq!(dense_runs(&cases).iter().map(|run| run.len()).collect::<Vec<_>>(), [1, 4, 3, 1]);
    }
}
