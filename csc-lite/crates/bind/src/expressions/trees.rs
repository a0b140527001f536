//! What an expression tree has no node for (ECMA-334 8.6). The binder expands many such things into calls, which a tree
//! could hold, so they are refused here. Those that keep nodes of their own are refused when the tree is built.

use crate::prelude::*;

clr_lite_diagnostics::diagnostics! {
    error 765 omitted_call() = "an expression tree cannot have a call that is left out, of a partial or conditional method";
    error 845 coalesced_literal() = "an expression tree cannot have 'null' or 'default' to the left of '??'";
    error 1944 pointer_operation() = "an expression tree cannot use pointers";
    error 1945 anonymous_method() = "an expression tree cannot have an anonymous method";
    error 8075 extension_add() = "an expression tree cannot initialise a collection through an extension method";
    error 8110 local_function() = "an expression tree cannot use a local function";
    error 8143 tuple_literal() = "an expression tree cannot have a tuple literal";
    error 8144 tuple_conversion() = "an expression tree cannot convert a tuple";
    error 8153 returned_reference() = "an expression tree cannot use a member that returns by reference";
    error 8198 out_variable() = "an expression tree cannot declare a variable";
    error 8207 discard() = "an expression tree cannot have a discard";
    error 8382 tuple_comparison() = "an expression tree cannot compare tuples";
    error 8640 ref_struct() = "an expression tree cannot have a value of a ref struct";
    error 8642 coalescing_assignment() = "an expression tree cannot use '??='";
    error 8790 implicit_indexer() = "an expression tree cannot index by an 'Index' or a 'Range' without such an indexer";
    error 8791 index_from_end() = "an expression tree cannot use '^'";
    error 8792 range() = "an expression tree cannot use '..'";
    error 8849 with_expression() = "an expression tree cannot use 'with'";
    error 8927 static_abstract_member() = "an expression tree cannot use a static abstract or virtual member";
    error 8952 string_handler() = "an expression tree cannot convert an interpolated string to a handler";
    error 8972 attributed_lambda() = "a lambda with attributes cannot be an expression tree";
    error 9170 inline_array() = "an expression tree cannot use the elements of an inline array";
    error 9175 collection_expression() = "an expression tree cannot have a collection expression";
    error 9226 params_collection() = "an expression tree can pack 'params' arguments only into an array";
    error 9296 extension_property() = "an expression tree cannot use an extension property";
}

type Refusal = fn(Span) -> Diagnostic;

impl<'a> Binder<'a> {
    /// Notes an error if this code is in an expression tree.
    pub fn refuse_in_tree(&mut self, refusal: Refusal, span: Span) {
        if self.context.is_in_tree && !self.context.is_in_nameof {
            self.refusals.push(refusal(span));
        }
    }

    pub fn check_in_tree(&mut self, expression: &syntax::Expression, operand: &Operand<'a>) {
        if self.context.is_in_tree
            && let Some(refusal) =
                self.refusal_of_syntax(&expression.kind, operand).or_else(|| self.refusal_of(operand))
        {
            self.refuse_in_tree(refusal, expression.span);
        }
    }

    fn refusal_of_syntax(&self, kind: &ExpressionKind, operand: &Operand) -> Option<Refusal> {
        use ExpressionKind::*;
        Some(match *kind {
            Tuple(_) => tuple_literal,
            Collection(_) => collection_expression,
            IndexFromEnd(_) => index_from_end,
            Range { .. } => range,
            With { .. } => with_expression,
            Lambda(ref lambda) if lambda.is_anonymous_method => anonymous_method,
            Lambda(ref lambda) if crate::functions::has_attributes(lambda) => attributed_lambda,
            Assignment { operator: Some(syntax::BinaryOperator::Coalesce), .. } => coalescing_assignment,
            Binary { operator: syntax::BinaryOperator::Coalesce, left, .. }
                if matches!(self.tree()[left].kind, Literal(syntax::Literal::Null) | Default(None)) =>
            {
                coalesced_literal
            }
            Binary { .. } | Cast { .. } | ElementAccess { .. } if self.involves_pointer(operand.value()?) => {
                pointer_operation
            }
            _ => return None,
        })
    }

    fn involves_pointer(&self, value: &Expr) -> bool {
        match &value.kind {
            ExprKind::Binary { left: operand, .. } | ExprKind::Convert { operand, .. } => {
                self.symbols.is_pointer(value.ty) || self.symbols.is_pointer(operand.ty)
            }
            _ => false,
        }
    }

    fn refusal_of(&self, operand: &Operand) -> Option<Refusal> {
        let symbols = self.symbols;
        if let Some(group) = operand.method_group() {
            let is_local = symbols[group.methods.first()?.definition].kind == MethodKind::LocalFunction;
            return is_local.then_some(local_function as Refusal);
        }
        let value = operand.value()?;
        let (method, constrained_to) = match &value.kind {
            ExprKind::Call(call) => (Some(call.method), call.constrained_to),
            ExprKind::Property(access) => (access.getter, access.constrained_to),
            _ => (None, None),
        };
        Some(match method {
            _ if symbols.is_ref_like(value.ty) => ref_struct,
            _ if constrained_to.is_some() => static_abstract_member,
            _ if self.is_omitted(value) => omitted_call,
            Some(method) if symbols.definition_signature(method.definition).return_ref_kind.is_by_ref() => {
                returned_reference
            }
            _ => return None,
        })
    }
}
