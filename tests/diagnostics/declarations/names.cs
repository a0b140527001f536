using System;
using System;
using System.Console;
using static System.IO;
using Nowhere;
using System.Nowhere;
using Text = System.Text;
using Text = System.IO;
using Number = System.Int32;
using First;
using Second;

namespace First { class Shared { } class Pair<T> { private class Hidden { } } }
namespace Second { class Shared { } }

class Uses<T>
{
    Missing missing;
    Shared shared;
    First.Absent absent;
    Pair<int>.Absent nested;
    Pair<int>.Hidden hidden;
    Pair unbound;
    Pair<int, int> excess;
    String<int> notGeneric;
    First space;
    T.Inner inParameter;
    global::Absent inGlobal;
    Number::Absent throughType;
    Unknown::Absent throughUnknown;
    Text::StringBuilder builder;
    var inferred;
    void nothing;
    Void spelled;
    int* pointer;
    Pair<> omitted;
    Pair<Missing> argument;
    Math[] statics;
    Span<int>[] spans;
    Pair<Math> staticArgument;
    Pair<Span<int>> spanArgument;
    unsafe Pair<int*> pointerArgument;
    unsafe string* managed;
    Span<int>? nullableSpan;
}
