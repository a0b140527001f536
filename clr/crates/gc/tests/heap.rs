//! The collector against a model: seeded mutators build and rewire graphs, and whatever the model can reach must be
//! intact, while whatever it cannot must be freed.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::num::NonZeroU32;

use clr_lite_abi::arena::Arena;
use clr_lite_abi::cards;
use clr_lite_abi::context::AllocationBuffer;
use clr_lite_abi::descriptor::Descriptor;
use clr_lite_abi::object::{Array, Object};
use clr_lite_gc::{Collection, Handle, HandleKind, Heap, HeapOptions, Mutators, OutOfMemory, StoppedThreads};

const STACK_SLOTS: usize = 16;
/// A node is a header and this many references.
const NODE_FIELDS: usize = 3;

/// A thread whose stack is an array, so that a test knows exactly what is on it.
#[derive(Default)]
struct Mutator {
    buffer: AllocationBuffer,
    stack: [Cell<usize>; STACK_SLOTS],
}

// SAFETY: the tests use only objects that are reachable from `stack` or from handles.
unsafe impl Mutators for Mutator {
    fn while_stopped(&self, collect: &mut dyn FnMut(&StoppedThreads)) {
        let stack = self.stack.as_ptr_range();
        collect(&[(&self.buffer, stack.start as usize..stack.end as usize)]);
    }

    fn visit_static_slots(&self, _: &mut dyn FnMut(usize)) {}
}

struct World {
    heap: Heap,
    mutator: Mutator,
    node_word: u32,
    vector_word: u32,
    arena: Arena,
}

impl World {
    fn new(options: HeapOptions) -> Self {
        let arena = Arena::new().unwrap();
        let node = Descriptor { base_size: 32, references: [8, 16, 24].into(), ..Descriptor::default() };
        let vector = Descriptor { base_size: 16, element_size: 8, references: [0].into(), ..Descriptor::default() };
        let [node_word, vector_word] = [node, vector].map(|shape| arena.add_descriptor(shape).unwrap().word());
        // SAFETY: the arena is dropped after the heap.
        let heap = unsafe { Heap::new(arena.base(), options) }.unwrap();
        Self { heap, mutator: Mutator::default(), node_word, vector_word, arena }
    }

    /// A vector of `length` references, or a node.
    fn allocate(&mut self, length: Option<usize>) -> Result<Object, OutOfMemory> {
        let word = if length.is_some() { self.vector_word } else { self.node_word };
        // SAFETY: the word is a descriptor's, and the memory becomes an object of that size at once.
        unsafe {
            let (descriptor, length) = (Descriptor::from_word(self.arena.base(), word), length.unwrap_or(0));
            let (buffer, size) = (&self.mutator.buffer, descriptor.instance_size(length));
            let address = buffer.take(size).map_or_else(|| self.heap.allocate(buffer, size, &self.mutator), Ok)?;
            Ok(descriptor.initialize(address, length))
        }
    }

    fn slots(&self, object: Object) -> &[Cell<Option<Object>>] {
        // SAFETY: both types are all references after their headers.
        unsafe {
            if object.type_word() == self.node_word {
                return std::slice::from_raw_parts(object.data().cast(), NODE_FIELDS);
            }
            assert_eq!(object.type_word(), self.vector_word, "a reachable object was overwritten");
            std::slice::from_raw_parts(Array::new(object).elements().cast(), Array::new(object).len())
        }
    }

    fn store(&self, object: Object, index: usize, value: Option<Object>) {
        let slot = &self.slots(object)[index];
        slot.set(value);
        // SAFETY: the table is the heap's.
        unsafe { cards::mark(self.heap.cards(), slot.as_ptr() as usize, size_of::<Object>()) };
    }

    fn watched_node(&mut self, kind: HandleKind) -> (Object, Handle) {
        let node = self.allocate(None).unwrap();
        (node, self.heap.handles.allocate(kind, Some(node), None))
    }

    fn collect(&mut self, collection: Collection) {
        self.heap.collect(collection, &self.mutator);
    }
}

/// What the heap should hold: for each object, a weak handle and its references that are not null.
#[derive(Default)]
struct Model {
    objects: HashMap<Object, (Handle, HashMap<usize, Object>)>,
    roots: [Option<Object>; STACK_SLOTS],
}

impl Model {
    fn pick(&self, random: &mut fastrand::Rng) -> Option<Object> {
        let mut object = self.roots[random.usize(..STACK_SLOTS)]?;
        while let Some((_, &next)) =
            self.objects[&object].1.iter().min_by_key(|(index, _)| **index).filter(|_| random.u8(..4) > 0)
        {
            object = next;
        }
        Some(object)
    }

    fn check(&self, world: &World, expects_precision: bool) {
        let (mut reachable, mut pending) = (HashSet::new(), Vec::from_iter(self.roots.into_iter().flatten()));
        while let Some(object) = pending.pop() {
            if reachable.insert(object) {
                let (handle, references) = &self.objects[&object];
                assert_eq!(world.heap.handles.target(*handle), Some(object), "a reachable object was freed");
                let actual =
                    world.slots(object).iter().enumerate().filter_map(|(index, slot)| Some((index, slot.get()?)));
                assert_eq!(&actual.collect::<HashMap<_, _>>(), references);
                pending.extend(references.values());
            }
        }
        for (object, (handle, _)) in self.objects.iter().filter(|_| expects_precision) {
            assert_eq!(world.heap.handles.target(*handle).is_some(), reachable.contains(object));
        }
    }
}

