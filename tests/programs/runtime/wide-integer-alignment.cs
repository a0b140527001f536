using System;
using System.Runtime.CompilerServices;

Tagged[] values = [new() { Tag = 1, Value = Int128.MaxValue }, new() { Tag = 2, Value = -1 }];
Console.WriteLine($"{Unsafe.SizeOf<Tagged>()} {Unsafe.SizeOf<UInt128?>()} {Unsafe.SizeOf<Int128>()}");
Console.WriteLine($"{values[0].Value} {((Tagged)(object)values[1]).Value}");

struct Tagged
{
    public byte Tag;
    public Int128 Value;
}
