//! Chains of `+`, which are bound in one loop so that the strings among them are joined once and not at every step.

use smallvec::SmallVec;
use syntax::{Expression, InterpolatedPart, Literal};

use crate::prelude::*;

/// The most UTF-16 units that a module can hold as literals. Constants that each double the last soon pass any size.
const LONGEST_CONSTANT: usize = 1 << 23;

/// The text of a constant string, with null as empty.
fn constant_text(value: &Expr) -> Option<&[u16]> {
    match value.constant().filter(|_| value.ty == TypeId::STRING)? {
        Constant::String(units) => Some(units),
        _ => Some(&[]),
    }
}

fn interpolated_parts(kind: &ExpressionKind) -> Option<&[InterpolatedPart]> {
    if let ExpressionKind::InterpolatedString(parts) = kind { Some(parts) } else { None }
}

fn utf8_bytes(kind: &ExpressionKind) -> Option<&[u8]> {
    if let ExpressionKind::Literal(Literal::Utf8String(bytes)) = kind { Some(bytes) } else { None }
}

fn addends(kind: &ExpressionKind) -> Option<(ExpressionId, ExpressionId)> {
    match *kind {
        ExpressionKind::Binary { operator: syntax::BinaryOperator::Add, left, right } => Some((left, right)),
        _ => None,
    }
}

/// One `+ term` of a chain.
struct Addition<'a> {
    term: ExpressionId,
    /// The chain up to and with this term.
    sum: &'a Expression,
}

impl<'a> Binder<'a> {
    /// `first + term + term ...`, given the first operand of the last addition, and that addition.
    pub fn bind_sum(&mut self, mut first: ExpressionId, term: ExpressionId, whole: &'a Expression) -> Operand<'a> {
        let tree = self.tree();
        let mut additions: SmallVec<[Addition; 4]> = SmallVec::from_iter([Addition { term, sum: whole }]);
        while let Some((left, term)) = addends(&tree[first].kind) {
            additions.push(Addition { term, sum: &tree[first] });
            first = left;
        }
        additions.reverse();
        let (mut sum, joined) = self.bind_start_of_sum(first, &additions);
        let mut texts = Vec::new();
        for addition in &additions[joined..] {
            let term = self.bind_operand(addition.term);
            let (so_far, term) = (self.settle(sum), self.settle(term));
            sum = match term {
                Operand::Value(text) if so_far.value().and_then(constant_text).and(constant_text(&text)).is_some() => {
                    texts.push(text);
                    so_far
                }
                term => {
                    let (so_far, span) = (self.append_texts(so_far, std::mem::take(&mut texts)), addition.sum.span);
                    let sum = self.binary(syntax::BinaryOperator::Add, [so_far, term], span).at(span).into();
                    self.check_in_tree(addition.sum, &sum);
                    sum
                }
            };
        }
        match self.append_texts(sum, texts) {
            Operand::Value(value) => value.at(whole.span).into(),
            pending => pending,
        }
    }

    /// Interpolated strings at the start of a sum count as one, as do UTF-8 literals. Gives the additions so used up.
    fn bind_start_of_sum(&mut self, first: ExpressionId, additions: &[Addition<'a>]) -> (Operand<'a>, usize) {
        if let Some((parts, count)) = self.leading_literals(first, additions, interpolated_parts) {
            (self.bind_interpolation(parts.into_iter().flatten(), additions[count - 1].sum.span), count)
        } else if let Some((bytes, count)) = self.leading_literals(first, additions, utf8_bytes) {
            (self.bind_utf8_string(&bytes.concat(), additions[count - 1].sum.span).into(), count)
        } else {
            (self.bind_operand(first), 0)
        }
    }

    /// The literals of one kind that start a sum, and how many additions join them, if any does.
    fn leading_literals<T>(
        &self,
        first: ExpressionId,
        additions: &[Addition],
        literal: fn(&'a ExpressionKind) -> Option<T>,
    ) -> Option<(Vec<T>, usize)> {
        let mut literals = self.literals_in(first, literal)?;
        let later: Vec<_> = additions.iter().map_while(|addition| self.literals_in(addition.term, literal)).collect();
        let count = later.len();
        literals.extend(later.into_iter().flatten());
        (count > 0).then_some((literals, count))
    }

    /// The literals of one kind in an expression, if it has nothing else but `+` and parentheses.
    fn literals_in<T>(&self, expression: ExpressionId, literal: fn(&'a ExpressionKind) -> Option<T>) -> Option<Vec<T>> {
        let (mut literals, mut unread) = (Vec::new(), SmallVec::<[_; 4]>::from_iter([expression]));
        while let Some(next) = unread.pop() {
            match &self.tree()[next].kind {
                &ExpressionKind::Parenthesized(inner) => unread.push(inner),
                kind if let Some((left, right)) = addends(kind) => unread.extend([left, right]),
                kind => literals.push(literal(kind)?),
            }
        }
        literals.reverse();
        Some(literals)
    }

    fn append_texts(&mut self, first: Operand<'a>, mut texts: Vec<Expr>) -> Operand<'a> {
        let Some(last) = texts.last() else { return first };
        let span = first.span().to(last.span);
        texts.insert(0, self.natural(first));
        self.concatenate(texts, span).into()
    }

    /// Joins two or more operands of `+` on strings, folding the constants at the start and keeping a chain flat.
    pub fn concatenate(&mut self, mut operands: Vec<Expr>, span: Span) -> Expr {
        let texts: Vec<_> = operands.iter().map_while(constant_text).collect();
        let count = texts.len();
        if texts.iter().map(|text| text.len()).sum::<usize>() > LONGEST_CONSTANT {
            return self.fail(errors::constant_too_long(span, LONGEST_CONSTANT));
        } else if count > 1 {
            let joined = build::constant(Constant::String(texts.concat().into()), span);
            if count == operands.len() {
                return joined;
            }
            operands.splice(..count, [joined]);
        }
        let mut flat = Vec::new();
        for operand in operands {
            match operand.kind {
                ExprKind::Concat(inner) if flat.is_empty() => flat = inner,
                ExprKind::Concat(inner) => flat.extend(inner),
                ExprKind::Convert { kind: ConversionKind::Box | ConversionKind::Retype, operand: inner }
                    if operand.ty == TypeId::OBJECT =>
                {
                    flat.push(*inner)
                }
                _ => flat.push(operand),
            }
        }
        Expr::new(ExprKind::Concat(flat), TypeId::STRING, span)
    }
}
