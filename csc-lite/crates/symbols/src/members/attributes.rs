//! The attributes on symbols: bound and stored by the binder for source, and decoded on demand for references.

use clr_lite_metadata::Version;

use crate::*;

impl Symbols {
    /// Stores all the attributes of a source symbol. The first list stays.
    pub fn set_attributes(&self, symbol: impl Into<Symbol>, attributes: Vec<Attribute>) {
        self.attributes.get_or_insert_with(symbol.into(), || attributes);
    }

    /// The attributes stored for a source symbol.
    pub fn attributes(&self, symbol: impl Into<Symbol>) -> &[Attribute] {
        self.attributes.get(&symbol.into()).map_or(&[], Vec::as_slice)
    }

    /// The attributes of one class on any symbol.
    pub fn find_attributes(&self, symbol: impl Into<Symbol>, class: WellKnownType) -> Vec<Attribute> {
        let symbol = symbol.into();
        match self.origin(symbol) {
            Origin::Imported { module, row } => self.import_attributes(symbol, module, row, class),
            _ => self.stored_attributes(symbol, class).cloned().collect(),
        }
    }

    pub fn has_attribute(&self, symbol: impl Into<Symbol>, class: WellKnownType) -> bool {
        let symbol = symbol.into();
        match self.origin(symbol) {
            Origin::Imported { module, row } => self[module].symbol_has_attribute(symbol, row, class),
            _ => self.stored_attributes(symbol, class).next().is_some(),
        }
    }

    fn stored_attributes(&self, symbol: Symbol, class: WellKnownType) -> impl Iterator<Item = &Attribute> {
        self.attributes(symbol).iter().filter(move |attribute| self.is_well_known(attribute.constructor.owner, class))
    }

    /// The symbols of which one must be defined for calls of a method, or uses of an attribute class, to be compiled.
    /// Empty if it is not conditional.
    pub fn conditional_symbols(&self, member: impl Into<Member>) -> Vec<String> {
        let member = member.into();
        let carriers: Vec<Member> = match member {
            Member::Type(class) => self.base_definitions(self.instance_type(class)).map(Member::Type).collect(),
            _ => vec![self.least_overridden(self.reference(member)).definition],
        };
        let attributes =
            carriers.into_iter().flat_map(|carrier| self.find_attributes(carrier, WellKnownType::ConditionalAttribute));
        attributes.filter_map(|attribute| attribute.argument(0)?.to_text()).collect()
    }

    /// What `[AssemblyVersion]` says. A `*` for the third or fourth part leaves it to the compiler, which makes it zero,
    /// since the output may not depend on the time.
    pub fn assembly_version(&self) -> Result<Version, String> {
        let attribute = self.find_attributes(Symbol::Assembly, WellKnownType::AssemblyVersionAttribute).pop();
        let Some(text) = attribute.and_then(|attribute| attribute.argument(0)?.to_text()) else {
            return Ok(Version::default());
        };
        text.strip_suffix(".*").filter(|given| matches!(given.split('.').count(), 2 | 3)).unwrap_or(&text).parse()
    }

    /// What a field's or a parameter's `[DecimalConstant]` says.
    pub fn decimal_constant(&self, symbol: Symbol) -> Option<Constant> {
        let attribute = self.find_attributes(symbol, WellKnownType::DecimalConstantAttribute).pop()?;
        let part = |index| Some(attribute.argument(index)?.to_integer()? as u32);
        let mantissa = [part(2)?, part(3)?, part(4)?].into_iter().fold(0, |high, low| high << 32 | u128::from(low));
        Some(Constant::Decimal(Decimal { is_negative: part(1)? != 0, mantissa, scale: part(0)?.min(28) as u8 }))
    }

    /// Whether `catch (Exception)` also catches the other objects that IL can throw.
    pub fn wraps_thrown_objects(&self) -> bool {
        let attribute = self.stored_attributes(Symbol::Assembly, WellKnownType::RuntimeCompatibilityAttribute).next();
        attribute.is_none_or(|it| it.named(self.name("WrapNonExceptionThrows")) != Some(&Constant::Bool(false)))
    }

    /// The `CharSet` that a `[DllImport]` or a `[StructLayout]` states, or else the module's default.
    pub fn character_set<'a>(&'a self, attribute: Option<&'a Attribute>) -> Option<&'a Constant> {
        let default = || self.stored_attributes(Symbol::Module, WellKnownType::DefaultCharSetAttribute).next();
        attribute.and_then(|it| it.named(self.name("CharSet"))).or_else(|| default()?.argument(0))
    }

    pub fn origin(&self, symbol: impl Into<Symbol>) -> Origin {
        match symbol.into() {
            Symbol::Assembly | Symbol::Module => Origin::Synthesized,
            Symbol::Member(member) => self.header(member).origin,
            Symbol::Parameter(parameter) => self[parameter].origin,
            Symbol::TypeParameter(parameter) => self[parameter].origin,
        }
    }
}
