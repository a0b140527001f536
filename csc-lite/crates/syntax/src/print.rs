//! A tree as indented text, for tests and for people who work on the compiler.
//!
//! The text is the nodes' `Debug` form, so it cannot fall out of step with them. Ids are replaced by the nodes that
//! they name, names by their text, and fields that say nothing are left out.

use std::fmt::{Debug, Write};

use crate::{Interner, SyntaxTree};

const WIDTH: usize = 110;

/// One value in `Debug` text: `field: Head(children)`, with any of the three absent.
struct Node {
    field: String,
    head: String,
    brackets: (char, char),
    children: Vec<Node>,
}

impl SyntaxTree {
    pub fn print(&self, names: &Interner) -> String {
        let mut text = String::new();
        let printer = Printer { tree: self, names };
        for part in [&self.attributes as &dyn Debug, &self.root, &self.statements] {
            printer.node(part).children.iter().for_each(|child| child.write(0, &mut text));
        }
        text
    }
}

struct Printer<'a> {
    tree: &'a SyntaxTree,
    names: &'a Interner,
}

impl Printer<'_> {
    fn node(&self, value: &dyn Debug) -> Node {
        self.read(&mut format!("{value:?}").as_str())
    }

    fn read(&self, text: &mut &str) -> Node {
        let (label, rest) = text.split_at(text.find(['(', '[', '{', ',', '}', ']', ')']).unwrap_or(text.len()));
        let (field, head) = label.split_once(": ").unwrap_or(("", label));
        let mut node =
            Node { field: field.into(), head: head.trim().into(), brackets: ('(', ')'), children: Vec::new() };
        *text = rest;
        if let Some(rest) = text.strip_prefix(['(', '[', '{']) {
            if text.starts_with('[') {
                node.brackets = ('[', ']');
            }
            *text = rest.trim_start();
            while !text.starts_with([')', ']', '}']) {
                node.children.push(self.read(text));
                *text = text.trim_start_matches([',', ' ']);
            }
            *text = &text[1..];
        }
        Node { field: field.into(), ..self.simplify(node) }
    }

    fn simplify(&self, mut node: Node) -> Node {
        node.children.retain(|child| !child.says_nothing());
        let number = node.children.first().and_then(|child| child.head.parse::<u32>().ok());
        if let Some(target) = number.and_then(|number| self.tree.node_named(&node.head, number)) {
            return self.node(target);
        }
        match (node.head.as_str(), number) {
            ("Name", Some(number)) => {
                Node { head: format!("'{}'", self.names.text_at(number)), children: Vec::new(), ..node }
            }
            ("Some" | "Identifier" | "SimpleName" | "Argument" | "RefType" | "Literal", _)
            | ("Declaration" | "Expression" | "Pattern" | "Statement" | "TypeSyntax" | "Predefined" | "Name", _)
                if node.children.len() == 1 =>
            {
                node.children.remove(0)
            }
            ("String" | "Text", _) if node.children.len() == 1 => {
                let units: Vec<u16> =
                    node.children[0].children.iter().filter_map(|unit| unit.head.parse().ok()).collect();
                Node { head: format!("{:?}", String::from_utf16_lossy(&units)), children: Vec::new(), ..node }
            }
            // A variant that holds only a struct or a list needs no level of its own.
            _ if matches!(&node.children[..], [only] if only.field.is_empty() && only.is_bare(&node.head)) => {
                Node { head: node.head, ..node.children.remove(0) }
            }
            _ => node,
        }
    }
}

impl Node {
    fn says_nothing(&self) -> bool {
        let is_empty = matches!(self.head.as_str(), "" | "None" | "false" | "Invariant") && self.children.is_empty();
        let has_no_flags = self.children.first().is_some_and(|flags| flags.head == "0x0");
        self.head == "Span" || (!self.field.is_empty() && (is_empty || has_no_flags))
    }

    fn is_bare(&self, variant: &str) -> bool {
        let is_its_struct = self.head.starts_with(variant) && self.children.iter().all(|child| !child.field.is_empty());
        !variant.is_empty() && (self.head.is_empty() || is_its_struct)
    }

    fn on_one_line(&self) -> String {
        let mut text = self.opening();
        if !self.children.is_empty() || self.head.is_empty() {
            let children: Vec<String> = self.children.iter().map(Node::on_one_line).collect();
            _ = write!(text, "{}{}{}", self.brackets.0, children.join(", "), self.brackets.1);
        }
        text
    }

    fn opening(&self) -> String {
        if self.field.is_empty() { self.head.clone() } else { format!("{}: {}", self.field, self.head) }
    }

    fn write(&self, indent: usize, text: &mut String) {
        let line = self.on_one_line();
        if indent + line.len() <= WIDTH {
            _ = writeln!(text, "{:indent$}{line}", "");
        } else {
            _ = writeln!(text, "{:indent$}{}", "", self.opening().trim_end());
            self.children.iter().for_each(|child| child.write(indent + 2, text));
        }
    }
}
