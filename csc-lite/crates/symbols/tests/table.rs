//! Declares small programs over a minimal core library, and asks the table about them.

use clr_lite_diagnostics::SourceMap;
use clr_lite_symbols::*;
use clr_lite_syntax::{Interner, ParseOptions, parse};
use expect_test::expect;

const CORE: &str = "
    namespace System {
        public class Object { public virtual string ToString() => null; }
        public abstract class ValueType { }
        public abstract class Array { }
        public abstract class Delegate { }
        public abstract class MulticastDelegate : Delegate { }
        public sealed class String { }
        public struct Void { }
        public struct Int32 { }
        public struct IntPtr { }
        public struct Nullable<T> where T : struct { }
        public struct ValueTuple<T1, T2> { public T1 Item1; public T2 Item2; }
    }
    namespace System.Collections.Generic {
        public interface IEnumerable<out T> { }
        public interface IList<T> : IEnumerable<T> { }
    }";

struct Program(Symbols);

impl Program {
    fn new(text: &str) -> Self {
        let (mut sources, names) = (SourceMap::default(), Interner::default());
        sources.add_text("core.cs", CORE);
        sources.add_text("test.cs", format!("using System.Collections.Generic; {text}"));
        let trees = sources.files().iter().map(|file| parse(file, &names, &ParseOptions::default()).0).collect();
        let (symbols, mut diagnostics) = Symbols::declare(Inputs { names, trees, ..Inputs::default() });
        diagnostics.extend(symbols.check_declarations());
        assert_eq!(diagnostics, []);
        Self(symbols)
    }

    fn definition(&self, name: &str) -> TypeDefId {
        self.0.find_type("", name, 0).expect("the program declares it")
    }

    /// The types of the fields of the class `Fields`.
    fn field_types<const N: usize>(&self) -> [TypeId; N] {
        let types = self.0.instance_fields(self.definition("Fields")).map(|field| self.0.field_signature(field).ty);
        types.collect::<Vec<_>>().try_into().expect("there are as many fields as the test takes")
    }

    fn members(&self, name: &str) -> String {
        self.0.members(self.definition(name)).iter().map(|&member| self.0.display(member) + "\n").collect()
    }
}

#[test]
fn conversions_follow_inheritance_and_variance() {
    use TypeConversion::*;
    let cases = [
        ("Dog", "Animal", Some(ImplicitReference)),
        ("Animal", "Dog", Some(ExplicitReference)),
        ("Dog[]", "IEnumerable<Animal>", Some(ImplicitReference)),
        ("Dog[,]", "IEnumerable<Dog>", None),
        ("int[]", "object[]", None),
        ("IList<Dog>", "IEnumerable<Animal>", Some(ImplicitReference)),
        ("IList<Dog>", "IList<Animal>", Some(ExplicitReference)),
        ("IList<Animal>", "Dog[]", Some(ExplicitReference)),
        ("Sink<Animal>", "Sink<Dog>", Some(ImplicitReference)),
        ("string", "IList<int>", None),
        ("int?", "object", Some(Boxing)),
        ("System.ValueType", "int?", Some(Unboxing)),
        ("(int a, int b)[]", "(int c, int d)[]", Some(Identity)),
        ("Endless", "IIn<Endless>", Some(ExplicitReference)),
    ];
    for (from, to, expected) in cases {
        let program = Program::new(&format!(
            "class Animal {{ }} class Dog : Animal {{ }} delegate void Sink<in T>(T value);
             interface IIn<in T> {{ }} class Endless : IIn<IIn<Endless>> {{ }}
             class Fields {{ {from} from; {to} to; }}"
        ));
        let [from_type, to_type] = program.field_types();
        assert_eq!(program.0.classify_conversion(from_type, to_type), expected, "from {from} to {to}");
    }
}

#[test]
fn tuple_names_survive_substitution() {
    let program = Program::new("class Box<T> { public T[] Items; } class Fields { Box<(int x, string)> box; }");
    let (symbols, [boxed]) = (&program.0, program.field_types());
    let Lookup::Member(items) = symbols.lookup_members(boxed, symbols.name("Items"), LookupOptions::default()) else {
        panic!("the field is not found");
    };
    let ty = symbols.member_type(items);
    assert_eq!(symbols.display(ty), "(int x, string)[]");
    assert_eq!(symbols.display(ty.erased()), "(int, string)[]");
    assert_eq!(symbols.flattened_tuple_names(ty), Some(vec![Some(symbols.name("x")), None]));
}

#[test]
fn lookup_sees_through_overrides_and_stops_at_hiding_members() {
    let program = Program::new(
        "class Base<T> { public virtual void Run(T value) { } public void Size() { } int secret; }
         class Derived : Base<int> { public override void Run(int value) { } public void Run() { } public new int Size; }",
    );
    let (symbols, derived) = (&program.0, program.0.instance_type(program.definition("Derived")));
    let look_up = |name, invoked| match symbols.lookup_members(
        derived,
        symbols.name(name),
        LookupOptions { invoked, ..Default::default() },
    ) {
        Lookup::Methods(methods) => {
            methods.into_iter().map(|method| symbols.display(method)).collect::<Vec<_>>().join(", ")
        }
        Lookup::Member(member) => symbols.display(member),
        Lookup::Inaccessible(member) => format!("inaccessible {}", symbols.display(member)),
        other => format!("{other:?}"),
    };
    assert_eq!(look_up("Run", true), "Derived.Run(), Base<int>.Run(int)");
    assert_eq!(look_up("Size", false), "Derived.Size");
    assert_eq!(look_up("Size", true), "Base<int>.Size()");
    assert_eq!(look_up("secret", false), "inaccessible Base<int>.secret");
}

#[test]
fn implicit_members_are_listed_in_order() {
    let program = Program::new(
        "delegate void Handler();
         class Counter(int start, int step) { int Count { get; } = start; event Handler Done; static int total = 1; int Next() => step; }",
    );
    expect![[r#"
        Counter.<step>P
        Counter.Counter(int, int)
        Counter.<Count>k__BackingField
        Counter.Count.get
        Counter.Count
        Counter.Done
        Counter.Done.add
        Counter.Done.remove
        Counter.Done
        Counter.total
        Counter.Next()
        Counter.Counter()
    "#]]
    .assert_eq(&program.members("Counter"));
}

#[test]
fn extension_members_become_static_methods() {
    let program = Program::new(
        "static class Lists { extension<T>(IList<T> list) { public T First => default; public static U Make<U>(U seed) => seed; } }",
    );
    expect![[r#"
        Lists.get_First<T>(IList<T>)
        Lists.Make<T, U>(U)
    "#]]
    .assert_eq(&program.members("Lists"));
}
