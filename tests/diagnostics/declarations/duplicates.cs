using System;
using System.Collections.Generic;

class Members<Item>
{
    int value;
    string value;
    void Run() { }
    int Run;
    void Take(int first) { }
    int Take(int second) => 0;
    void Pass(ref int value) { }
    void Pass(out int value) { value = 0; }
    void Pass(int value) { }
    void Generic<T>(List<T> items) { }
    void Generic<U>(List<U> items) { }
    void Generic<T, U>(List<T> items) { }
    void Many(params int[] values) { }
    void Many(int[] values) { }
    Members() { }
    Members() { }
    int Count { get; }
    int get_Count() => 0;
    event Action Changed;
    int Changed { get; }
    int Item;
    void Members() { }
    void Twice(int name, int name) { }
    void Shadow<T>(int T) { }
    void Repeat<T, T>() { }
    void Hide<Item>() { }
    void Self<Self>() { }
}

class Indexers
{
    int this[int index] => 0;
    int this[int other] => 1;
    int this[string key] => 2;
    public static implicit operator int(Indexers value) => 0;
    public static explicit operator int(Indexers value) => 0;
    public static explicit operator long(Indexers value) => 0;
}

enum Colour
{
    Red,
    Red,
    Colour,
    value__,
}
