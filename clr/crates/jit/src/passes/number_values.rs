//! Value numbering: one walk over the dominator tree that folds constants and branches, and drops each computation,
//! load and check that a dominating one has already done.
//!
//! A branch or a check that has been passed is recorded as the value of its comparison, so redundant null and bounds
//! checks are no special case. Each class of memory has a version, which a write renews and which is part of a load's
//! key.

use std::ops::BitOr;

use cranelift_codegen::entity::SecondaryMap;
use rustc_hash::FxHashMap;

use crate::analysis::{Graph, Loops};
use crate::ir::{
    Access, AliasSet, Block, Cell, Condition, Edge, Exit, ExitKind, Function, Instruction, Memory, Op, Replacements,
    Type, UnaryOp, Value, Values, fold, is_never_zero,
};

/// Something whose value may be known.
#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// The result of an operation that depends on nothing else, or that need not be done twice.
    Computed(Op, Type, Values),
    /// What an address holds, in one version of its class of memory.
    Loaded { access: Access, address: Value, version: u32 },
    /// The constant or symbol that a value has been found to equal.
    Equal(Value),
}

impl Key {
    fn of(instruction: &Instruction) -> Self {
        Self::Computed(instruction.op, instruction.ty, instruction.operands.clone())
    }

    fn of_comparison(condition: Condition, left: Value, right: Value) -> Self {
        Self::Computed(Op::Compare(condition), Type::I32, Values::from_slice(&[left, right]))
    }

    /// For the low byte of a value, which is how a `bool` is stored.
    fn of_byte(value: Value) -> Self {
        Self::Computed(Op::Unary(UnaryOp::Narrow(Cell::U8)), Type::I32, Values::from_slice(&[value]))
    }
}

type Versions = [u32; AliasSet::CLASSES];

/// An edge, by its source and its index there.
#[derive(Clone, Copy)]
struct Arrival {
    from: Block,
    edge: usize,
}

struct Numbering<'a> {
    function: &'a mut Function,
    graph: &'a Graph,
    loops: Loops,
    /// What each loop may write, with the loops inside it.
    written: Vec<AliasSet>,
    /// Entries hold in the blocks that theirs dominates. In preorder, one that does not hold now never will again.
    known: FxHashMap<Key, (Value, Block)>,
    replacements: Replacements,
    visited: SecondaryMap<Block, bool>,
    /// At the end of each visited block that is still reachable.
    versions_out: SecondaryMap<Block, Option<Versions>>,
    /// The edges that still lead to each block from visited ones.
    arrivals: SecondaryMap<Block, Vec<Arrival>>,
    versions: Versions,
    latest_version: u32,
    block: Block,
    changed_edges: bool,
}

/// Returns whether the shape of the graph may have changed.
pub fn run(function: &mut Function, graph: &Graph) -> bool {
    let loops = Loops::new(graph);
    let mut written: Vec<AliasSet> = Vec::with_capacity(loops.all.len());
    for natural in &loops.all {
        let own = function.bodies(&natural.own_blocks).map(|value| AliasSet::written_by(function, value));
        let inner = natural.children.iter().map(|&child| written[child]);
        written.push(own.chain(inner).fold(AliasSet::default(), AliasSet::bitor));
    }
    let mut numbering = Numbering {
        changed_edges: !function.regions.is_empty(),
        function,
        graph,
        loops,
        written,
        known: FxHashMap::default(),
        replacements: Replacements::default(),
        visited: SecondaryMap::new(),
        versions_out: SecondaryMap::new(),
        arrivals: SecondaryMap::new(),
        versions: Versions::default(),
        latest_version: 0,
        block: Function::ENTRY,
    };
    for &block in graph.preorder() {
        numbering.visit(block);
        numbering.visited[block] = true;
    }
    numbering.changed_edges
}

