//! Builds the statements whose tree differs in shape from their grammar.

use super::Builder;
use crate::errors;
use crate::tree::*;

/// The grammar reads a switch block as labels and statements in any order.
pub enum SwitchItem {
    Label(SwitchLabel),
    Statement(StatementId),
}

impl Builder<'_> {
    pub fn local(
        &mut self,
        attributes: Vec<Attribute>,
        modifiers: Modifiers,
        ty: RefType,
        declarators: Vec<Declarator>,
    ) -> LocalDeclaration {
        self.diagnostics.extend(attributes.first().map(|first| errors::misplaced_attribute(first.span)));
        self.allow_modifiers(modifiers, Modifiers::CONST | Modifiers::SCOPED);
        self.check_declarators(modifiers, &declarators);
        LocalDeclaration { modifiers, ty, declarators }
    }

    pub fn local_function(&mut self, function: LocalFunction) -> StatementKind {
        self.end_function(function.modifiers);
        StatementKind::LocalFunction(Box::new(function))
    }

    pub fn foreach_deconstruction(&mut self, variables: ExpressionId) -> ForeachVariable {
        if !matches!(self.tree[variables].kind, ExpressionKind::Tuple(_) | ExpressionKind::Declaration { .. }) {
            self.report(errors::foreach_without_type(self.span));
        }
        ForeachVariable::Deconstruction(variables)
    }

    pub fn case(&mut self, pattern: Option<PatternId>, guard: Option<ExpressionId>) -> SwitchItem {
        if let Some(pattern) = pattern {
            self.read_discard_as_name(pattern);
        }
        SwitchItem::Label(SwitchLabel { pattern, guard, span: self.span })
    }

    pub fn switch(&mut self, parenthesized: ExpressionId, items: Vec<SwitchItem>) -> StatementKind {
        let value = match self.tree[parenthesized].kind {
            ExpressionKind::Parenthesized(value) => value,
            _ => parenthesized,
        };
        if let Some(&SwitchItem::Statement(first)) = items.first() {
            self.report(errors::statement_before_label(self.tree[first].span));
        }
        let mut sections: Vec<SwitchSection> = Vec::new();
        for item in items {
            match (item, sections.last_mut()) {
                (SwitchItem::Label(label), Some(last)) if last.statements.is_empty() => last.labels.push(label),
                (SwitchItem::Label(label), _) => {
                    sections.push(SwitchSection { labels: vec![label], statements: Vec::new() })
                }
                (SwitchItem::Statement(statement), Some(last)) => last.statements.push(statement),
                (SwitchItem::Statement(_), None) => {}
            }
        }
        StatementKind::Switch { value, sections }
    }

    pub fn try_statement(
        &mut self,
        block: StatementId,
        catches: Vec<CatchClause>,
        finally: Option<StatementId>,
    ) -> StatementKind {
        if catches.is_empty() && finally.is_none() {
            self.report(errors::try_without_handler(self.span.last_byte()));
        }
        StatementKind::Try { block, catches, finally }
    }
}
