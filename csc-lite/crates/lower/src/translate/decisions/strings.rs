//! Chooses among strings by their length, and then by whichever characters tell them apart.

use std::collections::BTreeMap;
use std::sync::Arc;

use clr_lite_symbols::TypeId;
use rustc_hash::FxHashSet;

use crate::Lowered;
use crate::translate::Translator;
use crate::tree::*;

/// Up to this many strings are simply compared one after another.
const MOST_COMPARED: usize = 3;

/// How many positions are tried for the one that tells strings apart best.
const POSITIONS_TRIED: usize = 32;

type StringCase = (Arc<[u16]>, LabelId);

#[derive(Clone, Copy)]
enum Feature {
    Length,
    Character(usize),
}

impl Feature {
    fn of(self, text: &[u16]) -> i128 {
        match self {
            Feature::Length => text.len() as i128,
            Feature::Character(position) => text[position].into(),
        }
    }
}

impl Translator<'_> {
    /// The input is not null.
    pub(super) fn choose_string(
        &mut self,
        input: &Expr,
        cases: Vec<StringCase>,
        otherwise: LabelId,
        out: &mut Vec<Stmt>,
    ) -> Lowered<()> {
        if cases.len() <= MOST_COMPARED {
            return self.compare_strings(input, cases, otherwise, out);
        }
        self.split_strings(input, Feature::Length, cases, otherwise, out)
    }

    fn compare_strings(
        &self,
        input: &Expr,
        cases: Vec<StringCase>,
        otherwise: LabelId,
        out: &mut Vec<Stmt>,
    ) -> Lowered<()> {
        for (text, target) in cases {
            let operands = vec![input.clone(), Expr::new(ExprKind::Literal(Literal::String(text)), TypeId::STRING)];
            let equal = self.library.call(TypeId::STRING, "op_Equality", &[TypeId::STRING; 2], operands)?;
            out.push(Stmt::goto_if(equal, target));
        }
        out.push(Stmt::Goto(otherwise));
        Ok(())
    }

    /// Jumps on a feature of the input, and goes on so until one case is left.
    fn split_strings(
        &mut self,
        input: &Expr,
        feature: Feature,
        cases: Vec<StringCase>,
        otherwise: LabelId,
        out: &mut Vec<Stmt>,
    ) -> Lowered<()> {
        let key = match feature {
            Feature::Length => self.invoke_named(input.clone(), "get_Length", Vec::new())?,
            Feature::Character(at) => self.invoke_named(input.clone(), "get_Chars", vec![Expr::int(at as i32)])?,
        };
        let mut groups = BTreeMap::<i128, (LabelId, Vec<StringCase>)>::new();
        for case in cases {
            groups.entry(feature.of(&case.0)).or_insert_with(|| (self.unit.add_label(), Vec::new())).1.push(case);
        }
        let key = self.hold(key, out);
        out.push(Stmt::switch(key, groups.iter().map(|(&key, &(label, _))| (key, label)).collect(), otherwise));
        for (label, cases) in groups.into_values() {
            out.push(Stmt::Label(label));
            match cases.len() {
                1 => self.compare_strings(input, cases, otherwise, out)?,
                _ => {
                    self.split_strings(input, Feature::Character(most_telling_position(&cases)), cases, otherwise, out)?
                }
            }
        }
        Ok(())
    }
}

/// A position at which two or more distinct strings of one length have many different characters.
fn most_telling_position(cases: &[StringCase]) -> usize {
    let (first, second) = (&cases[0].0, &cases[1].0);
    let differing = first.iter().zip(second.iter()).take_while(|(ours, theirs)| ours == theirs).count();
    let tried = ((differing + 1).saturating_sub(POSITIONS_TRIED)..first.len()).take(POSITIONS_TRIED);
    let variety = |position: &usize| cases.iter().map(|(text, _)| text[*position]).collect::<FxHashSet<_>>().len();
    tried.max_by_key(variety).unwrap_or(differing)
}
