//! Method declarations.

use clr_lite_metadata::*;
use rustc_hash::FxHashMap;

use crate::literals::{Name, Text};
use crate::references::{member_name, separated};
use crate::{Error, Printer, keywords};

/// The declarations that each method of one class overrides through a MethodImpl.
pub(crate) struct Overrides(FxHashMap<Token, Vec<Token>>);

impl Overrides {
    pub fn of(image: &Image, class: TypeDefId) -> Self {
        let mut by_body: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for (_, row) in image.owned::<MethodImplRow>(class) {
            by_body.entry(row.body).or_default().push(row.declaration);
        }
        Self(by_body)
    }
}

impl Printer<'_> {
    pub(crate) fn methods_named(&mut self, wanted: &str) -> Result<(), Error> {
        let image = self.image;
        let (class, name) = wanted.rsplit_once("::").map_or((None, wanted), |(class, name)| (Some(class), name));
        let mut classes = FxHashMap::default();
        for (id, _) in image.rows::<MethodDefRow>().filter(|(_, row)| image.string_is(row.name, name)) {
            let owner = image.owner_of_method(id);
            let full_name = image.full_type_name(owner.token());
            if class.is_none_or(|class| class == full_name || class == &image[image.row(owner).name]) {
                self.method(id, classes.entry(owner).or_insert_with(|| Overrides::of(image, owner)))?;
            }
        }
        if classes.is_empty() { Err(Error::NoSuchMethod(wanted.to_owned())) } else { Ok(()) }
    }

    pub(crate) fn method(&mut self, id: MethodDefId, overrides: &Overrides) -> Result<(), Error> {
        let image = self.image;
        let header = self.method_header(id)?;
        self.blank_line();
        line!(self, ".method {}", header.trim_end());
        self.block(|printer| {
            printer.attributes(id)?;
            printer.generic_parameter_attributes(id.token())?;
            for parameter in image.params_of(id) {
                let value = printer.initial_value(parameter)?;
                if !value.is_empty() || printer.has_attributes(parameter) {
                    line!(printer, ".param [{}]{value}", image.row(parameter).sequence);
                    printer.attributes(parameter)?;
                }
            }
            for &declaration in overrides.0.get(&id.token()).into_iter().flatten() {
                line!(printer, ".override method {}", printer.references.token(declaration)?);
            }
            if image.entry_point() == Some(id.token()) {
                line!(printer, ".entrypoint");
            }
            image.method_body(id)?.map_or(Ok(()), |body| printer.body(id, &body))
        })
    }

    fn method_header(&self, id: MethodDefId) -> Result<String, Error> {
        let (image, row) = (self.image, self.image.row(id));
        let signature: MethodSig = image.signature(row.signature)?;
        // The return value is number 0.
        let mut rows = vec![None; signature.parameters.len() + 1];
        for parameter in image.params_of(id) {
            if let Some(slot) = rows.get_mut(usize::from(image.row(parameter).sequence)) {
                *slot = Some(parameter);
            }
        }
        let result = self.parameter(&signature.return_type, rows[0])?;
        let parameters =
            separated(signature.parameters.iter().zip(&rows[1..]).map(|(ty, &row)| self.parameter(ty, row)))?;

        let mut header = keywords::method(row.flags);
        if let Some(import) = image.first_owned::<ImplMapRow>(id) {
            let (library, name) = (Text(&image[image.row(import.import_scope).name]), Text(&image[import.import_name]));
            put!(header, "pinvokeimpl({library} as {name} {}) ", keywords::platform_invoke(import.flags).trim_end());
        }
        put!(header, "{}{result} {}", keywords::calling_convention(&signature), member_name(&image[row.name]));
        put!(header, "{}({parameters}) ", self.generic_parameters(id.token())?);
        Ok(header + &keywords::implementation(row.impl_flags))
    }

    fn parameter(&self, ty: &TypeSig, id: Option<ParamId>) -> Result<String, Error> {
        let ty = self.references.type_sig(ty)?;
        let Some(id) = id else { return Ok(ty) };
        let row = self.image.row(id);
        let mut text = keywords::parameter(row.flags) + &ty + &self.marshalling(id)?;
        if row.sequence != 0 && !self.image[row.name].is_empty() {
            put!(text, " {}", Name(&self.image[row.name]));
        }
        Ok(text)
    }
}
