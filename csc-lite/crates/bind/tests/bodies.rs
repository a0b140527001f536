//! Binds small bodies over a minimal core library, and checks the promises that later stages rely on.

use clr_lite_bind::{BindOptions, bind_body, bind_declarations};
use clr_lite_bound::{Body, Expr, ExprKind, StmtKind};
use clr_lite_diagnostics::{Code, SourceMap};
use clr_lite_symbols::{Constant, Inputs, Symbols, TypeId};
use clr_lite_syntax::{Interner, ParseOptions, parse};

const CORE: &str = "
    namespace System {
        public class Object { }
        public abstract class ValueType { }
        public abstract class Delegate { }
        public abstract class MulticastDelegate : Delegate { }
        public sealed class String { }
        public struct Void { }
        public struct Int32 { }
        public struct Int64 { }
        public struct IntPtr { }
        public delegate R Func<T, R>(T argument);
    }";

/// Binds `object Test() => expression;` beside other members, and gives the body and the codes of its diagnostics.
fn bind(members: &str, expression: &str) -> (Body, Vec<Code>) {
    let (mut sources, names) = (SourceMap::default(), Interner::default());
    sources.add_text("core.cs", CORE);
    sources.add_text("test.cs", format!("using System; class C {{ {members} object Test() => {expression}; }}"));
    let trees = sources.files().iter().map(|file| parse(file, &names, &ParseOptions::default()).0).collect();
    let (symbols, mut diagnostics) = Symbols::declare(Inputs { names, trees, ..Inputs::default() });
    let options = BindOptions { checked: false, sources: &sources, observer: None };
    diagnostics.extend(bind_declarations(&symbols, &options));
    assert_eq!(diagnostics, []);

    let class = symbols.instance_type(symbols.find_type("", "C", 0).expect("the class is declared"));
    let method = symbols.find_method(class, "Test", &[]).expect("the method is declared");
    let (body, diagnostics) = bind_body(&symbols, &options, method.definition);
    (body.expect("the method has a body"), diagnostics.iter().map(|diagnostic| diagnostic.code.clone()).collect())
}

/// What the body returns, before it is boxed.
fn result(body: &Body) -> &Expr {
    match &body.block.statements[0].kind {
        StmtKind::Return(Some(Expr { kind: ExprKind::Convert { operand, .. }, .. })) => operand,
        other => panic!("expected the return of a boxed value, but found {other:?}"),
    }
}

#[test]
fn constants_fold_across_declarations_in_any_order() {
    let (body, _) = bind("const long A = B * 2; const int B = 1 << 4;", "A + 1");
    assert_eq!(result(&body).constant(), Some(&Constant::Long(33)));
}

#[test]
fn named_arguments_are_in_parameter_order_and_remember_the_written_one() {
    let (body, _) = bind("int F(int a, int b = 7, int c = 8) => a;", "F(c: 1, a: 2)");
    let ExprKind::Call(call) = &result(&body).kind else { panic!("expected a call") };
    let values: Vec<_> =
        call.arguments.values.iter().map(|value| value.constant().and_then(Constant::to_integer)).collect();
    assert_eq!(values, [Some(2), Some(7), Some(1)]);
    assert_eq!(call.arguments.evaluation_order.as_deref(), Some(&[2, 0, 1][..]));
}

#[test]
fn each_nested_lambda_is_bound_once() {
    const DEPTH: usize = 12;
    let overloads = "int F<T>(T x, Func<T, int> f) => 0; long F<T>(T x, Func<T, long> f) => 0;";
    let nested = (0..DEPTH).fold("1".to_owned(), |inner, _| format!("F(1, x => x + {inner})"));
    let (body, codes) = bind(overloads, &nested);
    assert_eq!((codes, result(&body).ty), (Vec::new(), TypeId::INT));
    assert_eq!(body.tables.functions.len(), DEPTH + 1);
}

#[test]
fn one_mistake_is_reported_once() {
    let members = "R F<T, R>(T x, Func<T, R> f) => f(x);";
    assert_eq!(bind(members, "F(missing + 1, x => x.Length).Other[0]").1, [Code::Cs(103)]);
    assert_eq!(bind(members, "F(1, x => -missing).Other").1, [Code::Cs(103)]);
}
