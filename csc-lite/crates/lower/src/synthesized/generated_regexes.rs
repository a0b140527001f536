//! The code of a `[GeneratedRegex]` method or property, which makes its `Regex` when it is first called.

use clr_lite_symbols::{Constant, FieldId, Symbol, TypeId, WellKnownType};

use crate::Lowered;
use crate::translate::Translator;
use crate::tree::*;

impl Translator<'_> {
    pub(super) fn generated_regex(&mut self, cache: FieldId) -> Lowered<Vec<Stmt>> {
        let (symbols, library) = (self.symbols, self.library);
        let marked = symbols[self.method].associated().map_or(self.method.into(), Symbol::from);
        let attribute = symbols.find_attributes(marked, WellKnownType::GeneratedRegexAttribute).remove(0);
        // Each constructor takes the pattern, and then some of the options, the timeout and the culture, in that order.
        let rest = || attribute.arguments[1..].iter().filter_map(|argument| argument.constant());
        let mut numbers = rest().filter_map(Constant::to_integer);
        let options = library.ty("System.Text.RegularExpressions", "RegexOptions", &[])?;
        let mut arguments = vec![
            self.constant(attribute.argument(0).unwrap_or(&Constant::Null), TypeId::STRING)?,
            Expr::integer(numbers.next().unwrap_or(0), options),
        ];
        if let Some(milliseconds) = numbers.next() {
            let milliseconds = self.constant(&Constant::Double(milliseconds as f64), TypeId::DOUBLE)?;
            let time_span = library.ty("System", "TimeSpan", &[])?;
            arguments.push(library.call(time_span, "FromMilliseconds", &[TypeId::DOUBLE], vec![milliseconds])?);
        }
        let (cache, ready) = (self.own_field(cache), self.unit.add_label());
        let parameters: Vec<_> = arguments.iter().map(|argument| argument.ty.declared()).collect();
        let mut make = cache.clone().store(library.construct(cache.ty.declared(), &parameters, arguments)?);
        if let Some(culture) = rest().find_map(Constant::to_text).filter(|name| !name.is_empty()) {
            make = self.in_culture(&culture, make)?;
        }
        let is_made = cache.clone().not_null();
        Ok(vec![Stmt::goto_if(is_made, ready), make, Stmt::Label(ready), Stmt::Return(Some(cache))])
    }

    /// A `Regex` takes the rules of letter case from the culture that is current when it is made.
    fn in_culture(&mut self, name: &str, body: Stmt) -> Lowered<Stmt> {
        let (library, ty) = (self.library, self.library.ty("System.Globalization", "CultureInfo", &[])?);
        let set = |culture| library.call(ty, "set_CurrentCulture", &[ty], vec![culture]).map(Stmt::Expression);
        let outer = self.unit.variable(ty);
        let statements = vec![
            outer.clone().store(library.call(ty, "get_CurrentCulture", &[], Vec::new())?),
            set(library.call(ty, "GetCultureInfo", &[TypeId::STRING], vec![Expr::string(name)])?)?,
            Stmt::protected(vec![body], Handlers::Finally(vec![set(outer)?])),
        ];
        Ok(Stmt::Block(statements.into()))
    }
}
