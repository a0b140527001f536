//! Makes a C# program from a seed, by expanding `grammar.txt` into a method of `driver.cs`.

use std::collections::HashMap;

const GRAMMAR: &str = include_str!("grammar.txt");
const DRIVER: &str = include_str!("driver.cs");
const MAX_NESTING: u32 = 9;

struct Choice {
    text: &'static str,
    /// Whether it may be taken when nesting has run out.
    is_shallow: bool,
}

/// Where in a method a rule is being expanded.
#[derive(Clone, Copy, Default)]
struct Scope {
    nesting: u32,
    /// The loop variables in scope are `i0` up to this.
    counters: u32,
    in_loop: bool,
    in_cleanup: bool,
}

type Rules = HashMap<&'static str, Vec<Choice>>;

struct Generator<'rules> {
    rules: &'rules Rules,
    random: fastrand::Rng,
}

/// One file that runs the program of each seed in turn.
pub fn programs(seeds: &[u64]) -> String {
    let rules = rules();
    let mut parts = DRIVER.split("// repeat\n");
    let mut file = parts.next().unwrap().to_owned();
    for (repeated, rest) in parts.map(|part| part.split_once("// end\n").unwrap()) {
        for &seed in seeds {
            let mut generator = Generator { rules: &rules, random: fastrand::Rng::with_seed(seed) };
            let [inlining, body] = ["inlining", "method"].map(|rule| generator.expand(rule, Scope::default()));
            file += &repeated.replace("SEED", &seed.to_string()).replace("INLINING", &inlining).replace("BODY", &body);
        }
        file += rest;
    }
    file
}

fn rules() -> Rules {
    let mut rules = HashMap::<_, Vec<_>>::new();
    let (mut name, mut is_shallow) = ("", true);
    for line in GRAMMAR.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix("    ") {
            None => (name, is_shallow) = (line, true),
            Some("--") => is_shallow = false,
            Some(choice) => {
                let weighted = choice.split_once("* ").and_then(|(weight, text)| Some((weight.parse().ok()?, text)));
                let (weight, text) = weighted.unwrap_or((1, choice));
                rules.entry(name).or_default().extend((0..weight).map(|_| Choice { text, is_shallow }));
            }
        }
    }
    rules
}

impl Generator<'_> {
    fn expand(&mut self, rule: &str, scope: Scope) -> String {
        let allowed = |choice: &Choice| match choice.text.split_once(": ") {
            _ if !choice.is_shallow && scope.nesting >= MAX_NESTING => None,
            Some(("in-loop", text)) => scope.in_loop.then_some(text),
            Some(("may-leave", text)) => (!scope.in_cleanup).then_some(text),
            _ => Some(choice.text),
        };
        let choices: Vec<_> = self.rules[rule].iter().filter_map(allowed).collect();
        let text = choices[self.random.usize(..choices.len())];
        let counters = scope.counters + u32::from(text.contains("$new$"));
        let inner = Scope { nesting: scope.nesting + 1, counters, ..scope };
        // Splitting at each `$` leaves the names at the odd positions.
        let parts = text.split('$').zip([false, true].into_iter().cycle());
        parts.map(|(part, is_name)| if is_name { self.name(part, inner) } else { part.to_owned() }).collect()
    }

    fn name(&mut self, name: &str, scope: Scope) -> String {
        match name {
            "new" | "own" => format!("i{}", scope.counters - 1),
            "counter" if scope.counters == 0 => "(b & 3)".to_owned(),
            "counter" => format!("i{}", self.random.u32(..scope.counters)),
            "body" => self.expand("block", Scope { in_loop: true, ..scope }),
            "cleanup" => self.expand("block", Scope { in_loop: false, in_cleanup: true, ..scope }),
            rule => self.expand(rule, scope),
        }
    }
}
