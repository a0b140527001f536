//! Decoding, positions and the two ways of showing a diagnostic.

use clr_lite_diagnostics::{CodePage, SourceMap, Span, Style, render};
use expect_test::expect;

mod errors {
    clr_lite_diagnostics::diagnostics! {
        error 128 repeated(name) = "'{name}' is declared twice";
        warning(1) 2008 no_sources() = "there is nothing to compile";
    }
}

#[test]
fn both_styles_give_the_place_and_the_code() {
    let mut sources = SourceMap::default();
    let file = sources.add_text("a.cs", "int x;\r\n/*😀*/ int x;\n");
    let repeated = errors::repeated(Span::new(file, 21, 22), "x").with_label(Span::new(file, 4, 5), "first here");
    let diagnostics = [repeated, errors::no_sources(None)];
    expect![[r#"
        a.cs(2,12): error CS0128: 'x' is declared twice
        warning CS2008: there is nothing to compile
    "#]]
    .assert_eq(&render(&sources, &diagnostics, Style::Line));
    expect![[r#"
        error[CS0128]: 'x' is declared twice
          ┌─ a.cs:2:11
          │
        1 │ int x;
          │     - first here
        2 │ /*😀*/ int x;
          │            ^

        warning[CS2008]: there is nothing to compile

    "#]]
    .assert_eq(&render(&sources, &diagnostics, Style::Drawn { colour: false }));
}

#[test]
fn a_byte_order_mark_wins_over_the_code_page() {
    let (mut sources, chinese) = (SourceMap::default(), CodePage::from_number(936).unwrap());
    for bytes in [&b"\xc4\xe3"[..], b"\xef\xbb\xbf\xe4\xbd\xa0", b"\xff\xfe\x60\x4f"] {
        let file = sources.add_bytes("a.cs", bytes, chinese);
        assert_eq!((sources[file].text(), sources[file].has_undecodable_bytes()), ("你", false));
    }
    assert_eq!(CodePage::from_number(12345), None);
}
