//! The flow analysis of one method: it simulates each reachable block until nothing changes (ECMA-335 III.1.8.1.1).

use std::collections::BTreeSet;

use clr_lite_metadata::{ExceptionClause, HandlerKind, Instruction, OpCode, Operand};
use clr_lite_types::{KnownType, MethodId, TypeId, TypeSystem};
use rustc_hash::FxHashMap;

use crate::Standard;

use crate::finding::{Checked, Finding, Mismatch, Place, Problem, invalid, unverifiable};
use crate::instructions::Prefixes;
use crate::lifetimes::{Lifetimes, Provenance};
use crate::mentions::Mentions;
use crate::structure::Structure;
use crate::value::{Subject, Union, Value};

/// Each edge carries the whole stack, and in a strict analysis every variable that holds a reference. So many of those
/// in all, and so many more for each instruction, keep time and memory linear: here, and in the JIT.
const BASE_ALLOWANCE: usize = 4_000_000;
const ALLOWANCE_PER_INSTRUCTION: usize = 32;

/// Whether a constructor has called another on `this`.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Construction {
    #[default]
    Done,
    Pending,
    Unknown,
}

#[derive(Clone, Default)]
pub struct State {
    pub stack: Vec<Value>,
    /// What each variable that [`Lifetimes`] tracks may hold.
    pub variables: Vec<Provenance>,
    pub this: Construction,
}

pub struct Analysis<'t> {
    pub types: &'t TypeSystem,
    pub mentions: &'t Mentions,
    pub standard: Standard,
    /// Whether unverifiable IL is looked for. If not, the costly questions about types are not asked.
    pub is_strict: bool,
    pub method: MethodId,
    pub owner: TypeId,
    pub structure: &'t Structure<'t>,
    /// Whether argument 0 is an object, and is never changed.
    pub keeps_this: bool,
    pub lifetimes: Lifetimes,
    pub unions: Vec<Union>,
    findings: Vec<Finding>,

    /// The clauses whose protected code starts at each offset.
    clauses_at: FxHashMap<u32, Vec<&'t ExceptionClause>>,
    entries: Vec<Option<State>>,
    pending: BTreeSet<usize>,
    /// Handlers and the targets of `leave`, where any store to a variable may have happened or not.
    after_unwinding: BTreeSet<usize>,
    /// How many more values may be carried along edges.
    allowance: usize,

    // Where the analysis is.
    pub offset: u32,
    pub state: State,
    pub prefixes: Prefixes,
    /// The instructions of this block that come before the present one.
    pub passed: &'t [Instruction<'t>],
    /// The offset of the last instruction that may have changed a variable.
    pub epoch: u32,
}

/// What is wrong with an open method that has IL, in the order of the code.
pub fn analyse(types: &TypeSystem, mentions: &Mentions, standard: Standard, method: MethodId) -> Vec<Finding> {
    let structure = match Structure::of(types, method) {
        Ok(structure) => structure,
        Err(finding) => return vec![finding],
    };
    let mut analysis = Analysis::new(types, mentions, standard, method, &structure);
    if let Err(problem) = analysis.run() {
        analysis.report(*problem);
    }
    let mut findings = analysis.findings;
    let order = |finding: &Finding| match finding.place {
        Place::Instruction(_, offset) => (offset, !matches!(finding.problem, Problem::Invalid(_))),
        _ => (0, false),
    };
    findings.sort_by_key(order);
    findings.dedup_by_key(|finding| finding.place);
    findings
}

