//! The names of types and methods, as reflection, stack traces and `--trace` show them.

use crate::definitions::Category;
use crate::{MethodId, Signature, TypeId, TypeKind, TypeSystem};

/// Pairs of pairs have names that grow exponentially; past this many bytes, arguments are left out.
const MAX_LENGTH: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    /// ``List`1``
    Simple,
    /// ``System.Collections.Generic.List`1[System.Int32]``
    Display,
    /// ``System.Collections.Generic.List`1[[System.Int32, System.Private.CoreLib, Version=...]]``
    Full,
}

impl TypeSystem {
    /// Of the definition: ``("System.Collections.Generic", "List`1")``. Both are empty for an array or pointer.
    pub fn definition_name(&self, ty: TypeId) -> (&str, &str) {
        self.location(ty).and_then(|at| self.image(at.module).type_name(at.row.token())).unwrap_or_default()
    }

    /// As `Type.Name` gives it.
    pub fn simple_name(&self, ty: TypeId) -> String {
        self.name(ty, Style::Simple)
    }

    /// As `Type.ToString` gives it: ``System.Collections.Generic.List`1[System.Int32]``.
    pub fn display_type(&self, ty: TypeId) -> String {
        self.name(ty, Style::Display)
    }

    /// As `Type.FullName` gives it: there is none for a type that mentions generic parameters, unless it is a
    /// definition.
    pub fn full_name(&self, ty: TypeId) -> Option<String> {
        let root = self.innermost_element(ty);
        let is_definition = self.definition_of(root).is_some() && self.generic_definition(root) == root;
        let is_nameless = matches!(self.kind(root), TypeKind::FunctionPointer(_));
        (is_definition || !(self.is_open(ty) || is_nameless)).then(|| self.name(ty, Style::Full))
    }

    /// As `Type.Namespace` gives it: that of the outermost enclosing type.
    pub fn namespace(&self, ty: TypeId) -> Option<&str> {
        let &(namespace, _) = self.nesting(self.open_type(self.home_of(ty)?)).first()?;
        (!namespace.is_empty()).then_some(namespace)
    }

    /// As a member's `ToString` shows a type: primitives and nested types by their simple names.
    pub fn signature_name(&self, ty: TypeId) -> String {
        let root = self.innermost_element(ty);
        let is_short = matches!(self.category(root), Some(Category::Primitive(_) | Category::Void))
            || self.type_flags(root).is_nested();
        self.name(ty, if is_short { Style::Simple } else { Style::Display })
    }

    /// `Type::Method`, for traces.
    pub fn display_method(&self, method: MethodId) -> String {
        let arguments = bracketed(self.method_arguments(method).iter().map(|&ty| self.display_type(ty)));
        format!("{}::{}{arguments}", self.display_type(self.method_owner(method)), self.method_name(method))
    }

    /// As `MethodInfo.ToString` gives it: `Int32 Parse[T](System.String)`.
    pub fn display_member(&self, method: MethodId) -> crate::Result<String> {
        let arguments = bracketed(self.method_arguments(method).iter().map(|&ty| self.simple_name(ty)));
        Ok(self.display_signature(&format!("{}{arguments}", self.method_name(method)), self.signature(method)?))
    }

    /// `Program.Main(String[] args)`, for stack traces, which show the definition rather than the instantiation.
    pub fn display_frame(&self, method: MethodId) -> String {
        let owner = self.generic_definition(self.method_owner(method));
        let method = self.method_row(method).map_or(method, |row| self.defined_method(owner, row));
        let types = self.signature(method).map_or(&[][..], |signature| &signature.parameters);
        let parameter = |(position, &ty)| match self.parameter_name(method, position) {
            Some(name) => format!("{} {name}", self.simple_name(ty)),
            None => self.simple_name(ty),
        };
        format!(
            "{}.{}{}({})",
            self.name(owner, Style::Full).replace('+', "."),
            self.method_name(method),
            bracketed(self.method_arguments(method).iter().map(|&ty| self.simple_name(ty))),
            types.iter().enumerate().map(parameter).collect::<Vec<_>>().join(", ")
        )
    }

