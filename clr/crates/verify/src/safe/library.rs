//! The list of what safe mode opens of std-lib. `library.txt` says how it is written.

use std::sync::LazyLock;

use clr_lite_types::{Result, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

/// By namespace and name. `None` opens every member.
type List = FxHashMap<(&'static str, &'static str), Option<Vec<&'static str>>>;

static OPEN: LazyLock<List> = LazyLock::new(|| {
    let (mut list, mut namespace, mut last_type) = (List::default(), "", "");
    for word in
        include_str!("library.txt").lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    {
        if let Some(name) = word.strip_prefix('[').and_then(|word| word.strip_suffix(']')) {
            namespace = name;
        } else if let Some(member) = word.strip_prefix("::") {
            list.entry((namespace, last_type)).or_default().get_or_insert_default().push(member);
        } else {
            last_type = word;
            list.insert((namespace, word), None);
        }
    }
    list
});

pub fn is_open(types: &TypeSystem, owner: TypeId, member: &str) -> Result<bool> {
    // These hold no behaviour of their own.
    if types.enum_underlying(owner).is_some() || types.is_delegate(owner) {
        return Ok(true);
    }
    let mut outermost = owner;
    while let Some(enclosing) = types.declaring_type(outermost)? {
        outermost = enclosing;
    }
    let (namespace, name) = types.definition_name(outermost);
    let name = name.split_once('`').map_or(name, |(stem, _)| stem);
    let is_named = |listed: &&str| *listed == member || member.strip_prefix("get_") == Some(listed);
    // The names live as long as the list, which a look-up by shorter-lived ones does not need.
    let list: &FxHashMap<(&str, &str), _> = &OPEN;
    Ok(list
        .get(&(namespace, name))
        .is_some_and(|members| members.as_ref().is_none_or(|members| members.iter().any(is_named))))
}
