using System;

class Lists
{
    void ParamsFirst(params int[] values, int last) { }
    void ParamsScalar(params int value) { }
    void ParamsGrid(params int[,] values) { }
    void ParamsDefault(params int[] values = null) { }
    void ParamsRef(params ref int[] values) { }
    void Order(int first = 0, int second) { }
    void RefDefault(ref int value = 0) { }
    void Void(void value) { }
    void Static(Math value) { }
    Math StaticResult() => null;
    int this[ref int index] => 0;
    Lists(this int value) { }
}

class NotStatic { static void Extend(this int value) { } }
static class Generic<T> { static void Extend(this int value) { } }

static class Extensions
{
    static void Second(int first, this int second) { }
    static void Default(this int value = 0) { }
    static void Out(this out int value) { value = 0; }
    static void RefClass(this ref string value) { }
    static void InGeneric<T>(this in T value) where T : struct { }
    static unsafe void Pointer(this int* value) { }
    void Instance(this int value) { }
    static class Nested { static void Extend(this int value) { } }
}