impl Numbering<'_> {
    fn visit(&mut self, block: Block) {
        self.block = block;
        let unvisited: Vec<Block> =
            self.graph.predecessors(block).iter().copied().filter(|&from| !self.visited[from]).collect();
        let has_side_entrance = unvisited.iter().any(|&from| !self.graph.dominates(block, from));
        let arrivals = std::mem::take(&mut self.arrivals[block]);
        if self.graph.is_root(block) || has_side_entrance {
            self.renew(AliasSet::ALL);
        } else if arrivals.is_empty() {
            return;
        } else {
            self.merge_versions(&arrivals);
            self.merge_parameters(&arrivals, &unvisited);
            self.learn_from(&arrivals);
            if unvisited.is_empty() {
                self.learn_of_parameters(&arrivals);
            }
            if let Some(index) = self.loops.headed_by(block) {
                self.renew(self.written_in_loop(index));
            }
        }
        let mut body = std::mem::take(&mut self.function.blocks[block].body);
        body.retain(|&instruction| self.simplify(instruction) && self.is_needed(instruction));
        self.function.blocks[block].body = body;
        self.finish_block();
    }

    fn renew(&mut self, written: AliasSet) {
        self.latest_version += 1;
        written.classes().for_each(|class| self.versions[class] = self.latest_version);
    }

    fn merge_versions(&mut self, arrivals: &[Arrival]) {
        self.latest_version += 1;
        let incoming = arrivals.iter().filter_map(|arrival| self.versions_out[arrival.from]);
        let merge = |a: Versions, b: Versions| {
            std::array::from_fn(|class| if a[class] == b[class] { a[class] } else { self.latest_version })
        };
        self.versions = incoming.reduce(merge).unwrap_or(self.versions);
    }

    fn written_in_loop(&self, index: usize) -> AliasSet {
        let natural = &self.loops.all[index];
        let instructions = self.function.bodies(&natural.own_blocks);
        // A class constructor that the code before the loop has run will not run in it.
        let effective = instructions.filter(|&value| {
            let instruction = &self.function.values[value];
            !matches!(instruction.op, Op::Initialize(_)) || self.look_up(&Key::of(instruction)).is_none()
        });
        let inner = natural.children.iter().fold(AliasSet::default(), |set, &child| set | self.written[child]);
        effective.fold(inner, |set, value| set | AliasSet::written_by(self.function, value))
    }

    /// Replaces each parameter that can have only one value.
    fn merge_parameters(&mut self, arrivals: &[Arrival], latches: &[Block]) {
        let blocks = &self.function.blocks;
        let back_edges =
            latches.iter().flat_map(|&latch| &blocks[latch].exit.edges).filter(|edge| edge.target == self.block);
        let edges = arrivals.iter().map(|&Arrival { from, edge }| &blocks[from].exit.edges[edge]).chain(back_edges);
        for (index, &parameter) in blocks[self.block].parameters.iter().enumerate() {
            let mut arguments = edges.clone().map(|edge| self.replacements.resolve(edge.arguments[index]));
            let Some(first) = arguments.next() else { continue };
            // With an edge gone, a value may reach a block that its own does not dominate in the graph that is walked.
            // It does dominate in the graph that is left, and it was visited first.
            if arguments.all(|argument| argument == first || argument == parameter) {
                self.replacements.insert(parameter, first);
            }
        }
    }

    /// Records which parameters are one or zero, or are not null, on every edge.
    fn learn_of_parameters(&mut self, arrivals: &[Arrival]) {
        let zero = self.function.constant(Type::I64, 0);
        for (index, parameter) in self.function.blocks[self.block].parameters.clone().into_iter().enumerate() {
            let function = &*self.function;
            let mut arguments = arrivals
                .iter()
                .map(|&Arrival { from, edge }| (from, function.blocks[from].exit.edges[edge].arguments[index]));
            let is_byte = |(from, value)| {
                function.op(value).is_test()
                    || matches!(function.as_constant(value), Some(0 | 1))
                    || self.look_up_in(from, &Key::of_byte(value)) == Some(value)
            };
            let is_not_null = |(from, value)| {
                let is_null = self.look_up_in(from, &Key::of_comparison(Condition::Equal, value, zero));
                is_never_zero(function, value) || is_null.is_some_and(|truth| function.as_constant(truth) == Some(0))
            };
            match function.ty(parameter) {
                Type::I32 if arguments.clone().all(is_byte) => {
                    _ = self.known.insert(Key::of_byte(parameter), (parameter, self.block))
                }
                Type::I64 if arguments.all(is_not_null) => self.learn_comparison(Condition::NotEqual, parameter, zero),
                _ => {}
            }
        }
    }

    /// Records the outcome of the branch that is the only way into the block.
    fn learn_from(&mut self, arrivals: &[Arrival]) {
        if let [Arrival { from, edge }] = *arrivals
            && let Exit { kind: ExitKind::Branch, operands, .. } = &self.function.blocks[from].exit
        {
            self.learn(operands[0], edge == 0);
        }
    }

    fn learn(&mut self, condition: Value, truth: bool) {
        let Some((relation, left, right)) = self.function.as_comparison(condition, truth) else { return };
        self.learn_comparison(relation, left, right);
        if matches!(relation, Condition::Less | Condition::Below) {
            self.learn_comparison(Condition::NotEqual, right, left);
        }
        if relation == Condition::Equal && self.function.op(right).is_floating() {
            self.known.insert(Key::Equal(left), (right, self.block));
        }
    }

    fn learn_comparison(&mut self, relation: Condition, left: Value, right: Value) {
        for (condition, truth) in [(relation, 1), (relation.negated(), 0)] {
            let key = Key::of_comparison(condition, left, right);
            let truth = self.function.constant(Type::I32, truth);
            self.known.insert(key, (truth, self.block));
        }
    }

    fn look_up(&self, key: &Key) -> Option<Value> {
        self.look_up_in(self.block, key)
    }

    fn look_up_in(&self, block: Block, key: &Key) -> Option<Value> {
        self.known.get(key).filter(|&&(_, home)| self.graph.dominates(home, block)).map(|&(value, _)| value)
    }

    /// The value of a condition here, which may be better known than where it was computed.
    fn decide(&self, condition: Value) -> Option<i64> {
        let key = Key::of(&self.function.values[condition]);
        self.function.as_constant(self.look_up(&key).unwrap_or(condition))
    }

    fn load_key(&self, access: Access, address: Value) -> Key {
        let version = if access.memory == Memory::Immutable { 0 } else { self.versions[access.class()] };
        Key::Loaded { access, address, version }
    }

    /// Brings the instruction up to date, and returns false if it folds to a value that exists.
    fn simplify(&mut self, value: Value) -> bool {
        let mut instruction = self.function.values[value].clone();
        instruction.operands.iter_mut().for_each(|operand| *operand = self.replacements.resolve(*operand));
        if let Op::Compare(_) = instruction.op {
            let left = &mut instruction.operands[0];
            *left = self.look_up(&Key::Equal(*left)).unwrap_or(*left);
        }
        if let Some(folded) = fold(self.function, &mut instruction) {
            self.replacements.insert(value, folded);
            return false;
        }
        self.function.values[value] = instruction;
        true
    }

    /// Records what the instruction does, and returns false if that has been done already.
    fn is_needed(&mut self, value: Value) -> bool {
        let Instruction { op, ty, operands, .. } = self.function.values[value].clone();
        let key = match op {
            Op::Check(_) => {
                let passes = self.decide(operands[0]) == Some(0);
                self.learn(operands[0], false);
                return !passes;
            }
            Op::Load(access) if !access.is_volatile() => Some(self.load_key(access, operands[0])),
            _ if op.is_pure() || matches!(op, Op::Initialize(_)) => Some(Key::Computed(op, ty, operands.clone())),
            _ => None,
        };
        if let Some(key) = key {
            if let Some(earlier) = self.look_up(&key) {
                self.replacements.insert(value, earlier);
                return false;
            }
            self.known.insert(key, (value, self.block));
        }
        self.renew(AliasSet::written_by(self.function, value));
        if let Op::Store(access) = op
            && !access.cell.is_small()
        {
            self.known.insert(self.load_key(access, operands[0]), (operands[1], self.block));
        }
        true
    }

    fn finish_block(&mut self) {
        let mut exit = std::mem::take(&mut self.function.blocks[self.block].exit);
        exit.uses_mut().for_each(|value| *value = self.replacements.resolve(*value));
        if let Some(edge) = self.only_edge_taken(&exit) {
            exit = Exit::jump(edge);
            self.changed_edges = true;
        }
        for (index, edge) in exit.edges.iter().enumerate() {
            self.arrivals[edge.target].push(Arrival { from: self.block, edge: index });
        }
        self.function.blocks[self.block].exit = exit;
        self.versions_out[self.block] = Some(self.versions);
    }

    fn only_edge_taken(&self, exit: &Exit) -> Option<Edge> {
        let index = match exit.kind {
            ExitKind::Branch => usize::from(self.decide(exit.operands[0])? == 0),
            ExitKind::Switch => {
                (self.function.as_constant(exit.operands[0])? as u32 as usize).min(exit.edges.len() - 1)
            }
            _ => return None,
        };
        Some(exit.edges[index].clone())
    }
}
