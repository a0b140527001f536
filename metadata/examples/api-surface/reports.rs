//! The questions that can be asked of two surfaces. Obsolete members are never counted.

use std::collections::BTreeMap;

use crate::Result;
use crate::surface::{Member, Surface, Type};

/// How many types at the head of a census must be nearly whole, and how nearly.
const LEADING_TYPES: usize = 150;
const REQUIRED_PERCENT: usize = 95;
const LEFT_OUT: [&str; 2] = ["System.Runtime.Intrinsics.", "System.ComponentModel.DataAnnotations."];

const COVERAGE_HEADING: &str = "\
# How much of .NET 10 the class library has

Written by `metadata/examples/api-surface`. Members are counted only in the types that exist, without overrides and
obsolete ones. A member is exact if its parameter names, defaults, modifiers, nullability and attributes match too. A
namespace that is not listed has no types.

| Namespace | Types | Their members | Exact |
|---|--:|--:|--:|";

pub struct Comparison {
    pub ours: Surface,
    pub theirs: Surface,
}

#[derive(Default)]
struct Coverage {
    types: usize,
    all_types: usize,
    members: usize,
    all_members: usize,
    exact: usize,
}

impl Comparison {
    pub fn coverage(&self) -> Result<()> {
        let mut namespaces = BTreeMap::<&str, Coverage>::new();
        for (name, ty) in self.theirs.visible() {
            let coverage = namespaces.entry(name.rsplit_once('.').unwrap_or_default().0).or_default();
            coverage.all_types += 1;
            if self.ours.get(name).is_some() {
                let present = current(ty).count() - self.absent(name, ty).count();
                coverage.types += 1;
                coverage.all_members += current(ty).count();
                coverage.members += present;
                coverage.exact += present - self.differences(name, ty).count();
            }
        }
        println!("{COVERAGE_HEADING}");
        for (namespace, Coverage { types, all_types, members, all_members, exact }) in namespaces {
            if types > 0 {
                println!("| `{namespace}` | {types} of {all_types} | {members} of {all_members} | {exact} |");
            }
        }
        fail_if_any("not in .NET, so a program that used it would not run there", &self.extras())
    }

    pub fn missing(&self, patterns: &[String]) -> Result<()> {
        for (name, ty) in self.select(patterns)? {
            if self.ours.get(name).is_none() && !patterns.iter().any(|pattern| names(pattern, name)) {
                println!("{}: absent, with {} members", ty.declaration, current(ty).count());
                continue;
            }
            let supertypes = &self.theirs.supertypes(name) - &self.ours.supertypes(name);
            let mut lines: Vec<_> = self.absent(name, ty).map(|member| member.declaration.clone()).collect();
            if !supertypes.is_empty() {
                lines.insert(0, format!(": {}", Vec::from_iter(supertypes).join(", ")));
            }
            print_group(&ty.declaration, &lines);
        }
        Ok(())
    }

    pub fn different(&self, patterns: &[String]) -> Result<()> {
        for (name, ty) in self.select(patterns)? {
            let Some(ours) = self.ours.get(name) else { continue };
            let heading = (ours.declaration != ty.declaration).then_some((&ours.declaration, &ty.declaration));
            let pairs = heading.into_iter().chain(self.differences(name, ty));
            print_group(
                name,
                &Vec::from_iter(pairs.flat_map(|(ours, theirs)| [format!("- {ours}"), format!("+ {theirs}")])),
            );
        }
        Ok(())
    }

    pub fn census(&self, text: &str) -> Result<()> {
        let (mut faults, mut checked) = (Vec::new(), 0);
        for (rank, line) in text.lines().skip(1).filter(|line| !line.is_empty()).enumerate() {
            let [name, _, _, used] = line.split('\t').collect::<Vec<_>>()[..] else {
                return Err(format!("this line of the census does not have four columns: {line}").into());
            };
            if !LEFT_OUT.iter().any(|prefix| name.starts_with(prefix)) {
                checked += 1;
                faults.extend(self.census_faults(name, used, rank < LEADING_TYPES)?);
            }
        }
        println!("{checked} types checked");
        fail_if_any("the census is not met", &faults)
    }

