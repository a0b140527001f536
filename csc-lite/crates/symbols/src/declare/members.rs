//! Walks the bodies of a type's declarations, and lists the members that they declare.

use clr_lite_diagnostics::{Diagnostic, Span};
use clr_lite_syntax::{Declaration, DeclarationId, DeclarationKind, Name, TypeSyntaxId};

use super::extensions::Block;
use super::modifiers::{INHERITANCE, Written};
use super::partial_members::Half;
use crate::*;

/// Declares the members of one type, or a local function in it.
pub(super) struct Declarer<'a> {
    pub symbols: &'a Symbols,
    pub owner: TypeDefId,
    pub members: Vec<Member>,
    /// The declarations of partial methods, which become members once they have been paired.
    pub partial_methods: Vec<(MethodId, Declared)>,
    pub partial_members: Vec<Half<'a>>,
    /// While the implementation of a partial member is declared, its definition and the parameters there.
    pub defining_half: Option<(Site<'a>, &'a [clr_lite_syntax::Parameter])>,
    pub block: Option<Block>,
    pub extension_members: Vec<ExtensionMember>,
    pub extension_blocks: Vec<ExtensionBlock>,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

/// The declaration of a member, in the body of its type.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub outer: ScopeId,
    pub id: DeclarationId,
    pub syntax: &'a Declaration,
}

/// What is known of a method, property or event before its signature.
#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub span: Span,
    pub accessibility: Accessibility,
    pub modifiers: Modifiers,
    /// The interface of an explicit implementation.
    pub interface: Option<TypeId>,
}

impl Heading {
    /// That of a member which is no explicit implementation.
    pub fn new(span: Span, accessibility: Accessibility, modifiers: Modifiers) -> Self {
        Self { span, accessibility, modifiers, interface: None }
    }
}

impl Symbols {
    pub(super) fn declarer<'a>(&'a self, owner: TypeDefId, diagnostics: &'a mut Vec<Diagnostic>) -> Declarer<'a> {
        Declarer {
            symbols: self,
            owner,
            members: Vec::new(),
            partial_methods: Vec::new(),
            partial_members: Vec::new(),
            defining_half: None,
            block: None,
            extension_members: Vec::new(),
            extension_blocks: Vec::new(),
            diagnostics,
        }
    }

    /// Declares a source type's members, unless that is done. Only a type's bases are ever waited for.
    pub(super) fn ensure_members(&self, owner: TypeDefId, diagnostics: &mut Vec<Diagnostic>) {
        self[owner].lazy.members.get_or_init(|| self.member_list(self.declarer(owner, diagnostics).all_members()));
    }
}

impl<'a> Declarer<'a> {
    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn owner_kind(&self) -> TypeDefKind {
        self.symbols[self.owner].kind
    }

    /// Declares the members of some of the type's bases, which another thread may not have come to yet.
    pub fn await_members(&mut self, bases: impl IntoIterator<Item = TypeId>) {
        let symbols = self.symbols;
        let definitions = bases.into_iter().filter_map(|base| symbols.ordinary_definition(base));
        for base in definitions.filter(|&base| !symbols[base].origin.is_imported()) {
            symbols.ensure_members(base, self.diagnostics);
        }
    }

    /// The base classes, nearest first, with their members declared.
    pub fn base_classes(&mut self) -> Vec<TypeId> {
        let bases: Vec<_> = self.symbols.base_types(self.symbols.instance_type(self.owner)).skip(1).collect();
        self.await_members(bases.iter().rev().copied());
        bases
    }

