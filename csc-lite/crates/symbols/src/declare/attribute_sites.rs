//! Which symbol each written attribute applies to (ECMA-334 22.3). The binder evaluates them.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_syntax::{self as syntax, DeclarationKind, Name};
use rustc_hash::FxHashMap;

use crate::*;

/// One attribute as written, and what it is on.
#[derive(Clone, Copy, Debug)]
pub struct AttributeSite<'a> {
    pub symbol: Symbol,
    pub scope: ScopeId,
    pub syntax: &'a syntax::Attribute,
}

const TARGETS: [Name; 10] = [
    Name::ASSEMBLY,
    Name::MODULE,
    Name::TYPE,
    Name::METHOD,
    Name::FIELD,
    Name::PROPERTY,
    Name::EVENT,
    Name::PARAM,
    Name::RETURN,
    Name::TYPEVAR,
];

struct Collector<'a> {
    symbols: &'a Symbols,
    sites: Vec<AttributeSite<'a>>,
    warnings: Vec<Diagnostic>,
}

impl Symbols {
    fn collector(&self) -> Collector<'_> {
        Collector { symbols: self, sites: Vec::new(), warnings: Vec::new() }
    }

    /// The attributes in a type's declarations, apart from those of nested types. Those of one symbol are adjacent.
    pub fn attribute_sites(&self, definition: TypeDefId) -> Vec<AttributeSite<'_>> {
        self.collector().of_type(definition).into_sites()
    }

    pub(crate) fn check_attribute_targets(&self, definition: TypeDefId, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.extend(self.collector().of_type(definition).warnings);
    }

    /// The attributes of the assembly and of the module.
    pub fn global_attribute_sites(&self) -> Vec<AttributeSite<'_>> {
        let mut collector = self.collector();
        for (tree, &scope) in self.trees.iter().zip(&self.import_scopes) {
            collector.add(
                scope,
                &tree.attributes,
                &[(Name::ASSEMBLY, Symbol::Assembly), (Name::MODULE, Symbol::Module)],
            );
        }
        collector.into_sites()
    }

    pub fn local_function_attribute_sites<'a>(
        &'a self,
        method: MethodId,
        scope: ScopeId,
        function: &'a syntax::LocalFunction,
    ) -> Vec<AttributeSite<'a>> {
        let mut collector = self.collector();
        collector.add(scope, &function.attributes, &collector.method_targets(method));
        collector.parameters(scope, &function.method.parameters, self.definition_signature(method));
        collector.type_parameters(scope, &function.method.type_parameters, &self[method].type_parameters);
        collector.into_sites()
    }

    pub fn lambda_attribute_sites<'a>(
        &'a self,
        method: MethodId,
        scope: ScopeId,
        lambda: &'a syntax::Lambda,
    ) -> Vec<AttributeSite<'a>> {
        let mut collector = self.collector();
        collector.add(scope, &lambda.attributes, &collector.method_targets(method));
        collector.parameters(
            scope,
            lambda.parameters.as_deref().unwrap_or_default(),
            self.definition_signature(method),
        );
        collector.into_sites()
    }

    /// Finds an attribute whose presence shapes a symbol, before any can be bound.
    pub(super) fn early_attribute<'a>(
        &self,
        scope: ScopeId,
        attributes: &'a [syntax::Attribute],
        class: WellKnownType,
    ) -> Option<&'a syntax::Attribute> {
        attributes.iter().find(|attribute| {
            self.is_well_known(self.resolve_attribute_class(scope, attribute.name, &mut Vec::new()), class)
        })
    }
}

