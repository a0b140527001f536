//! Documents, projects, diagnostics, and what an editor may get wrong.

use std::io::Write;

use lsp_server::ErrorCode;
use serde_json::{Value, json};

use crate::editor::Editor;

const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
  <TargetFramework>net10.0</TargetFramework><Nullable>enable</Nullable>
</PropertyGroup></Project>"#;

#[test]
fn diagnostics_follow_edits_in_utf16_and_crlf() {
    let (mut editor, name) = (Editor::start(), "odd%20%23name%20%C3%A9.cs");
    editor.open(name, "// \u{2028}\r\nConsole.WriteLine(\"😀\" + missing);\r\n");
    assert_eq!(editor.diagnostics(name), ["CS0103 1:25"]);
    editor.edit(name, 2, [(1, 25), (1, 32)], "1");
    assert!(editor.diagnostics(name).is_empty());
    editor.edit(name, 3, [(1, 27), (1, 99)], "");
    assert_eq!(editor.diagnostics(name), ["CS1002 1:27"]);
}

#[test]
fn a_file_belongs_to_the_nearest_project() {
    let mut editor = Editor::start();
    editor.write("app/App.csproj", PROJECT);
    editor.write("app/user é.cs", "class User { int Size(Store store) => store.Find().Length; }");
    editor.write("app/deep/Store.cs", "");
    let place = editor.open("app/deep/Store.cs", "class Store { public string? Find() => null; Us|er? user = null; }");
    assert_eq!(editor.diagnostics("app/user%20%C3%A9.cs"), ["CS8602 0:38"]);
    let definition = editor.request("textDocument/definition", place).unwrap();
    assert_eq!(definition["uri"], editor.uri("app/user%20%C3%A9.cs"));

    editor.edit("app/deep/Store.cs", 2, [(0, 27), (0, 28)], "");
    assert!(editor.diagnostics("app/user%20%C3%A9.cs").is_empty());
    editor.open("Alone.cs", "Console.WriteLine(new User());");
    assert_eq!(editor.diagnostics("Alone.cs"), ["CS0246 0:22"]);
}

#[test]
fn a_broken_project_is_named() {
    let mut editor = Editor::start();
    editor.write("App.csproj", "<Project");
    editor.open("Program.cs", "");
    assert!(editor.diagnostics("Program.cs")[0].contains("App.csproj"));
}

#[test]
fn a_missing_package_leaves_the_rest_of_the_project_known() {
    let mut editor = Editor::start();
    let package = r#"<ItemGroup><PackageReference Include="No.Such" Version="1" /></ItemGroup></Project>"#;
    editor.write("App.csproj", &PROJECT.replace("</Project>", package));
    editor.write("Store.cs", "class Store { }");
    editor.write("User.cs", "");
    let place = editor.open("User.cs", "class User { Sto|re store; Missing other; }");
    assert!(matches!(&editor.diagnostics("User.cs")[..], [only] if only.contains("No.Such")));
    assert_eq!(editor.request("textDocument/definition", place).unwrap()["uri"], editor.uri("Store.cs"));
}

#[test]
fn editorconfig_silences_a_warning() {
    let mut editor = Editor::start();
    editor.write(".editorconfig", "[*.cs]\ndotnet_diagnostic.CS0168.severity = none");
    editor.open("Program.cs", "int unused; int unread = 0;");
    assert_eq!(editor.diagnostics("Program.cs"), ["CS0219 0:16"]);
}

#[test]
fn closing_a_document_clears_its_diagnostics() {
    let mut editor = Editor::start();
    editor.open("Program.cs", "int x = \"\";");
    assert_eq!(editor.diagnostics("Program.cs"), ["CS0029 0:8"]);
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri("Program.cs") } }));
    assert!(editor.diagnostics("Program.cs").is_empty());
}

#[test]
fn wrong_messages_do_not_end_the_server() {
    let mut editor = Editor::start();
    editor.input.write_all(b"Content-Length: 5\r\n\r\n{nope").unwrap();
    editor.notify("textDocument/didChange", json!(7));
    assert_eq!(editor.request("textDocument/hover", json!([])), Err(ErrorCode::InvalidParams as i32));
    assert_eq!(editor.request("no/such", Value::Null), Err(ErrorCode::MethodNotFound as i32));
    let mut place = editor.open("Program.cs", "Math.");
    editor.edit("Program.cs", 2, [(9, 9), (0, 5)], "");
    place["position"] = json!({ "line": 99, "character": 99 });
    assert!(editor.request("textDocument/completion", place).unwrap().is_array());
    assert_eq!(editor.request("shutdown", Value::Null), Ok(Value::Null));
    assert!(editor.exit().success());
    assert_eq!(Editor::start().exit().code(), Some(1));
}
