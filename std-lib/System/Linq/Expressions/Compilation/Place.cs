using System.Runtime.Emit;

namespace System.Linq.Expressions;

/// <summary>Something that can be read and perhaps written, whose object and indices have been evaluated.</summary>
internal sealed class Place(Type type, Func<Local> load, Action<Local> store, Func<Local> address)
{
    internal Type Type => type;

    internal Func<Local> Load => load;

    internal Action<Local> Store => store;

    /// <summary>Null if the place has no address that may be written through.</summary>
    internal Func<Local> Address => address;

    internal bool IsProperty { get; init; }
}
