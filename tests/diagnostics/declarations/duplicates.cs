using System;
using System.Collections.Generic;

class Members<Item>
{
    int value;
    string value; // error CS0102
    void Run() { }
    int Run; // error CS0102
    void Take(int first) { }
    int Take(int second) => 0; // error CS0111
    void Pass(ref int value) { }
    void Pass(out int value) { value = 0; } // error CS0663
    void Pass(int value) { }
    void Generic<T>(List<T> items) { }
    void Generic<U>(List<U> items) { } // error CS0111
    void Generic<T, U>(List<T> items) { }
    void Many(params int[] values) { }
    void Many(int[] values) { } // error CS0111
    Members() { }
    Members() { } // error CS0111
    int Count { get; } // error CS0082
    int get_Count() => 0;
    event Action Changed;
    int Changed { get; } // error CS0102
    int Item; // error CS0102
    void Members() { } // error CS0542
    void Twice(int name, int name) { } // error CS0100
    void Shadow<T>(int T) { } // error CS0412
    void Repeat<T, T>() { } // error CS0692
    void Hide<Item>() { } // warning CS0693
}

class Indexers
{
    int this[int index] => 0;
    int this[int other] => 1; // error CS0111
    int this[string key] => 2;
    public static implicit operator int(Indexers value) => 0;
    public static explicit operator int(Indexers value) => 0; // error CS0557
    public static explicit operator long(Indexers value) => 0;
}

enum Colour
{
    Red,
    Red, // error CS0102
    Colour,
    value__, // error CS0076
}