    /// The methods declared so far.
    pub fn methods(&self) -> impl Iterator<Item = MethodId> + '_ {
        self.members.iter().filter_map(|member| member.as_method())
    }

    fn all_members(mut self) -> Vec<Member> {
        let owner = &self.symbols[self.owner];
        self.leading_implicit_members();
        for part in self.symbols.parts(self.owner) {
            self.part(part);
        }
        self.pair_partial_methods();
        self.pair_partial_members();
        self.primary_constructor();
        self.implicit_constructors();
        if owner.modifiers.contains(Modifiers::RECORD) {
            self.record_members();
        }
        owner.lazy.extension_members.get_or_init(|| self.extension_members);
        owner.lazy.extension_blocks.get_or_init(|| self.extension_blocks);
        self.members
    }

    fn part(&mut self, part: &TypePart) {
        let tree = self.symbols.scope_tree(part.body);
        match &tree[part.declaration].kind {
            DeclarationKind::Delegate(delegate) => self.delegate_members(part.body, delegate),
            DeclarationKind::Type(declaration) => {
                for &id in &declaration.members {
                    let site = Site { outer: part.body, id, syntax: &tree[id] };
                    match Half::of(site) {
                        halves if halves.is_empty() => self.member(site),
                        halves => self.partial_members.extend(halves),
                    }
                }
            }
            _ => {}
        }
    }

    pub fn member(&mut self, site: Site<'a>) {
        match &site.syntax.kind {
            DeclarationKind::Type(_) | DeclarationKind::Delegate(_) | DeclarationKind::Namespace(_) => {}
            DeclarationKind::Extension(extension) => self.extension_block(site, extension),
            &DeclarationKind::EnumMember { name, value } => self.enum_member(site, name, value),
            DeclarationKind::Field { ty, declarators } => self.fields(site, *ty, declarators),
            DeclarationKind::EventField { ty, declarators } => {
                declarators.iter().for_each(|declarator| self.field_like_event(site, *ty, declarator));
            }
            DeclarationKind::Event(event) => self.event(site, event),
            DeclarationKind::Property(property) => self.property(site, property),
            DeclarationKind::Method(method) => self.method(site, method),
            DeclarationKind::Operator(operator) => self.operator(site, operator),
            DeclarationKind::Constructor(constructor) => self.constructor(site, constructor),
            &DeclarationKind::Finalizer { name, .. } => self.finalizer(site, name),
        }
    }

    /// The modifiers that methods, properties and events may all have here.
    pub fn function_modifiers(&self, is_explicit: bool) -> Written {
        let always = Written::STATIC | Written::EXTERN | Written::UNSAFE;
        always
            | match (self.owner_kind(), is_explicit) {
                _ if self.block.is_some() => Written::ACCESS,
                (TypeDefKind::Interface, true) => Written::ABSTRACT,
                (TypeDefKind::Interface, false) => Written::ACCESS | (INHERITANCE - Written::OVERRIDE),
                (TypeDefKind::Struct, true) => Written::READONLY,
                (TypeDefKind::Struct, false) => Written::ACCESS | Written::NEW | Written::OVERRIDE | Written::READONLY,
                (_, true) => Written::empty(),
                (_, false) => Written::ACCESS | INHERITANCE,
            }
    }

    /// Reads a member's modifiers, with those that its type implies.
    pub fn heading(
        &mut self,
        site: Site,
        span: Span,
        allowed: Written,
        interface: Option<TypeSyntaxId>,
        has_body: bool,
    ) -> Heading {
        let symbols = self.symbols;
        let (written, mut modifiers) = symbols.read_modifiers(site.syntax.modifiers, allowed, span, self.diagnostics);
        let is_private = interface.is_some() || written.is_none() && modifiers.contains(Modifiers::PARTIAL);
        let accessibility = if is_private {
            Accessibility::Private
        } else {
            written.unwrap_or(symbols.default_accessibility(self.owner))
        };
        modifiers.set(Modifiers::EXPLICIT, interface.is_some());
        modifiers.set(Modifiers::UNSAFE, modifiers.contains(Modifiers::UNSAFE) || symbols.is_unsafe(site.outer));
        if self.owner_kind() == TypeDefKind::Interface {
            let is_decided = Modifiers::STATIC | Modifiers::SEALED | Modifiers::ABSTRACT | Modifiers::VIRTUAL;
            if !modifiers.intersects(is_decided) && accessibility != Accessibility::Private {
                modifiers |= if has_body || modifiers.contains(Modifiers::EXTERN) {
                    Modifiers::VIRTUAL
                } else {
                    Modifiers::ABSTRACT
                };
            }
            // In an interface, `sealed` only says that the member is not virtual.
            modifiers.set(Modifiers::SEALED, modifiers.contains(Modifiers::SEALED) && modifiers.is_virtual());
        }
        let interface = interface.map(|interface| self.explicit_interface(site.outer, interface));
        Heading { span, accessibility, modifiers, interface }
    }

    /// A member's name in metadata: that of an explicit implementation starts with its interface's.
    pub fn member_name(&self, heading: &Heading, name: &str) -> Name {
        match heading.interface {
            Some(interface) => self.symbols.name(&format!("{}.{name}", self.symbols.full_name(interface))),
            None => self.symbols.name(name),
        }
    }

    /// Enters a member in the type's list.
    pub fn enter(&mut self, member: impl Into<Member>, heading: &Heading) {
        let member = member.into();
        if self.block.is_some() {
            return self.enter_extension(member, heading);
        }
        if let Some(interface) = heading.interface {
            self.symbols.explicit_interfaces.get_or_insert_with(member, || interface);
        }
        self.members.push(member);
    }
}
