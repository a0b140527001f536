//! Signature help: the overloads of the call whose parentheses the cursor is in.

use clr_lite_bind::{Observation, Subject};
use clr_lite_bound::{Body, ExprKind};
use clr_lite_compiler::{Analysis, SourceMap};
use clr_lite_diagnostics::Span;
use clr_lite_symbols::{MethodBody, MethodId, MethodRef, Symbols, TypeId};
use clr_lite_syntax::{Argument, Expression, ExpressionId, ExpressionKind, Name, SyntaxTree, TypeSyntaxId};
use lsp_types::{Documentation, ParameterInformation, ParameterLabel, SignatureHelp, SignatureInformation};

use crate::bodies;
use crate::description::{self, Heading};
use crate::documents::Document;
use crate::entity::Entity;
use crate::site::Site;
use crate::typing;
use crate::workspace::Workspace;

#[derive(Clone, Copy)]
struct Overload {
    method: MethodRef,
    /// Whether its first argument is written before the dot.
    is_extension: bool,
}

impl Overload {
    fn plain(method: MethodRef) -> Self {
        Self { method, is_extension: false }
    }
}

/// Anything that is written with a list of arguments.
struct WrittenCall<'t> {
    callee: Callee,
    span: Span,
    /// An offset before the opening parenthesis, and after all else that has arguments.
    opening: u32,
    arguments: &'t [Argument],
}

#[derive(Clone, Copy)]
enum Callee {
    Invoked(ExpressionId),
    Created(Option<TypeSyntaxId>),
    /// A constructor of this type, which another constructor calls.
    Chained(TypeId),
}

pub fn help(workspace: Workspace, document: &Document, offset: usize) -> Option<SignatureHelp> {
    // A missing operand gets a stand-in, so that the cursor is in the call however much else is missing.
    let before = document.text[..offset].trim_end();
    let is_empty = lacks_operand(before, &document.text[offset..]);
    let project = workspace.project_of(document);
    let text = match is_empty {
        true => typing::with_stand_in(&document.text, offset..offset, &project.options.defines).0,
        false => document.text.to_string(),
    };
    let (snapshot, options) = workspace.snapshot(project, document, &text);
    let analysis = Analysis::new(&snapshot.sources, options).ok()?;
    let cursor = if is_empty { offset } else { before.len() };
    let at = snapshot.span(cursor..cursor);
    signatures(&analysis, &snapshot.sources, &enclosing_call(analysis.symbols(), &text, at)?, at)
}

fn signatures(analysis: &Analysis, sources: &SourceMap, call: &WrittenCall, cursor: Span) -> Option<SignatureHelp> {
    let (symbols, arguments) = (analysis.symbols(), call.arguments);
    let start =
        |argument: &Argument| argument.name.map_or(symbols.tree(cursor.file)[argument.value].span, |it| it.span);
    let position = arguments.iter().rposition(|argument| start(argument).start <= cursor.start).unwrap_or(0);
    let (overloads, body) = overloads(analysis, call);

    let (mut signatures, mut first_to_take_all) = (Vec::new(), None);
    for (index, &Overload { method, is_extension }) in overloads.iter().enumerate() {
        let heading = Heading::of(symbols, method, is_extension);
        let active = active_parameter(&heading, arguments.get(position), position);
        if active.is_some() && active_parameter(&heading, None, arguments.len().saturating_sub(1)).is_some() {
            first_to_take_all.get_or_insert(index);
        }
        let summary = description::summary(symbols, sources, Entity::Method { method, is_extension });
        signatures.push(information(heading, active, summary));
    }
    let active = body.and_then(|body| chosen(symbols, &body, call.span, &overloads)).or(first_to_take_all).unwrap_or(0);
    let active_parameter = signatures.get(active)?.active_parameter;
    Some(SignatureHelp { signatures, active_signature: Some(active as u32), active_parameter })
}

/// Whether an operand has yet to be typed between two texts.
fn lacks_operand(before: &str, after: &str) -> bool {
    let last_word = &before[typing::word_at(before, before.len())];
    let is_awaited = before.ends_with(|it| "(,:.+-*/%=<&|?".contains(it)) || ["out", "ref", "in"].contains(&last_word);
    is_awaited && after.trim_start_matches([' ', '\t']).chars().next().is_none_or(|next| "),;}\r\n".contains(next))
}

/// The innermost call whose argument list has a place in it.
fn enclosing_call<'t>(symbols: &'t Symbols, text: &str, at: Span) -> Option<WrittenCall<'t>> {
    let tree = symbols.tree(at.file);
    let owner = symbols.scope_type(symbols.scope_at(at));
    let constructors = owner.into_iter().flat_map(|owner| symbols.members_named(owner, Name::CONSTRUCTOR));
    let chained = constructors.filter_map(|member| chained_call(symbols, member.as_method()?));
    let calls = tree.expressions().filter_map(|expression| call_in(tree, expression)).chain(chained);
    let is_inside = |call: &WrittenCall| {
        let last = call.arguments.last().map(|last| tree[last.value].span.end);
        call.opening < at.start
            && last.is_some_and(|last| at.start <= last || !text[last as usize..at.start as usize].contains(')'))
    };
    calls.filter(|call| call.span.contains(at) && is_inside(call)).min_by_key(|call| call.span.range().len())
}

