//! Generates the parser's tables from the grammar, and opens them to the parser's own driver.
//!
//! LALRPOP keeps its tables private, and writes two of them as `match` expressions, which are slow to run once for each
//! level of precedence in each operand. This reads those back as arrays.

use std::collections::HashSet;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

const GRAMMAR: &str = "src/parser/grammar.lalrpop";
const MODULE: &str = "mod __parse__File {";
const GOTO: &str = "fn __goto(state: i16, nt: usize) -> i16 {";

/// This goes inside the module that has the tables.
const ACCESSORS: &str = "
    pub type Symbol = __Symbol;

    #[inline]
    pub fn action(state: i16, terminal: usize) -> i16 { __action(state, terminal) }
    pub fn action_at_end(state: i16) -> i16 { __EOF_ACTION[state as usize] }
    #[inline]
    pub fn terminal(token: &Token) -> Option<usize> { __token_to_integer(token, core::marker::PhantomData) }
    #[inline]
    pub fn symbol(token: Token) -> Symbol { __Symbol::Variant0(token) }
    #[inline]
    pub fn reduce(b: &mut Builder, rule: usize, states: &mut Vec<i16>, symbols: &mut Vec<(u32, Symbol, u32)>) {
        __reduce(b, rule as i16, None, states, symbols, core::marker::PhantomData);
    }
    #[inline]
    pub fn goto(state: i16, nonterminal: usize) -> i16 { GOTOS[(state as usize).min(GOTOS.len() - 1)][nonterminal] }
    use self::goto as __goto;
";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={GRAMMAR}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    lalrpop::Configuration::new().set_in_dir("src/parser").set_out_dir(&out).process()?;
    let opened = open(&fs::read_to_string(out.join("grammar.rs"))?).ok_or("LALRPOP's output has changed shape")?;
    Ok(fs::write(out.join("tables.rs"), opened)?)
}

fn open(generated: &str) -> Option<String> {
    let (before, module) = generated.split_once(MODULE)?;
    let (head, rest) = module.split_once(GOTO)?;
    let (arms, tail) = rest.split_once("\n    }\n")?;
    let head = head.replace("const __ACTION:", "static __ACTION:");
    let tail = tail.replace("fn __token_to_integer<", "#[inline(always)] fn __token_to_integer<");
    let rules = rules(&tail)?;
    let nonterminals = rules.iter().map(|&(_, nonterminal, _)| nonterminal + 1).max()?;
    let (rule_count, gotos) = (rules.len(), gotos(arms, nonterminals)?);
    Some(format!(
        "{before}{MODULE}{ACCESSORS}
        pub static RULES: [(u8, u16, bool); {rule_count}] = {rules:?};
        static GOTOS: [[i16; {nonterminals}]; {}] = {gotos:?};
        {head}{tail}
        pub use __parse__File::{{RULES, Symbol, action, action_at_end, goto, reduce, symbol, terminal}};",
        gotos.len(),
    ))
}

/// The numbered functions whose names start with `prefix`, each with its text up to its closing brace.
fn functions<'a>(text: &'a str, prefix: &'a str, end: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    text.split(prefix).skip(1).filter_map(move |function| {
        let (number, rest) = function.split_once('<')?;
        Some((number.parse().ok()?, rest.split_once(end)?.0))
    })
}

/// For each rule, how many symbols it takes, its nonterminal, and whether it only passes its one symbol on.
fn rules(text: &str) -> Option<Vec<(usize, usize, bool)>> {
    let identities = functions(text, "\nfn __action", "\n}").filter(|(_, text)| text.ends_with("{\n    __0"));
    let identities: HashSet<_> = identities.map(|(number, _)| number).collect();
    let rules = functions(text, "fn __reduce", "\n    }").enumerate().map(|(index, (number, text))| {
        let action: usize = text.split_once("ActionFn(")?.1.split_once(')')?.0.parse().ok()?;
        let (length, nonterminal) = text.rsplit_once('(')?.1.strip_suffix(')')?.split_once(", ")?;
        (index == number).then_some((
            length.parse().ok()?,
            nonterminal.parse().ok()?,
            length == "1" && identities.contains(&action),
        ))
    });
    rules.collect()
}

/// A row for each state, up to the last that `arms` mention, and then one that serves all the others.
fn gotos(arms: &str, nonterminals: usize) -> Option<Vec<Vec<i16>>> {
    let (mut usual, mut exceptions, mut within) = (vec![0; nonterminals], Vec::new(), None);
    for (pattern, result) in arms.lines().filter_map(|line| line.trim().trim_end_matches(',').split_once(" => ")) {
        match (within, pattern) {
            (None, "_") => {}
            (None, _) if result.starts_with("match") => within = Some(pattern.parse::<usize>().ok()?),
            (None, _) => usual[pattern.parse::<usize>().ok()?] = result.parse().ok()?,
            (Some(nonterminal), "_") => (usual[nonterminal], within) = (result.parse().ok()?, None),
            (Some(nonterminal), _) => {
                for states in pattern.split(" | ") {
                    let (first, last) = states.split_once("..=").unwrap_or((states, states));
                    let (states, next) = (first.parse::<usize>().ok()?..=last.parse().ok()?, result.parse().ok()?);
                    exceptions.extend(states.map(|state| (state, nonterminal, next)));
                }
            }
        }
    }
    let mut rows = vec![usual; exceptions.iter().map(|&(state, ..)| state + 2).max()?];
    exceptions.into_iter().for_each(|(state, nonterminal, next)| rows[state][nonterminal] = next);
    Some(rows)
}
