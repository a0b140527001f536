//! Where .NET 10 keeps each of its public types.
//!
//! std-lib is one assembly, but programs must name a type's home on .NET for their files to run there too. The
//! compiler writes references by this table, and the loader resolves every assembly in it to std-lib.

use std::cmp::Ordering;

use crate::AssemblyName;

/// `name version token`, a line for each assembly, sorted by name in lower case.
const ASSEMBLIES: &str = include_str!("../framework/assemblies.txt");
/// `namespace.name assembly`, a line for each public type that is not nested, sorted.
const HOMES: &str = include_str!("../framework/homes.txt");

/// The reference assembly of .NET 10 that defines a type that is not nested. Generic names include their arity.
pub fn home_of(namespace: &str, name: &str) -> Option<AssemblyName> {
    let full_name = format!("{namespace}.{name}");
    assembly(look_up(HOMES, |key| key.cmp(&full_name))?)
}

/// Whether .NET 10 has a namespace, or a type that is not nested, of this full name.
pub fn has_name(full_name: &str) -> bool {
    let is_in_namespace = |key: &str| key.strip_prefix(full_name).is_some_and(|rest| rest.starts_with('.'));
    let namespace = format!("{full_name}.");
    look_up(HOMES, |key| key.cmp(full_name)).is_some()
        || look_up(HOMES, |key| if is_in_namespace(key) { Ordering::Equal } else { key.cmp(&namespace) }).is_some()
}

/// The first namespace in which .NET 10 has a type of this name.
pub fn namespace_with_type(name: &str) -> Option<&'static str> {
    let (before, _) = HOMES.split_once(&format!(".{name} "))?;
    before.lines().next_back()
}

/// The identity of one of .NET 10's assemblies, by its simple name in any letter case.
pub fn assembly(name: &str) -> Option<AssemblyName> {
    let wanted = name.to_ascii_lowercase();
    let (version, token) = look_up(ASSEMBLIES, |key| key.to_ascii_lowercase().cmp(&wanted))?.split_once(' ')?;
    let (version, public_key_token) = (version.parse().ok()?, token.parse().ok());
    Some(AssemblyName { name: name.to_owned(), version, culture: String::new(), public_key_token })
}

/// Whether std-lib stands for the assembly of this simple name. `mscorlib` and `netstandard` are among them.
pub fn is_framework_assembly(name: &str) -> bool {
    assembly(name).is_some()
}

/// Searches sorted lines in place, so that start-up builds nothing, and returns what follows the key.
fn look_up(mut lines: &'static str, compare: impl Fn(&str) -> Ordering) -> Option<&'static str> {
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |end| end + 1);
        let (line, after) = lines[start..].split_once('\n')?;
        let (key, value) = line.split_once(' ')?;
        match compare(key) {
            Ordering::Less => lines = after,
            Ordering::Equal => return Some(value),
            Ordering::Greater => lines = &lines[..start],
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_type_is_found_in_a_known_assembly() {
        for (full_name, home) in HOMES.lines().filter_map(|line| line.split_once(' ')) {
            let (namespace, name) = full_name.rsplit_once('.').unwrap();
            assert_eq!(home_of(namespace, name).map(|found| found.name).as_deref(), Some(home));
        }
        assert_eq!(home_of("System", "NoSuchType"), None);
    }

    #[test]
    fn older_names_of_the_core_library_are_the_framework() {
        assert!(["mscorlib", "NetStandard", "System.Private.CoreLib"].into_iter().all(is_framework_assembly));
        assert!(!is_framework_assembly("System.Mine"));
    }
}
