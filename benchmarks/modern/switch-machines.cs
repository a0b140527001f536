// Stresses switches: a register machine kept in a class, a lexer's state machine, and dispatch on strings.
// large: 200
using System;
using System.Linq;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
string[] source =
[
    "set 0 0", "set 1 1", "set 2 20000", "copy 3 2", "set 4 7", "mod 3 4", "zero 3 9", "mul 1 2", "jump 0 10",
    "add 0 2", "set 4 65521", "mod 1 4", "add 0 1", "inc 1 0", "dec 2 0", "nonzero 2 3", "halt 0 0",
];
string text = string.Concat(Enumerable.Repeat("let x1 = 42 + foo(3.14, \"a b\") * y; # note\n", 2000));
long total = 0;
for (int round = 0; round < rounds; round++)
{
    var machine = new Machine([.. source.Select(Assemble)]);
    for (int run = 0; run < 4; run++)
        total += machine.Run();
    total += CountTokens(text);
}
Console.WriteLine(total);

static Instruction Assemble(string line)
{
    string[] parts = line.Split(' ');
    var code = parts[0] switch
    {
        "set" => Code.Set, "copy" => Code.Copy, "add" => Code.Add, "mul" => Code.Multiply, "mod" => Code.Remainder,
        "inc" => Code.Increment, "dec" => Code.Decrement, "jump" => Code.Jump, "zero" => Code.JumpIfZero,
        "nonzero" => Code.JumpUnlessZero, _ => Code.Halt,
    };
    return new(code, byte.Parse(parts[1]), int.Parse(parts[2]));
}

static int CountTokens(string text)
{
    var state = State.Between;
    int tokens = 0;
    foreach (char c in text)
    {
        var next = (state, c) switch
        {
            (State.Quoted, '"') or (State.Comment, '\n') => State.Between,
            (State.Quoted or State.Comment, _) => state,
            (_, '"') => State.Quoted,
            (_, '#') => State.Comment,
            (State.Name, >= '0' and <= '9') or (_, >= 'a' and <= 'z') => State.Name,
            (State.Number, '.') or (_, >= '0' and <= '9') => State.Number,
            (_, ' ' or '\n') => State.Between,
            _ => State.Symbol,
        };
        if (next != State.Between && (next != state || next == State.Symbol))
            tokens++;
        state = next;
    }
    return tokens;
}

enum State { Between, Name, Number, Quoted, Comment, Symbol }

enum Code : byte { Set, Copy, Add, Multiply, Remainder, Increment, Decrement, Jump, JumpIfZero, JumpUnlessZero, Halt }

readonly record struct Instruction(Code Code, byte Register, int Operand);

class Machine(Instruction[] program)
{
    readonly long[] registers = new long[8];
    int counter;

    public long Run()
    {
        counter = 0;
        while (Step(program[counter++]))
            registers[7]++;
        return registers[0] + registers[7];
    }

    bool Step(Instruction instruction)
    {
        var (code, register, operand) = instruction;
        switch (code)
        {
            case Code.Set: registers[register] = operand; break;
            case Code.Copy: registers[register] = registers[operand]; break;
            case Code.Add: registers[register] += registers[operand]; break;
            case Code.Multiply: registers[register] *= registers[operand]; break;
            case Code.Remainder: registers[register] %= registers[operand]; break;
            case Code.Increment: registers[register]++; break;
            case Code.Decrement: registers[register]--; break;
            case Code.Jump:
            case Code.JumpIfZero when registers[register] == 0:
            case Code.JumpUnlessZero when registers[register] != 0:
                counter = operand;
                break;
            case Code.Halt: return false;
        }
        return true;
    }
}
