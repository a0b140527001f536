using System;
using System; // warning CS0105
using System.Console; // error CS0138
using static System.IO; // error CS7007
using Nowhere; // error CS0246
using System.Nowhere; // error CS0234
using Text = System.Text;
using Text = System.IO; // error CS1537
using Number = System.Int32;
using First;
using Second;

namespace First { class Shared { } class Pair<T> { private class Hidden { } } }
namespace Second { class Shared { } }

class Uses<T>
{
    Missing missing; // error CS0246
    Shared shared; // error CS0104
    First.Absent absent; // error CS0234
    Pair<int>.Absent nested; // error CS0426
    Pair<int>.Hidden hidden; // error CS0122
    Pair unbound; // error CS0305
    Pair<int, int> excess; // error CS0305
    String<int> notGeneric; // error CS0308
    First space; // error CS0118
    T.Inner inParameter; // error CS0704
    global::Absent inGlobal; // error CS0400
    Number::Absent throughType; // error CS0431
    Unknown::Absent throughUnknown; // error CS0432
    Text::StringBuilder builder;
    var inferred; // error CS0825
    void nothing; // error CS0670
    Void spelled; // error CS0673
    int* pointer; // error CS0214
    Pair<> omitted; // error CS7003
    Pair<Missing> argument; // error CS0246
    Math[] statics; // error CS0719
    Span<int>[] spans; // error CS0611
    Pair<Math> staticArgument; // error CS0718
    Pair<Span<int>> spanArgument; // error CS9244
    unsafe Pair<int*> pointerArgument; // error CS0306
    unsafe string* managed; // warning CS8500
    Span<int>? nullableSpan; // error CS9244
}
