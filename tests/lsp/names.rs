//! Completion, hover, definitions, signatures and outlines.

use serde_json::{Value, json};

use crate::editor::Editor;

const SHOP: &str = r#"
enum Size { Small, Large }
/// <summary>Something <see cref="Size"/>d for sale.</summary>
class Item(int weight) {
    public string Name { get; set; } = "";
    public int Weight => weight;
    public Size Size;
    int secret;
    public static Item None = new(0);
    public void Pack(int count) { }
    public void Pack(string box, bool seal = true) { }
}
static class Tools { public static int Twice(this Item item) => 2; }
"#;

fn each<'v>(list: &'v Value, field: &str) -> Vec<&'v str> {
    list.as_array().into_iter().flatten().map(|item| item[field].as_str().unwrap()).collect()
}

#[test]
fn completion_offers_what_can_be_written() {
    let mut editor = Editor::start();
    for (code, present, absent) in [
        (
            "var item = new Item(1);\nitem.|\nConsole.WriteLine();",
            "Name Pack Twice ToString",
            "secret None get_Name Select",
        ),
        ("Item.|", "None", "Name Twice"),
        ("var size = Size.L|;", "Small Large", "value__ ToString"),
        ("int[] all = [1];\nif (all.Wh|\n", "Length Where Sum", "Twice"),
        ("new List<Item>().Select(it => it.|", "Name Weight", "Count"),
        ("Item? item = null; _ = $\"{item?.|}\";", "Name", "None"),
        ("var pair = (Left: 1, Right: 2); pair.|", "Left Right Item1", ""),
        (
            "int count = 1; void Go() { }\nfor (var i = 0; i < co|\nint later;",
            "count i Go Item Console args while",
            "later Name",
        ),
        ("_ = from word in args select word.|;", "Length", "Name"),
        ("_ = from word in args\nwhere word.|\nselect word;", "Length", "Name"),
        ("_ = from word in args.|\nConsole.WriteLine();", "Length Where", "Name"),
        ("Console.WriteLine(Item.|\n    .Name);", "None", "Name"),
        ("_ = new Item(1) { | };", "Name Size", "Weight Console"),
        ("using System.Coll|\n", "Collections Linq", "Item"),
        ("namespace Shop.Orders { } namespace Shop.| { }", "Orders", "__typing__ System Item class"),
        ("namespace System.|\n", "Collections", "Console"),
        ("List<|> all;", "Item Size string", ""),
        ("class A(int seed) { int own; static int shared; static void F() { | } }", "shared F Item", "own"),
        ("class A<T> : Item { A() : base(1) { base.|\n} }", "Name Pack", "secret"),
        ("class A<T> { public | }", "T Item static void", "while"),
        ("class A { int Size => Math.|; }", "Max PI", ""),
        ("[Obs|] class A { }", "Obsolete", "ObsoleteAttribute"),
        ("// Console.|\n", "", "WriteLine class as"),
        ("_ = \"Console.|\";", "", "WriteLine class as"),
    ] {
        let items = editor.ask("completion", &format!("{code}{SHOP}"));
        let labels = each(&items, "label");
        assert!(present.split_whitespace().all(|name| labels.contains(&name)), "{code} lacks {present}: {labels:?}");
        assert!(!absent.split_whitespace().any(|name| labels.contains(&name)), "{code} has {absent}: {labels:?}");
    }
}

#[test]
fn hover_describes_what_a_name_means() {
    let mut editor = Editor::start();
    for (code, expected) in [
        ("var it|em = new Item(1);", "(local) Item item"),
        ("v|ar all = new List<int>();", "class System.Collections.Generic.List<int>"),
        ("new Item(1).Pa|ck(\"\");", "void Item.Pack(string box, bool seal = true)"),
        ("_ = Item.None.Na|me;", "string Item.Name { get; set; }"),
        ("_ = Size.Lar|ge;", "const Size Size.Large = 1"),
        ("_ = args.Select(a => a|.Length);", "(parameter) string a"),
        ("_ = Item.None.Tw|ice();", "(extension) int Twice()"),
        ("_ = new Item(1) { Si|ze = 0 };", "Size Item.Size"),
        ("It|em item;", "class Item\n```\nSomething Sized for sale."),
        ("class A { int Su|m(params int[] all) => 0; }", "int A.Sum(params int[] all)"),
    ] {
        let hover = editor.ask("hover", &format!("{code}{SHOP}"));
        let text = hover["contents"]["value"].as_str().unwrap_or_default();
        assert!(text.starts_with(&format!("```csharp\n{expected}")), "{code} gives {text}");
    }
}

#[test]
fn definition_is_the_declared_name() {
    let mut editor = Editor::start();
    for (code, expected) in [
        ("int one = 1; _ = o|ne;", json!({ "line": 0, "character": 4 })),
        ("new Item(1).Pa|ck(2);", json!({ "line": 9, "character": 16 })),
        ("new Item(1).Pa|ck(\"\");", json!({ "line": 10, "character": 16 })),
        ("Si|ze size;", json!({ "line": 1, "character": 5 })),
        ("Con|sole.WriteLine();", Value::Null),
    ] {
        assert_eq!(editor.ask("definition", &format!("{code}{SHOP}"))["range"]["start"], expected, "{code}");
    }
}

#[test]
fn signature_help_follows_the_arguments() {
    let mut editor = Editor::start();
    for (code, signature, parameter) in [
        ("Item.None.Pack(|", "void Item.Pack(int count)", 0),
        ("Item.None.Pack(\"\", |\nint next;", "void Item.Pack(string box, bool seal = true)", 1),
        ("Item.None.Pack(seal: false, box: \"|\");", "void Item.Pack(string box, bool seal = true)", 0),
        ("Item.None.Pack(Math.Abs(1)|);", "void Item.Pack(int count)", 0),
        ("Item.None.Pack(new Item(|).Weight);", "Item(int weight)", 0),
        ("Item item = new(|", "Item(int weight)", 0),
        ("void Take(Item item) { } Take(new(|", "Item(int weight)", 0),
        ("class A : Item { A() : base(|) { } }", "Item(int weight)", 0),
        ("class A : Item { A() : base(|\n{ } }", "Item(int weight)", 0),
        ("class A { A(int x, int y) { } A() : this(1, |) { } }", "A(int x, int y)", 1),
        ("class A() : Item(|);", "Item(int weight)", 0),
        ("void Get(int key, out int value) { } Get(1, out |", "void Get(int key, out int value)", 1),
        ("Func<int, int> f = x => x; f(|);", "int Func<int, int>.Invoke(int arg)", 0),
    ] {
        let help = editor.ask("signatureHelp", &format!("{code}{SHOP}"));
        let active = &help["signatures"][help["activeSignature"].as_u64().expect(code) as usize];
        assert_eq!((&active["label"], &active["activeParameter"]), (&json!(signature), &json!(parameter)), "{code}");
    }
    assert_eq!(editor.ask("signatureHelp", "Math.Abs(1)|;"), Value::Null);
}

#[test]
fn outline_nests_declarations() {
    let outline = Editor::start().ask("documentSymbol", &format!("namespace A.B;{SHOP}class Unfinished {{ void F("));
    assert_eq!(each(&outline, "name"), ["A.B"]);
    assert_eq!(each(&outline[0]["children"], "name"), ["Size", "Item", "Tools", "Unfinished"]);
    assert_eq!(each(&outline[0]["children"][0]["children"], "name"), ["Small", "Large"]);
}
