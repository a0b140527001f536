using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

[assembly: AssemblyVersion("2.*")] // error CS7034
[assembly: InternalsVisibleTo("Other, Version=1.0.0.0")] // error CS1725
[assembly: TypeForwardedTo(typeof(Members))] // error CS0729

class NamedAttribute : Attribute { public required string Name { get; set; } }
enum Old { [Obsolete("gone", true)] Value }

[Named] // error CS9035
[CollectionBuilder(typeof(Members), "")] // error CS9186
class Members
{
    const Old Used = Old.Value; // error CS0619
    [TupleElementNames(["a"])] int named; // error CS8138
    [OverloadResolutionPriority(1)] int Property => 0; // error CS9262
    [OverloadResolutionPriority(1)] public override string ToString() => ""; // error CS9261
    [MethodImpl(MethodImplOptions.Synchronized)] async Task Run() => await Task.Yield(); // error CS4015
    void Plain([InterpolatedStringHandlerArgument("")] string text) { } // error CS8946
    void Unknown([InterpolatedStringHandlerArgument("other")] DefaultInterpolatedStringHandler text) { } // error CS8945
    int Accessor { [CLSCompliant(false)] get => 0; } // error CS1667
}