fn mutate(seed: u64, options: HeapOptions) {
    let (mut world, mut model, mut random) = (World::new(options), Model::default(), fastrand::Rng::with_seed(seed));
    for step in 1..=4000 {
        let length = match random.u32(..400) {
            0 => Some(random.usize(131_000..140_000)),
            1..20 => Some(random.usize(1..6000)),
            20..100 => Some(random.usize(1..80)),
            _ => None,
        };
        let object = world.allocate(length).unwrap();
        let handle = world.heap.handles.allocate(HandleKind::Weak, Some(object), None);
        model.objects.insert(object, (handle, HashMap::new())).and_then(|(old, _)| world.heap.handles.free(old));
        for (from, to) in [(Some(object), model.pick(&mut random)), (model.pick(&mut random), Some(object))] {
            if let (Some(from), Some(to)) = (from, to) {
                let index = random.usize(..world.slots(from).len());
                world.store(from, index, Some(to));
                model.objects.get_mut(&from).unwrap().1.insert(index, to);
            }
        }
        if random.u8(..8) == 0 {
            let (root, slots) = (random.usize(..STACK_SLOTS), world.slots(object));
            world.mutator.stack[root].set(slots[random.usize(..slots.len())].as_ptr() as usize + random.usize(..8));
            model.roots[root] = Some(object);
        }
        if step % 250 == 0 {
            let collection = if step % 1000 == 0 { Collection::Major } else { Collection::Minor };
            world.collect(collection);
            model.check(&world, collection == Collection::Major);
        }
    }
}

#[test]
fn random_graphs_keep_exactly_what_is_reachable() {
    (0..12).for_each(|seed| mutate(seed, HeapOptions::default()));
}

#[test]
fn random_graphs_survive_stress() {
    (0..3).for_each(|seed| mutate(seed, HeapOptions { stress: NonZeroU32::new(3), ..HeapOptions::default() }));
}

/// Long enough for other threads to join in, with a long array and many short chains for them to share.
#[test]
fn a_long_trace_marks_everything_and_nothing_else() {
    let mut world = World::new(HeapOptions::default());
    let vector = world.allocate(Some(100_000)).unwrap();
    world.mutator.stack[0].set(vector.address());
    let mut watched = Vec::new();
    for index in (0..100_000).cycle().take(400_000) {
        let (node, handle) = world.watched_node(HandleKind::Weak);
        world.store(node, 0, world.slots(vector)[index].get());
        world.store(vector, index, Some(node));
        watched.push((handle, index % 3 != 0));
    }
    (0..100_000).step_by(3).for_each(|index| world.store(vector, index, None));
    for _ in 0..4 {
        world.collect(Collection::Major);
        assert!(watched.iter().all(|&(handle, lives)| world.heap.handles.target(handle).is_some() == lives));
        // Whatever was marked but not recorded is now overwritten.
        (0..200_000).for_each(|_| _ = world.allocate(Some(3)).unwrap());
        let living = watched.iter().filter_map(|&(handle, _)| world.heap.handles.target(handle));
        assert!(living.into_iter().all(|node| node.type_word() == world.node_word));
    }
}

#[test]
fn a_pointer_just_past_an_array_holds_it() {
    for length in [0, 30, 2046, 131_070] {
        let mut world = World::new(HeapOptions::default());
        let vector = world.allocate(Some(length)).unwrap();
        let handle = world.heap.handles.allocate(HandleKind::Weak, Some(vector), None);
        world.mutator.stack[0].set(world.slots(vector).as_ptr_range().end as usize);
        for collection in [Collection::Minor, Collection::Major] {
            world.collect(collection);
            assert_eq!(world.heap.handles.target(handle), Some(vector), "{length} elements, {collection:?}");
        }
    }
}

#[test]
fn the_limit_is_reached_only_by_live_objects() {
    let mut world = World::new(HeapOptions { limit: Some(4 << 20), ..HeapOptions::default() });
    for _ in 0..1000 {
        world.allocate(Some(10_000)).unwrap();
    }
    let mut kept = 0;
    while let Ok(vector) = world.allocate(Some(10_000)) {
        world.heap.handles.allocate(HandleKind::Strong, Some(vector), None);
        kept += 1;
    }
    assert_eq!(kept, 52);
}

#[test]
fn a_finaliser_is_due_once_and_between_the_two_kinds_of_weak_handle() {
    let mut world = World::new(HeapOptions::default());
    let (node, short) = world.watched_node(HandleKind::Weak);
    let long = world.heap.handles.allocate(HandleKind::WeakTrackingResurrection, Some(node), None);
    let (suppressed, _) = world.watched_node(HandleKind::Weak);
    [node, suppressed].into_iter().for_each(|object| world.heap.register_finalizer(object));
    world.heap.suppress_finalizer(suppressed);
    world.collect(Collection::Minor);
    assert_eq!([short, long].map(|handle| world.heap.handles.target(handle)), [None, Some(node)]);
    assert_eq!([(); 2].map(|()| world.heap.next_to_finalize()), [Some(node), None]);
    world.collect(Collection::Major);
    assert_eq!((world.heap.handles.target(long), world.heap.next_to_finalize()), (None, None));
}

#[test]
fn a_dependent_lives_as_long_as_its_target_even_if_it_refers_back() {
    let mut world = World::new(HeapOptions::default());
    let [(key, _), (middle, _), (last, watch)] = [(); 3].map(|()| world.watched_node(HandleKind::Weak));
    world.store(last, 0, Some(key));
    for (target, dependent) in [(middle, last), (key, middle)] {
        world.heap.handles.allocate(HandleKind::WeakTrackingResurrection, Some(target), Some(dependent));
    }
    for (root, expected) in [(key.address(), Some(last)), (0, None)] {
        world.mutator.stack[0].set(root);
        world.collect(Collection::Major);
        assert_eq!(world.heap.handles.target(watch), expected);
    }
}
