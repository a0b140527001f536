use clr_lite_metadata::{Instructions, OpCode::*};

use super::*;

fn spelled(code: &Code) -> String {
    let names: Vec<_> = Instructions::new(&code.bytes).map(|instruction| instruction.unwrap().opcode.name()).collect();
    names.join(" ")
}

#[test]
fn operands_take_their_shortest_form() {
    let mut il = Assembler::default();
    for (opcode, value) in [(LdcI4, -1), (LdcI4, -128), (LdcI4, 128), (Ldloc, 3), (Ldloc, 255), (Ldloc, 256)] {
        il.immediate(opcode, value);
    }
    il.op(Throw);
    let code = il.finish();
    assert_eq!(spelled(&code), "ldc.i4.m1 ldc.i4.s ldc.i4 ldloc.3 ldloc.s ldloc throw");
    assert_eq!(code.max_stack, 6);
}

#[test]
fn a_branch_is_short_up_to_the_last_distance_that_fits() {
    for (distance, form) in [(127, "brtrue.s"), (128, "brtrue")] {
        let mut il = Assembler::default();
        let end = il.new_label();
        il.op(Ldarg0);
        il.branch(Brtrue, end);
        (0..distance).for_each(|_| il.op(Nop));
        il.mark(end);
        il.op(Ret);
        assert_eq!(spelled(&il.finish()).split(' ').nth(1), Some(form));
    }
}

#[test]
fn unreachable_code_goes_with_the_jump_over_it() {
    let mut il = Assembler::default();
    let end = il.new_label();
    il.branch(Br, end);
    let region = il.open_region();
    il.branch(Br, end);
    let protected = il.close_region(region);
    let region = il.open_region();
    il.op(Endfinally);
    let handler = il.close_region(region);
    il.add_clause(protected, Handler::Finally, handler);
    il.mark(end);
    il.op(Ret);
    let code = il.finish();
    assert_eq!((spelled(&code).as_str(), code.clauses.len()), ("ret", 0));
}

#[test]
fn a_jump_to_just_before_a_region_leaves_it() {
    let mut il = Assembler::default();
    let top = il.new_label();
    il.mark(top);
    let region = il.open_region();
    il.branch(Br, top);
    let protected = il.close_region(region);
    let region = il.open_region();
    il.op(Endfinally);
    let handler = il.close_region(region);
    il.add_clause(protected, Handler::Finally, handler);
    let code = il.finish();
    assert_eq!(spelled(&code), "nop leave.s endfinally");
    assert_eq!(code.clauses[0].0.protected, 1..3);
}