    pub(crate) fn display_signature(&self, name: &str, signature: &Signature) -> String {
        let parameter = |&ty| match *self.kind(ty) {
            TypeKind::ByRef(target) => self.signature_name(target) + " ByRef",
            _ => self.signature_name(ty),
        };
        let parameters: Vec<_> = signature.parameters.iter().map(parameter).collect();
        format!("{} {name}({})", self.signature_name(signature.result), parameters.join(", "))
    }

    fn name(&self, ty: TypeId, style: Style) -> String {
        let mut name = String::new();
        self.write_name(&mut name, ty, style);
        name
    }

    fn write_name(&self, out: &mut String, ty: TypeId, style: Style) {
        if out.len() > MAX_LENGTH {
            return out.push_str("...");
        }
        if let Some(element) = self.element_type(ty) {
            self.write_name(out, element, style);
        }
        match self.kind(ty) {
            TypeKind::Named { .. } if style == Style::Simple => write_escaped(out, self.definition_name(ty).1),
            TypeKind::Named { arguments, .. } => {
                self.write_definition(out, ty);
                if !arguments.is_empty() && (style == Style::Display || ty != self.generic_definition(ty)) {
                    self.write_arguments(out, arguments, style);
                }
            }
            TypeKind::Vector(_) => out.push_str("[]"),
            TypeKind::Array { rank: 1, .. } => out.push_str("[*]"),
            TypeKind::Array { rank, .. } => out.extend(["[", &",".repeat(*rank as usize - 1), "]"]),
            TypeKind::Pointer(_) => out.push('*'),
            TypeKind::ByRef(_) => out.push('&'),
            TypeKind::FunctionPointer(_) if style == Style::Simple => {}
            TypeKind::FunctionPointer(signature) => self.write_function_pointer(out, signature),
            TypeKind::Parameter { .. } => {
                out.extend(self.parameter_row(ty).map(|(module, _, row)| &self.image(module)[row.name]))
            }
            TypeKind::Shared(index) => out.extend(["#", &index.to_string()]),
        }
    }

    fn write_definition(&self, out: &mut String, ty: TypeId) {
        for (position, (namespace, name)) in self.nesting(ty).into_iter().enumerate() {
            out.push_str(if position == 0 { "" } else { "+" });
            write_escaped(out, namespace);
            out.push_str(if namespace.is_empty() { "" } else { "." });
            write_escaped(out, name);
        }
    }

    fn write_arguments(&self, out: &mut String, arguments: &[TypeId], style: Style) {
        for (position, &argument) in arguments.iter().enumerate() {
            out.push(if position == 0 { '[' } else { ',' });
            if style == Style::Full {
                out.push('[');
                self.write_name(out, argument, style);
                out.extend([", ", &self.loader.assembly_name(self.type_module(argument)).to_string(), "]"]);
            } else {
                self.write_name(out, argument, style);
            }
        }
        out.push(']');
    }

    fn write_function_pointer(&self, out: &mut String, signature: &Signature) {
        self.write_name(out, signature.result, Style::Display);
        out.push('(');
        for (position, &parameter) in signature.parameters.iter().enumerate() {
            out.push_str(if position == 0 { "" } else { ", " });
            self.write_name(out, parameter, Style::Display);
        }
        out.push(')');
    }

    /// The namespaces and names of a type and those around it, outermost first.
    fn nesting(&self, ty: TypeId) -> Vec<(&str, &str)> {
        let image = self.image(self.type_module(ty));
        let rows = std::iter::successors(self.location(ty).map(|at| at.row), |&row| image.enclosing_type(row));
        let mut names: Vec<_> = rows.filter_map(|row| image.type_name(row.token())).collect();
        names.reverse();
        names
    }
}

/// `[A,B]`, or nothing for no names.
fn bracketed(names: impl Iterator<Item = String>) -> String {
    let names: Vec<_> = names.collect();
    if names.is_empty() { String::new() } else { format!("[{}]", names.join(",")) }
}

/// Escapes the characters that have a meaning in type names.
fn write_escaped(out: &mut String, name: &str) {
    for character in name.chars() {
        if matches!(character, ',' | '+' | '[' | ']' | '*' | '&' | '\\') {
            out.push('\\');
        }
        out.push(character);
    }
}
