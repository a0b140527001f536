//! The strings by which documentation names types and members (ECMA-334 D.4.2).

use clr_lite_symbols::{Member, MethodKind, Parameter, Symbols, TypeDefId, TypeId, TypeKind};

pub(crate) fn of_member(symbols: &Symbols, member: Member) -> String {
    let header = symbols.header(member);
    let owner = header.owner.map(|owner| definition_name(symbols, owner, None)).unwrap_or_default();
    // An explicit implementation has the name of its interface in its own.
    let name = symbols.text(header.name).replace('.', "#").replace('<', "{").replace('>', "}").replace(' ', "");
    match member {
        Member::Type(definition) => format!("T:{}", definition_name(symbols, definition, None)),
        Member::Field(_) => format!("F:{owner}.{name}"),
        Member::Event(_) => format!("E:{owner}.{name}"),
        Member::Property(property) => {
            format!(
                "P:{owner}.{name}{}",
                parameter_list(symbols, &symbols.property_definition_signature(property).parameters)
            )
        }
        Member::Method(method) => {
            let (signature, arity) = (symbols.definition_signature(method), symbols[method].type_parameters.len());
            let arity = if arity == 0 { String::new() } else { format!("``{arity}") };
            let result = match symbols[method].kind {
                MethodKind::Conversion => format!("~{}", type_name(symbols, signature.return_type)),
                _ => String::new(),
            };
            format!("M:{owner}.{name}{arity}{}{result}", parameter_list(symbols, &signature.parameters))
        }
    }
}

fn parameter_list(symbols: &Symbols, parameters: &[Parameter]) -> String {
    let name = |parameter: &Parameter| {
        type_name(symbols, parameter.ty) + if parameter.ref_kind.is_by_ref() { "@" } else { "" }
    };
    let names: Vec<_> = parameters.iter().map(name).collect();
    if names.is_empty() { String::new() } else { format!("({})", names.join(",")) }
}

/// With its type arguments, which start with those of the types around it, or else with their number.
fn definition_name(symbols: &Symbols, id: TypeDefId, arguments: Option<&[TypeId]>) -> String {
    let definition = &symbols[id];
    let (outer, own) = arguments.map(|all| all.split_at(all.len() - definition.arity)).unzip();
    let qualifier = match definition.enclosing {
        Some(enclosing) => definition_name(symbols, enclosing, outer),
        None => symbols.namespace_name(definition.namespace).to_owned(),
    };
    let suffix = match own {
        _ if definition.arity == 0 => String::new(),
        Some(own) => format!("{{{}}}", own.iter().map(|&it| type_name(symbols, it)).collect::<Vec<_>>().join(",")),
        None => format!("`{}", definition.arity),
    };
    [qualifier.as_str(), if qualifier.is_empty() { "" } else { "." }, symbols.text(definition.name), &suffix].concat()
}

fn type_name(symbols: &Symbols, ty: TypeId) -> String {
    match *symbols.kind(ty) {
        TypeKind::Named { definition, ref arguments } => definition_name(symbols, definition, Some(arguments)),
        TypeKind::Array { element, rank: 1 } => type_name(symbols, element) + "[]",
        TypeKind::Array { element, rank } => {
            format!("{}[{}]", type_name(symbols, element), vec!["0:"; rank as usize].join(","))
        }
        TypeKind::Pointer(element) => type_name(symbols, element) + "*",
        TypeKind::Parameter(parameter) => {
            format!("{}{}", if symbols[parameter].is_of_method { "``" } else { "`" }, symbols[parameter].index)
        }
        TypeKind::FunctionPointer(_) | TypeKind::Error => String::new(),
    }
}
