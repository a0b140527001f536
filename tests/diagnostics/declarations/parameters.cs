using System;

class Lists
{
    void ParamsFirst(params int[] values, int last) { } // error CS0231
    void ParamsScalar(params int value) { } // error CS0225
    void ParamsGrid(params int[,] values) { } // error CS0225
    void ParamsDefault(params int[] values = null) { } // error CS1751
    void Order(int first = 0, int second) { } // error CS1737
    void RefDefault(ref int value = 0) { } // error CS1741
    void Static(Math value) { } // error CS0721
    Math StaticResult() => null; // error CS0722
    int this[ref int index] => 0; // error CS0631
    Lists(this int value) { } // error CS0027
}

class NotStatic { static void Extend(this int value) { } } // error CS1106
static class Generic<T> { static void Extend(this int value) { } } // error CS1106

static class Extensions
{
    static void Second(int first, this int second) { } // error CS1100
    static void Default(this int value = 0) { } // error CS1743
    static void RefClass(this ref string value) { } // error CS8337
    static void InGeneric<T>(this in T value) where T : struct { } // error CS8338
    static unsafe void Pointer(this int* value) { } // error CS1103
    void Instance(this int value) { } // error CS0708, error CS1105
    static class Nested { static void Extend(this int value) { } } // error CS1109
}
