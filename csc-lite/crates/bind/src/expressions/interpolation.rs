//! Interpolated strings (ECMA-334 12.8.3): as a `string`, as a `FormattableString`, or appended to a handler.

use syntax::InterpolatedPart;

use crate::prelude::*;

/// The most values that `string.Format` takes without an array.
const LONGEST_FORMAT_OVERLOAD: usize = 3;

pub(crate) struct Interpolation<'a> {
    pub(super) parts: Vec<Part<'a>>,
    /// Whether a hole awaits, which the default handler, a ref struct, could not survive.
    awaits: bool,
}

pub(super) enum Part<'a> {
    Text(&'a [u16]),
    Hole { value: Operand<'a>, alignment: Option<i32>, format: Option<&'a [u16]> },
}

pub(super) fn text(units: &[u16], span: Span) -> Expr {
    build::constant(Constant::String(units.into()), span)
}

impl Interpolation<'_> {
    pub fn is_constant(&self) -> bool {
        self.parts.iter().all(|part| {
            part.is_plain_string() && !matches!(part, Part::Hole { value, .. } if value.constant().is_none())
        })
    }
}

impl Part<'_> {
    fn is_plain_string(&self) -> bool {
        match self {
            Part::Text(_) => true,
            Part::Hole { value, alignment, format } => {
                value.ty() == Some(TypeId::STRING) && alignment.is_none() && format.is_none()
            }
        }
    }
}

impl<'a> Binder<'a> {
    pub fn bind_interpolation(
        &mut self,
        parts: impl IntoIterator<Item = &'a InterpolatedPart>,
        span: Span,
    ) -> Operand<'a> {
        let earlier_awaits = self.await_count;
        let bind = |part: &'a InterpolatedPart| match part {
            InterpolatedPart::Text(units) => Part::Text(units),
            InterpolatedPart::Hole { value, alignment, format } => {
                let value = self.bind_operand(*value);
                let alignment = alignment.and_then(|alignment| self.bind_alignment(alignment));
                Part::Hole { value: self.settle(value), alignment, format: format.as_deref() }
            }
        };
        let parts = parts.into_iter().map(bind).collect();
        let interpolation = Interpolation { parts, awaits: self.await_count > earlier_awaits };
        self.pending(Form::Interpolation(interpolation), Some(TypeId::STRING), span)
    }

    fn bind_alignment(&mut self, alignment: ExpressionId) -> Option<i32> {
        let alignment = self.bind_converted(alignment, TypeId::INT);
        match alignment.kind {
            ExprKind::Constant(Constant::Int(width)) => return Some(width),
            ExprKind::Error(_) => {}
            _ => self.report(errors::constant_expected(alignment.span)),
        }
        None
    }

    fn is_formattable(&self, ty: TypeId) -> bool {
        self.symbols.is_well_known(ty, WellKnownType::FormattableString)
            || self.symbols.is_well_known(ty, WellKnownType::IFormattable)
    }

    pub fn is_interpolation_target(&self, ty: TypeId) -> bool {
        self.is_formattable(ty) || self.is_handler(ty)
    }

    pub fn realize_interpolation(&mut self, interpolation: Interpolation<'a>, ty: TypeId, span: Span) -> Expr {
        let (is_constant, Interpolation { parts, awaits }) = (interpolation.is_constant(), interpolation);
        if self.is_formattable(ty) {
            return self.formattable(parts, ty, span);
        } else if self.is_handler(ty) {
            return self.fill_handler(parts, ty, Vec::new(), span);
        } else if is_constant || !self.context.is_in_tree && parts.iter().all(Part::is_plain_string) {
            return self.concatenate_parts(parts, span);
        }
        let handler = self.symbols.well_known_type(WellKnownType::DefaultInterpolatedStringHandler, &[]);
        if handler.is_error() || awaits || self.context.is_in_tree {
            return self.call_format(parts, span);
        }
        let filled = self.fill_handler(parts, handler, Vec::new(), span);
        let ExprKind::Sequence { temporaries, effects, value } = filled.kind else { return filled };
        let text = self.call_library(handler, "ToStringAndClear", Some(*value), Vec::new(), span);
        build::sequence(temporaries, effects, text)
    }

    fn formattable(&mut self, parts: Vec<Part<'a>>, ty: TypeId, span: Span) -> Expr {
        let factory = self.library_type(WellKnownType::FormattableStringFactory, &[], span);
        let (format, values) = self.composite_format(parts, span);
        let arguments = vec![format, build::array(self.symbols, TypeId::OBJECT, values, span)];
        let formattable = self.call_library(factory, "Create", None, arguments, span);
        self.convert(formattable, ty)
    }

    fn concatenate_parts(&mut self, parts: Vec<Part<'a>>, span: Span) -> Expr {
        let operand = |part| match part {
            Part::Text(units) => text(units, span),
            Part::Hole { value, .. } => self.natural(value),
        };
        let mut operands: Vec<_> = parts.into_iter().map(operand).collect();
        // Even a lone hole is joined to something, which makes null empty.
        operands.resize(operands.len().max(2), text(&[], span));
        self.concatenate(operands, span)
    }

    fn call_format(&mut self, parts: Vec<Part<'a>>, span: Span) -> Expr {
        let (format, values) = self.composite_format(parts, span);
        let has_overload = (1..=LONGEST_FORMAT_OVERLOAD).contains(&values.len());
        let mut arguments =
            if has_overload { values } else { vec![build::array(self.symbols, TypeId::OBJECT, values, span)] };
        arguments.insert(0, format);
        self.call_library(TypeId::STRING, "Format", None, arguments, span)
    }

    /// A composite format string, and its arguments.
    fn composite_format(&mut self, parts: Vec<Part<'a>>, span: Span) -> (Expr, Vec<Expr>) {
        let (mut format, mut values) = (Vec::new(), Vec::new());
        for part in parts {
            match part {
                Part::Text(units) => {
                    let is_brace = |unit: u16| unit == u16::from(b'{') || unit == u16::from(b'}');
                    format.extend(
                        units.iter().flat_map(|&unit| std::iter::repeat_n(unit, 1 + usize::from(is_brace(unit)))),
                    );
                }
                Part::Hole { value, alignment, format: specifier } => {
                    let alignment = alignment.map(|width| format!(",{width}")).unwrap_or_default();
                    let colon = if specifier.is_some() { ":" } else { "" };
                    format.extend(format!("{{{}{alignment}{colon}", values.len()).encode_utf16());
                    format.extend(specifier.unwrap_or_default().iter().chain(&[u16::from(b'}')]));
                    values.push(self.convert(value, TypeId::OBJECT));
                }
            }
        }
        (text(&format, span), values)
    }
}
