using System.Runtime;
using System.Threading;

namespace System.Reflection;

/// <summary>One file of an assembly that holds metadata. There is one object for each.</summary>
public class Module : ICustomAttributeProvider
{
    private const int Token = 0x00000001;

    // The modules that have been asked for, as a list that only grows at its head.
    private static Module s_newest;

    private readonly Module _older;

    private Module(int id, Module older)
    {
        Id = id;
        _older = older;
        int manifest = AssemblyLoader.AssemblyOf(id);
        Assembly = manifest == id ? new Assembly(this) : Assembly.FromId(manifest);
    }

    public virtual Assembly Assembly { get; }

    public virtual string ScopeName => Metadata.Name(Id, Token);

    public virtual string FullyQualifiedName =>
        AssemblyLoader.Location(Id) is not "" and string path ? path : "<Unknown>";

    public virtual string Name => FullyQualifiedName.Substring(FullyQualifiedName.LastIndexOf('/') + 1);

    public virtual int MetadataToken => Token;

    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    internal int Id { get; }

    internal AttributeTarget Target => new AttributeTarget(Id, Token, null);

    public static bool operator ==(Module? left, Module? right) => Equals(left, right);

    public static bool operator !=(Module? left, Module? right) => !Equals(left, right);

    public virtual object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public virtual object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        Target.Create(attributeType, inherit: false);

    public virtual bool IsDefined(Type attributeType, bool inherit) => Target.Has(attributeType, inherit: false);

    public virtual IList<CustomAttributeData> GetCustomAttributesData() => Target.Data();

    public virtual Type[] GetTypes()
    {
        // The first row holds the module's global members, and is no type.
        var types = new Type[Math.Max(AssemblyLoader.TypeCount(Id) - 1, 0)];
        var failures = new List<Exception>();
        for (int i = 0; i < types.Length; i++)
        {
            try
            {
                types[i] = RuntimeType.FromId(AssemblyLoader.TypeAt(Id, i + 2));
            }
            catch (Exception failure) when (failure is TypeLoadException or IO.IOException or BadImageFormatException)
            {
                failures.Add(failure);
            }
        }
        return failures.Count == 0 ? types : throw new ReflectionTypeLoadException(types, failures.ToArray());
    }

    public virtual Type? GetType(string className) =>
        Assembly.GetType(className) is Type type && type.Module == this ? type : null;

    public override string ToString() => ScopeName;

    internal static Module FromId(int id)
    {
        while (id != TypeSystem.None)
        {
            Module newest = s_newest;
            for (Module known = newest; known is not null; known = known._older)
            {
                if (known.Id == id)
                    return known;
            }
            Interlocked.CompareExchange(ref s_newest, new Module(id, newest), newest);
        }
        return null;
    }
}