impl<'a> Collector<'a> {
    fn into_sites(mut self) -> Vec<AttributeSite<'a>> {
        let mut first_seen = FxHashMap::default();
        for (index, site) in self.sites.iter().enumerate() {
            first_seen.entry(site.symbol).or_insert(index);
        }
        self.sites.sort_by_key(|site| first_seen[&site.symbol]);
        self.sites
    }

    /// `targets` starts with the default. A target that is listed twice gives the attribute to both symbols.
    fn add(&mut self, scope: ScopeId, attributes: &'a [syntax::Attribute], targets: &[(Name, Symbol)]) {
        for syntax in attributes {
            let wanted = syntax.target.map_or(targets[0].0, |target| target.name);
            let before = self.sites.len();
            let chosen = targets.iter().filter(|&&(target, _)| target == wanted);
            self.sites.extend(chosen.map(|&(_, symbol)| AttributeSite { symbol, scope, syntax }));
            if let Some(target) = syntax.target.filter(|_| self.sites.len() == before) {
                let warning = if TARGETS.contains(&wanted) {
                    errors::attribute_target_not_here
                } else {
                    errors::unknown_attribute_target
                };
                self.warnings.push(warning(target.span, self.symbols.text(wanted)));
            }
        }
    }

    fn of_type(mut self, definition: TypeDefId) -> Self {
        let symbols = self.symbols;
        for part in symbols.parts(definition) {
            let declaration = &symbols.scope_tree(part.body)[part.declaration];
            let mut targets = vec![(Name::TYPE, definition.into())];
            targets
                .extend(symbols.primary_constructor(definition).map(|primary| (Name::METHOD, primary.method.into())));
            match (&declaration.kind, symbols.delegate_invoke(symbols.instance_type(definition))) {
                (DeclarationKind::Delegate(delegate), Some(invoke)) => {
                    let signature = symbols.definition_signature(invoke.definition);
                    targets.push((Name::RETURN, signature.return_value.into()));
                    self.parameters(part.body, &delegate.parameters, signature);
                    self.type_parameters(
                        part.body,
                        &delegate.type_parameters,
                        symbols[definition].own_type_parameters(),
                    );
                }
                (DeclarationKind::Type(ty), _) => {
                    self.type_parameters(part.body, &ty.type_parameters, symbols[definition].own_type_parameters())
                }
                _ => {}
            }
            self.add(part.body, &declaration.attributes, &targets);
        }
        symbols.extension_blocks(definition).iter().for_each(|block| self.extension_block(block));
        symbols.members(definition).iter().for_each(|&member| self.member(member));
        self
    }

    /// Every member of a block shares its receiver and its type parameters, and so their attributes.
    fn extension_block(&mut self, block: &ExtensionBlock) {
        let DeclarationKind::Extension(syntax) = &self.symbols.declaration(block.declared).kind else { return };
        self.add(block.declared.scope, &syntax.receiver.attributes, &[(Name::PARAM, block.receiver.id.into())]);
        self.type_parameters(block.declared.scope, &syntax.type_parameters, &block.type_parameters);
    }

    fn member(&mut self, member: Member) {
        let symbols = self.symbols;
        let backing_field = symbols.backing_field(member).map(|field| (Name::FIELD, field.into()));
        let (declared, targets) = match member {
            Member::Method(method) => return self.method(method),
            Member::Field(field) if !symbols[field].modifiers.contains(Modifiers::IMPLICIT) => {
                let declared = symbols[field]
                    .syntax
                    .map(|source| Declared { scope: source.scope, declaration: source.declaration });
                (declared, vec![(Name::FIELD, field.into())])
            }
            Member::Property(property) => (
                symbols[property].syntax,
                [(Name::PROPERTY, property.into())].into_iter().chain(backing_field).collect(),
            ),
            Member::Event(event) => {
                let implicit =
                    symbols.accessors_of(member).filter(|&accessor| symbols[accessor].syntax.get().is_none());
                let implicit =
                    implicit.flat_map(|accessor| self.method_targets(accessor)).filter(|it| it.0 != Name::RETURN);
                let targets = [(Name::EVENT, event.into())].into_iter().chain(backing_field);
                (symbols[event].syntax, targets.chain(implicit).collect())
            }
            Member::Field(_) | Member::Type(_) => return,
        };
        let Some(declared) = declared else { return };
        for &half in symbols.partial_definitions.get(&member).into_iter().chain([&declared]) {
            self.add(half.scope, &symbols.declaration(half).attributes, &targets);
        }
        if let Member::Property(property) = member
            && let Some(parameters) = symbols.property_syntax(declared).and_then(|syntax| syntax.parameters.as_ref())
        {
            self.parameters(declared.scope, parameters, symbols.property_definition_signature(property));
        }
    }

    fn method_targets(&self, method: MethodId) -> Vec<(Name, Symbol)> {
        let signature = self.symbols.definition_signature(method);
        let mut targets = vec![(Name::METHOD, method.into())];
        match self.symbols[method].kind {
            MethodKind::Constructor | MethodKind::StaticConstructor | MethodKind::Destructor => return targets,
            MethodKind::Setter | MethodKind::Adder | MethodKind::Remover => {
                targets.extend(signature.parameters.last().map(|value| (Name::PARAM, value.id.into())));
            }
            _ => {}
        }
        targets.push((Name::RETURN, signature.return_value.into()));
        targets
    }

    fn method(&mut self, method: MethodId) {
        match self.symbols[method].syntax.get() {
            Some(&MethodSyntax::Whole(declared)) => {
                let definition = self.symbols.partial_definitions.get(&method.into()).copied();
                definition.into_iter().chain([declared]).for_each(|declared| self.method_declaration(method, declared));
            }
            Some(&MethodSyntax::Partial { definition, implementation }) => {
                self.method_declaration(method, definition);
                self.method_declaration(method, implementation);
            }
            Some(&MethodSyntax::Accessor(declared, index)) => {
                let attributes = self
                    .symbols
                    .property_syntax(declared)
                    .map_or(&[][..], |syntax| &syntax.accessors[index].attributes);
                self.add(declared.scope, attributes, &self.method_targets(method));
            }
            Some(&MethodSyntax::Primary(declared)) => self.primary_parameters(method, declared),
            Some(MethodSyntax::TopLevel(_) | MethodSyntax::Record(_) | MethodSyntax::Skeleton) | None => {}
        }
    }

    fn method_declaration(&mut self, method: MethodId, declared: Declared) {
        let (symbols, declaration) = (self.symbols, self.symbols.declaration(declared));
        self.add(declared.scope, &declaration.attributes, &self.method_targets(method));
        let parameters = match &declaration.kind {
            DeclarationKind::Method(syntax) => {
                self.type_parameters(declared.scope, &syntax.type_parameters, &symbols[method].type_parameters);
                &syntax.parameters
            }
            DeclarationKind::Operator(syntax) => &syntax.parameters,
            DeclarationKind::Constructor(syntax) => &syntax.parameters,
            _ => return,
        };
        self.parameters(declared.scope, parameters, symbols.definition_signature(method));
    }

    /// The parameter of a record also stands for its property and that property's field.
    fn primary_parameters(&mut self, constructor: MethodId, declared: Declared) {
        let (symbols, owner) = (self.symbols, self.symbols[constructor].owner);
        let DeclarationKind::Type(syntax) = &symbols.declaration(declared).kind else { return };
        for (syntax, parameter) in
            syntax.parameters.iter().flatten().zip(&symbols.definition_signature(constructor).parameters)
        {
            let mut targets = vec![(Name::PARAM, parameter.id.into())];
            for &property in symbols.members_named(owner, parameter.name) {
                if let Some(field) = symbols.backing_field(property)
                    && symbols.header(property).modifiers.contains(Modifiers::IMPLICIT)
                {
                    targets.extend([(Name::PROPERTY, property.into()), (Name::FIELD, field.into())]);
                }
            }
            self.add(declared.scope, &syntax.attributes, &targets);
        }
    }

    /// The lists are matched from their ends, since an extension member's receiver comes first.
    fn parameters(&mut self, scope: ScopeId, syntax: &'a [syntax::Parameter], signature: &Signature) {
        for (syntax, parameter) in syntax.iter().zip(&signature.parameters[signature.parameters.len() - syntax.len()..])
        {
            self.add(scope, &syntax.attributes, &[(Name::PARAM, parameter.id.into())]);
        }
    }

    fn type_parameters(&mut self, scope: ScopeId, syntax: &'a [syntax::TypeParameter], parameters: &[TypeParameterId]) {
        for (syntax, &parameter) in syntax.iter().zip(&parameters[parameters.len() - syntax.len()..]) {
            self.add(scope, &syntax.attributes, &[(Name::TYPEVAR, parameter.into())]);
        }
    }
}
