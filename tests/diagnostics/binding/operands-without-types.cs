// Functions and calls that return nothing, where a value is wanted.
using System;

class Operands
{
    static void Nothing() { }

    static void Use(int n)
    {
        var lambdas = n switch { 0 => () => 1, _ => () => 2 }; // error CS8506
        var groups = n switch { 0 => Nothing, _ => Nothing }; // error CS8506
        var typed = n switch { 0 => (Action)Nothing, _ => () => { } };
        Delegate targeted = n switch { 0 => () => 1, _ => Nothing };
        _ = delegate () { } == delegate (int other) { };
        _ = Nothing != (() => 1);
        _ = delegate () { } == default;
        _ = targeted == (() => 1);
        _ = typed == (() => { }); // error CS0019
        _ = delegate { } == delegate { }; // error CS0019
        _ = Nothing() is object; // warning CS0184
        _ = Nothing() is int; // warning CS0184
        _ = Nothing() is null; // error CS8117
    }
}
