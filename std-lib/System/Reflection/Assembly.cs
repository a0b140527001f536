using System.IO;
using System.Runtime;
using System.Threading;

namespace System.Reflection;

/// <summary>A loaded assembly. There is one object for each.</summary>
public class Assembly
{
    // The assemblies that have been asked for, as a list that only grows at its head.
    private static Assembly s_newest;

    private readonly Assembly _older;

    private Assembly(int id, Assembly older)
    {
        Id = id;
        _older = older;
    }

    public virtual string FullName => AssemblyLoader.FullName(Id);

    public virtual string Location => AssemblyLoader.Location(Id);

    public virtual bool IsDynamic => false;

    public virtual IEnumerable<Type> ExportedTypes => GetExportedTypes();

    internal int Id { get; }

    public static bool operator ==(Assembly left, Assembly right) => (object)left == right;

    public static bool operator !=(Assembly left, Assembly right) => (object)left != right;

    public static Assembly GetEntryAssembly() => FromId(AssemblyLoader.EntryAssembly());

    public static Assembly GetExecutingAssembly() => FromId(AssemblyLoader.Caller(0));

    public static Assembly GetCallingAssembly() => FromId(AssemblyLoader.Caller(1));

    public static Assembly GetAssembly(Type type) => (type ?? throw new ArgumentNullException(nameof(type))).Assembly;

    public static Assembly Load(string assemblyString) => Load(new AssemblyName(assemblyString));

    public static Assembly Load(AssemblyName assemblyRef)
    {
        ArgumentNullException.ThrowIfNull(assemblyRef, nameof(assemblyRef));
        return FromId(assemblyRef.Bind(AssemblyLoader.Caller(0)));
    }

    public static Assembly LoadFrom(string assemblyFile)
    {
        ArgumentNullException.ThrowIfNull(assemblyFile, nameof(assemblyFile));
        return FromId(AssemblyLoader.LoadFile(assemblyFile));
    }

    public virtual AssemblyName GetName() => new AssemblyName(FullName);

    public virtual Assembly GetSatelliteAssembly(CultureInfo culture)
    {
        ArgumentNullException.ThrowIfNull(culture, nameof(culture));
        return FromId(AssemblyLoader.Satellite(Id, culture.Name));
    }

    public virtual Type[] GetTypes() => RuntimeType.FromIds(AssemblyLoader.Types(Id));

    public virtual Type[] GetExportedTypes() => Array.FindAll(GetTypes(), type => type.IsVisible);

    public virtual Type GetType(string name) => GetType(name, throwOnError: false);

    public virtual Type GetType(string name, bool throwOnError)
    {
        ArgumentException.ThrowIfNullOrEmpty(name, nameof(name));
        return TypeNameParser.Resolve(name, Id, searchesCore: false, throwOnError);
    }

    public object CreateInstance(string typeName) => GetType(typeName) is Type type ? Activator.CreateInstance(type) : null;

    public virtual string[] GetManifestResourceNames() => AssemblyLoader.ResourceNames(Id);

    public virtual Stream GetManifestResourceStream(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name, nameof(name));
        return AssemblyLoader.Resource(Id, name) is byte[] contents ? new MemoryStream(contents, writable: false) : null;
    }

    public virtual Stream GetManifestResourceStream(Type type, string name)
    {
        if (name is null)
            ArgumentNullException.ThrowIfNull(type, nameof(type));
        string prefix = type?.Namespace;
        return GetManifestResourceStream(prefix is null || name is null ? prefix + name : prefix + "." + name);
    }

    public override bool Equals(object o) => (object)this == o;

    public override int GetHashCode() => Id;

    public override string ToString() => FullName;

    internal static Assembly FromId(int id)
    {
        while (id != TypeSystem.None)
        {
            Assembly newest = s_newest;
            for (Assembly known = newest; known is not null; known = known._older)
            {
                if (known.Id == id)
                    return known;
            }
            Interlocked.CompareExchange(ref s_newest, new Assembly(id, newest), newest);
        }
        return null;
    }
}
