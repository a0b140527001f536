//! Members of one type whose names or signatures clash (ECMA-334 15.3.1).

use clr_lite_syntax::Name;
use rustc_hash::FxHashMap;

use super::Checker;
use crate::members::{RefMatch, Shape};
use crate::*;

/// What two methods or indexers must share to clash.
#[derive(PartialEq, Eq, Hash)]
struct Overload {
    name: Name,
    shape: Shape,
    /// Only conversions differ by their results.
    result: Option<TypeId>,
}

impl Checker<'_> {
    pub(super) fn check_duplicates(&mut self) {
        self.check_names();
        self.check_indexer_names();
        self.check_overloads();
        self.written_members().for_each(|member| self.check_reserved_names(member));
    }

    fn is_overloadable(&self, member: Member) -> bool {
        matches!(member, Member::Method(_)) || self.symbols.is_indexer(member)
    }

    fn check_names(&mut self) {
        let (symbols, owner) = (self.symbols, self.owner);
        let mut members: Vec<_> = self.written_members().collect();
        members.sort_by_key(|&member| (member.as_type().is_none(), self.span(member)));
        let parameters = symbols[owner].own_type_parameters().iter();
        let mut first_of_name: FxHashMap<Name, Symbol> = parameters.map(|&it| (symbols[it].name, it.into())).collect();
        for member in members {
            let name = symbols.header(member).name;
            if name == symbols[owner].name && !self.may_have_owners_name(member) {
                self.complain(member, errors::member_named_as_type);
            }
            let first = *first_of_name.entry(name).or_insert(member.into());
            if name != Name::EMPTY && !self.may_share_name(first, member) {
                let error = errors::duplicate_member(self.span(member), symbols.display(owner), symbols.text(name));
                self.report(error.with_label(self.span(first).unwrap_or_default(), "the earlier declaration"));
            }
        }
    }

    fn may_have_owners_name(&self, member: Member) -> bool {
        let is_instance = !self.symbols.header(member).modifiers.is_static() && member.as_type().is_none();
        self.owner_kind() == TypeDefKind::Enum
            || self.owner_kind() == TypeDefKind::Interface && is_instance
            || self.symbols.is_indexer(member)
    }

    /// Two types of one name and arity have been reported where their declarations were grouped.
    fn may_share_name(&self, first: Symbol, member: Member) -> bool {
        let (symbols, Symbol::Member(first)) = (self.symbols, first) else { return false };
        match (first, member) {
            (Member::Type(_), Member::Type(_)) | (Member::Method(_), Member::Method(_)) => true,
            (Member::Type(nested), _) => symbols[nested].arity > 0,
            _ => first == member || symbols.is_indexer(first) && symbols.is_indexer(member),
        }
    }

    fn check_indexer_names(&mut self) {
        let symbols = self.symbols;
        for &indexer in &symbols.member_table(self.owner).indexers {
            if Some(symbols.header(indexer).name) != symbols.default_member_name(self.owner) {
                self.complain(indexer, errors::indexer_names_differ);
            }
        }
    }

    /// None for a member that cannot be overloaded, or whose types are not all known.
    fn overload(&self, member: MemberRef) -> Option<Overload> {
        let symbols = self.symbols;
        let shape = self.is_overloadable(member.definition).then(|| symbols.shape(member))?;
        let is_conversion = member.method().is_some_and(|it| symbols[it.definition].kind == MethodKind::Conversion);
        let result = is_conversion.then(|| symbols.member_type(member));
        let name = match symbols.header(member.definition).name {
            Name::OP_IMPLICIT if is_conversion => Name::OP_EXPLICIT,
            name => name,
        };
        let is_known = !shape.parameters.iter().chain(&result).any(|&ty| symbols.contains_error(ty));
        is_known.then_some(Overload { name, shape, result })
    }

    fn check_overloads(&mut self) {
        let symbols = self.symbols;
        let mut earlier = FxHashMap::<Overload, Vec<MemberRef>>::default();
        for this in symbols.members_of(self.this, |members| &members.all) {
            let Some(overload) = self.overload(this) else { continue };
            let alike = earlier.entry(overload).or_default();
            if let Some(&other) =
                alike.iter().find(|&&other| symbols.have_same_parameters(this, other, RefMatch::Passing))
            {
                self.report_overload(this, other);
            }
            alike.push(this);
        }
    }

    fn report_overload(&mut self, this: MemberRef, earlier: MemberRef) {
        let symbols = self.symbols;
        let kind_of = |member: MemberRef| member.method().map(|method| symbols[method.definition].kind);
        match kind_of(this) {
            // Accessors clash only if their names are reserved, or their properties clash too.
            _ if [this, earlier].into_iter().filter_map(kind_of).any(MethodKind::is_accessor) => {}
            Some(MethodKind::Conversion) => self.compare(this.definition, earlier, errors::duplicate_conversion),
            _ if symbols.have_same_signature(this, earlier) => {
                self.compare(this.definition, earlier, errors::duplicate_signature)
            }
            _ => self.compare(this.definition, earlier, errors::overloads_differ_by_ref_kind),
        }
    }

    /// A property or event reserves the signatures of both its accessors, even one that it lacks (ECMA-334 15.3.10).
    fn check_reserved_names(&mut self, member: Member) {
        let (symbols, this) = (self.symbols, self.symbols.reference(member));
        let prefixes = match member {
            Member::Property(_) => ["get", "set"],
            Member::Event(_) => ["add", "remove"],
            _ => return,
        };
        for prefix in prefixes {
            let Some(name) = symbols.names.get(&format!("{prefix}_{}", symbols.text(symbols.header(member).name)))
            else {
                continue;
            };
            let signature = symbols.signature_like(this, member);
            let indices = signature.iter().flat_map(|signature| &signature.parameters).map(|parameter| parameter.ty);
            let reserved: Types = indices.chain((prefix != "get").then(|| symbols.member_type(this))).collect();
            let accessor = symbols.accessors_of(member).find(|&accessor| symbols[accessor].name == name);
            for other in symbols.declared_members(self.this, name) {
                match (other.method(), accessor) {
                    (Some(method), _) if symbols.takes(method, &reserved) => {
                        self.compare(accessor.map_or(member, Member::Method), other, errors::reserved_accessor_name);
                    }
                    (None, Some(accessor)) => self.report(errors::duplicate_member(
                        self.span(accessor),
                        symbols.display(self.owner),
                        symbols.text(name),
                    )),
                    _ => {}
                }
            }
        }
    }
}
