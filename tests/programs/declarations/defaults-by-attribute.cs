// Dates and decimals have no constants in metadata, so their defaults are attributes.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

Defaults.Show();
foreach (var parameter in typeof(Defaults).GetMethod("Show").GetParameters())
    Console.WriteLine($"{parameter.HasDefaultValue} {parameter.DefaultValue.GetType().Name}");

static class Defaults
{
    const long Ticks = 632454912000000000;

    public static void Show(
        [Optional, DateTimeConstant(Ticks)] DateTime date,
        [Optional, DateTimeConstant(Ticks)] DateTime? maybe,
        [Optional, DateTimeConstant(Ticks)] object boxed,
        [Optional, DecimalConstant(1, 0, 0, 0, 25)] decimal amount) =>
        Console.WriteLine($"{date:s} {maybe:s} {boxed:s} {amount}");
}