impl<'t> Analysis<'t> {
    fn new(
        types: &'t TypeSystem,
        mentions: &'t Mentions,
        standard: Standard,
        method: MethodId,
        structure: &'t Structure<'t>,
    ) -> Self {
        let (Structure { body, blocks, variables, .. }, owner) = (structure, types.method_owner(method));
        let has_object_as_this = types.signature(method).is_ok_and(|it| it.has_this) && variables[0] == owner;
        let changes_first_argument = |it: &Instruction| {
            matches!(it.opcode, OpCode::Starg | OpCode::Ldarga) && it.operand == Operand::Variable(0)
        };
        let mut clauses_at: FxHashMap<_, Vec<_>> = FxHashMap::default();
        body.clauses.iter().for_each(|clause| clauses_at.entry(clause.protected.start).or_default().push(clause));
        Self {
            types,
            mentions,
            standard,
            is_strict: standard > Standard::Valid,
            method,
            owner,
            structure,
            keeps_this: has_object_as_this && !blocks.instructions().iter().any(changes_first_argument),
            lifetimes: Lifetimes::default(),
            unions: Vec::new(),
            findings: Vec::new(),
            clauses_at,
            entries: vec![None; blocks.count()],
            pending: BTreeSet::new(),
            after_unwinding: BTreeSet::new(),
            allowance: BASE_ALLOWANCE + ALLOWANCE_PER_INSTRUCTION * blocks.instructions().len(),
            offset: 0,
            state: State::default(),
            prefixes: Prefixes::default(),
            passed: &[],
            epoch: 0,
        }
    }

    fn run(&mut self) -> Checked {
        if self.is_strict {
            self.prepare_variables()?;
        }
        self.go_to(0)?;
        while !self.pending.is_empty() {
            while let Some(block) = self.pending.pop_first() {
                match self.simulate(block).map_err(|problem| *problem) {
                    Ok(()) => {}
                    // Control goes no further: the instruction throws.
                    Err(problem @ (Problem::Load(_) | Problem::Unverifiable(_))) => self.report(problem),
                    Err(problem) => return Err(Box::new(problem)),
                }
            }
            for &block in &self.after_unwinding {
                let entry = self.entries[block].as_mut().expect("the block has been reached");
                if join_variables(&mut entry.variables, self.lifetimes.ever_held()) {
                    self.pending.insert(block);
                }
            }
        }
        Ok(())
    }

    fn prepare_variables(&mut self) -> Checked {
        let Structure { body, variables, argument_count, .. } = self.structure;
        let locals = &variables[*argument_count..];
        self.require(body.init_locals || locals.is_empty(), "locals that start as zero", "no `init` flag");
        locals.iter().for_each(|&ty| self.mention(ty));
        if self.types.is_constructor(self.method) && !self.types.is_value_type(self.owner) {
            self.require(self.keeps_this, "a constructor that leaves `this` alone", "one that may change it");
            self.state.this = Construction::Pending;
        }
        self.track_variables()
    }

    fn simulate(&mut self, block: usize) -> Checked {
        self.state.clone_from(self.entries[block].as_ref().expect("a pending block has been reached"));
        let instructions = self.structure.blocks.instructions_of(block);
        (self.offset, self.epoch) = (instructions[0].offset, instructions[0].offset);
        self.prefixes = Prefixes::default();
        for clause in self.clauses_at.get(&self.offset).cloned().unwrap_or_default() {
            self.require_empty_stack()?;
            self.enter_handlers(clause)?;
        }
        for (index, instruction) in instructions.iter().enumerate() {
            (self.offset, self.passed) = (instruction.offset, &instructions[..index]);
            self.execute(instruction)?;
            self.check_depth()?;
        }
        let last = instructions[instructions.len() - 1];
        if last.opcode.flow().falls_through() { self.go_to(last.end) } else { Ok(()) }
    }

    fn check_depth(&self) -> Checked {
        let (depth, limit) = (self.state.stack.len(), self.structure.body.max_stack);
        if depth > limit.into() {
            return Err(invalid(
                format!("at most {limit} values on the stack, as the method declares"),
                depth.to_string(),
            ));
        }
        Ok(())
    }

    fn enter_handlers(&mut self, clause: &ExceptionClause) -> Checked {
        let anything = Value::Object(self.types.known(KnownType::Object));
        let (filter, exception) = match clause.kind {
            HandlerKind::Catch(token) => match self.resolve_type(token) {
                Ok(ty) => (None, Some(Value::Object(ty))),
                // The protected code can still run.
                Err(problem) => {
                    self.report(*problem);
                    (None, Some(anything))
                }
            },
            HandlerKind::Filter(start) => (Some(start), Some(anything)),
            HandlerKind::Finally | HandlerKind::Fault => (None, None),
        };
        let this = if self.state.this == Construction::Done { Construction::Done } else { Construction::Unknown };
        let thrown = State { stack: exception.into_iter().collect(), variables: self.state.variables.clone(), this };
        let own = std::mem::replace(&mut self.state, thrown);
        filter.into_iter().chain([clause.handler.start]).try_for_each(|start| self.unwind_to(start))?;
        self.state = own;
        Ok(())
    }