    /// A name that the census gives counts as present only with all its overloads.
    fn census_faults(&self, name: &str, used: &str, must_be_whole: bool) -> Result<Vec<String>> {
        let ty = self.theirs.get(name).ok_or_else(|| format!(".NET has no type {name}"))?;
        if self.ours.get(name).is_none() {
            return Ok(vec![format!("{name} is absent")]);
        }
        let is_used = |member: &&Member| {
            let accessor_of =
                ["get_", "set_", "add_", "remove_"].iter().find_map(|verb| member.name.strip_prefix(verb));
            used.split(' ').any(|used| used == member.name || Some(used) == accessor_of)
        };
        let absent_but_used = self.absent(name, ty).filter(is_used);
        let mut faults: Vec<_> = absent_but_used.map(|member| format!("{name} lacks {}", member.declaration)).collect();
        let all = current(ty).count();
        let present = all - self.absent(name, ty).count();
        if must_be_whole && present * 100 < all * REQUIRED_PERCENT {
            faults.push(format!("{name} has only {present} of {all} members"));
        }
        Ok(faults)
    }

    fn select(&self, patterns: &[String]) -> Result<Vec<(&str, &Type)>> {
        let mut selected = Vec::new();
        for pattern in patterns {
            let covers = |name: &str| pattern.strip_suffix('*').is_some_and(|prefix| name.starts_with(prefix));
            let before = selected.len();
            selected.extend(self.theirs.visible().filter(|(name, _)| names(pattern, name) || covers(name)));
            if selected.len() == before {
                return Err(format!("no type of .NET matches {pattern}").into());
            }
        }
        Ok(selected)
    }

    fn absent<'a>(&self, name: &str, theirs: &'a Type) -> impl Iterator<Item = &'a Member> {
        current(theirs).filter(move |(signature, _)| !self.ours.resolves(name, signature)).map(|(_, member)| member)
    }

    /// Our declaration and theirs, of each member that has two.
    fn differences<'a>(&'a self, name: &str, theirs: &'a Type) -> impl Iterator<Item = (&'a String, &'a String)> {
        let ours = self.ours.get(name);
        current(theirs)
            .filter_map(move |(signature, member)| {
                Some((&ours?.members.get(signature)?.declaration, &member.declaration))
            })
            .filter(|(ours, theirs)| ours != theirs)
    }

    fn extras(&self) -> Vec<String> {
        let extras = self.ours.visible().flat_map(|(name, ty)| {
            if self.theirs.get(name).is_none() {
                return vec![name.to_owned()];
            }
            let members = ty.members.iter().filter(|(signature, _)| !self.theirs.resolves(name, signature));
            members.map(|(_, member)| format!("{name}: {}", member.declaration)).collect()
        });
        extras.collect()
    }
}

fn current(ty: &Type) -> impl Iterator<Item = (&String, &Member)> {
    ty.members.iter().filter(|(_, member)| !member.is_obsolete)
}

/// Whether a pattern is the end of a type's name, with or without its arity.
fn names(pattern: &str, name: &str) -> bool {
    let without_arity = name.rsplit_once('`').filter(|(_, rest)| !rest.contains('+')).map_or(name, |(stem, _)| stem);
    let starts = [name, without_arity].map(|name| name.strip_suffix(pattern));
    starts.into_iter().flatten().any(|start| start.is_empty() || start.ends_with('.'))
}

fn print_group(heading: &str, lines: &[String]) {
    if !lines.is_empty() {
        println!("{heading}\n  {}", lines.join("\n  "));
    }
}

fn fail_if_any(problem: &str, faults: &[String]) -> Result<()> {
    if faults.is_empty() { Ok(()) } else { Err(format!("{problem}:\n  {}", faults.join("\n  ")).into()) }
}