fn call_in<'t>(tree: &SyntaxTree, &Expression { ref kind, span }: &'t Expression) -> Option<WrittenCall<'t>> {
    let (callee, opening, arguments) = match kind {
        ExpressionKind::Invocation { target, arguments } => {
            (Callee::Invoked(*target), tree[*target].span.end, arguments)
        }
        ExpressionKind::New { ty, arguments, .. } => {
            (Callee::Created(*ty), ty.map_or(span.start, |ty| tree[ty].span.end), arguments)
        }
        _ => return None,
    };
    Some(WrittenCall { callee, span, opening, arguments })
}

/// A constructor's `this(...)` or `base(...)`, or the arguments that a primary constructor gives to the base class.
fn chained_call(symbols: &Symbols, constructor: MethodId) -> Option<WrittenCall<'_>> {
    let (is_base, span, opening, arguments) = match symbols.method_body(constructor) {
        MethodBody::Written { initializer: Some(it), .. } => (it.is_base, it.span, it.span.start, &it.arguments[..]),
        MethodBody::PrimaryConstructor { scope, base_arguments, base_span } => {
            let last = symbols.scope_tree(scope)[base_arguments.last()?.value].span;
            (true, base_span.to(last), base_span.end, base_arguments)
        }
        _ => return None,
    };
    let own = symbols.instance_type(symbols[constructor].owner);
    let callee = Callee::Chained(if is_base { symbols.base_type(own)? } else { own });
    Some(WrittenCall { callee, span, opening, arguments })
}

/// Each method that a call may mean, and the code that the call is in.
fn overloads(analysis: &Analysis, call: &WrittenCall) -> (Vec<Overload>, Option<Body>) {
    let (symbols, scope) = (analysis.symbols(), analysis.symbols().scope_at(call.span));
    let known = match call.callee {
        Callee::Invoked(target) => return invoked(analysis, call.span, target),
        Callee::Created(written) => written.map(|ty| symbols.resolve_type(scope, ty, &mut Vec::new())),
        Callee::Chained(ty) => Some(ty),
    };
    let (observed, body) = bodies::observe(analysis, call.span);
    let constructors =
        symbols.constructors(known.or_else(|| type_of_value(observed?)).unwrap_or(TypeId::ERROR)).into_iter();
    let accessible = constructors.filter(|it| symbols.is_accessible(it.definition, symbols.scope_type(scope), None));
    (accessible.map(Overload::plain).collect(), body)
}

fn invoked(analysis: &Analysis, call: Span, target: ExpressionId) -> (Vec<Overload>, Option<Body>) {
    let (symbols, callee) = (analysis.symbols(), &analysis.symbols().tree(call.file)[target]);
    let site = match &callee.kind {
        ExpressionKind::Name(name) => Some(Site::in_expression(analysis, name, callee.span, None)),
        ExpressionKind::MemberAccess { target, name } => {
            Some(Site::in_expression(analysis, name, callee.span, Some(*target)))
        }
        _ => None,
    };
    let method = |entity| match entity {
        Entity::Method { method, is_extension } => Some(Overload { method, is_extension }),
        _ => None,
    };
    let methods: Vec<_> = site.iter().flat_map(Site::meanings).filter_map(method).collect();
    if !methods.is_empty() {
        return (methods, site.and_then(|site| site.body));
    }
    let invoke =
        bodies::observe(analysis, callee.span).0.and_then(|observed| symbols.delegate_invoke(type_of_value(observed)?));
    (Vec::from_iter(invoke.map(Overload::plain)), None)
}

fn type_of_value(observed: Observation) -> Option<TypeId> {
    if let Subject::Value(ty) = observed.subject { Some(ty) } else { None }
}

/// The position of the overload that the binder chose, if the call is complete enough for that.
fn chosen(symbols: &Symbols, body: &Body, call: Span, overloads: &[Overload]) -> Option<usize> {
    let original = |method: MethodId| symbols.least_overridden(symbols.method_ref(method)).definition;
    bodies::search(body, call, |expr| {
        let method = match &expr.kind {
            ExprKind::Call(call) => call.method,
            ExprKind::New { constructor, .. } => *constructor,
            _ => return None,
        };
        overloads.iter().position(|overload| original(overload.method.definition) == original(method.definition))
    })
}

fn active_parameter(heading: &Heading, argument: Option<&Argument>, position: usize) -> Option<u32> {
    let parameters = &heading.parameters;
    let index = match argument.and_then(|argument| argument.name) {
        Some(name) => parameters.iter().position(|(parameter, _)| parameter.name == name.name)?,
        None if position < parameters.len() => position,
        None => parameters.iter().position(|(parameter, _)| parameter.is_params())?,
    };
    Some(index as u32)
}

fn information(heading: Heading, active_parameter: Option<u32>, summary: Option<String>) -> SignatureInformation {
    let units = |offset: usize| heading.text[..offset].encode_utf16().count() as u32;
    let labels = heading
        .parameters
        .iter()
        .map(|(_, bytes)| ParameterLabel::LabelOffsets([units(bytes.start), units(bytes.end)]));
    let parameters = Some(labels.map(|label| ParameterInformation { label, documentation: None }).collect());
    SignatureInformation {
        label: heading.text,
        documentation: summary.map(Documentation::String),
        parameters,
        active_parameter,
    }
}