    pub fn go_to(&mut self, target: u32) -> Checked {
        self.arrive(target).map(drop)
    }

    pub fn unwind_to(&mut self, target: u32) -> Checked {
        let block = self.arrive(target)?;
        self.after_unwinding.insert(block);
        Ok(())
    }

    /// Merges the present state into that of the block at `target`, which it returns.
    fn arrive(&mut self, target: u32) -> Checked<usize> {
        self.spend_allowance()?;
        let block = self.structure.blocks.at(target);
        let Some(mut entry) = self.entries[block].take() else {
            let mut entry = self.state.clone();
            for value in &mut entry.stack {
                *value = self.merge(*value, *value)?;
            }
            self.entries[block] = Some(entry);
            self.pending.insert(block);
            return Ok(block);
        };
        let changed = self.merge_into(&mut entry, target);
        self.entries[block] = Some(entry);
        if changed? {
            self.pending.insert(block);
        }
        Ok(block)
    }

    fn spend_allowance(&mut self) -> Checked {
        let carried = self.state.stack.len() + self.state.variables.len();
        let Some(rest) = self.allowance.checked_sub(carried) else {
            let expected = format!("at most about {BASE_ALLOWANCE} values carried along all branches together");
            // The variables do not count against a method that only has to be valid.
            return Err(if self.state.variables.is_empty() {
                invalid(expected, "more")
            } else {
                unverifiable(expected, "more")
            });
        };
        self.allowance = rest;
        Ok(())
    }

    fn merge_into(&mut self, entry: &mut State, target: u32) -> Checked<bool> {
        if entry.stack.len() != self.state.stack.len() {
            let expected = format!("a stack of depth {}, as on another path to IL_{target:04x}", entry.stack.len());
            return Err(invalid(expected, format!("depth {}", self.state.stack.len())));
        }
        let mut changed = join_variables(&mut entry.variables, &self.state.variables);
        for (index, known) in entry.stack.iter_mut().enumerate() {
            let merged = self.merge(*known, self.state.stack[index])?;
            changed |= std::mem::replace(known, merged) != merged;
        }
        if entry.this != self.state.this {
            changed |= std::mem::replace(&mut entry.this, Construction::Unknown) != Construction::Unknown;
        }
        Ok(changed)
    }

    pub fn previous(&self) -> Option<OpCode> {
        self.passed.last().map(|instruction| instruction.opcode)
    }

    pub fn push(&mut self, value: Value) {
        self.state.stack.push(value);
    }

    pub fn pop(&mut self) -> Checked<Value> {
        self.state.stack.pop().ok_or_else(|| invalid("a value on the stack", "none"))
    }

    pub fn require_empty_stack(&self) -> Checked {
        self.state.stack.last().map_or(Ok(()), |&top| Err(self.invalid("an empty stack", top)))
    }

    #[cold]
    pub fn invalid(&self, expected: impl Into<Subject>, found: impl Into<Subject>) -> Box<Problem> {
        invalid(self.describe(expected.into()), self.describe(found.into()))
    }

    /// Reports the instruction as unverifiable, unless `holds`. The analysis goes on, since invalid IL may follow.
    #[inline]
    pub fn require(&mut self, holds: bool, expected: impl Into<Subject>, found: impl Into<Subject>) {
        if !holds && self.is_strict {
            let (expected, found) = (self.describe(expected.into()), self.describe(found.into()));
            self.report(Problem::Unverifiable(Mismatch { expected, found }));
        }
    }

    #[cold]
    pub fn report(&mut self, problem: Problem) {
        if self.is_strict || !matches!(problem, Problem::Unverifiable(_)) {
            self.findings.push(problem.at(self.offset).within(self.method));
        }
    }
}

/// Says whether anything changed.
fn join_variables(known: &mut [Provenance], arriving: &[Provenance]) -> bool {
    let mut changed = false;
    for (known, &arriving) in known.iter_mut().zip(arriving) {
        let joined = known.join(arriving);
        changed |= std::mem::replace(known, joined) != joined;
    }
    changed
}
