using System.IO;
using System.Runtime;

namespace System.Reflection;

/// <summary>A loaded assembly. There is one object for each.</summary>
public class Assembly : ICustomAttributeProvider
{
    private const int Token = 0x20000001;
    private static Assembly s_entry;

    internal Assembly(Module manifestModule) => ManifestModule = manifestModule;

    protected Assembly()
    {
    }

    public virtual Module ManifestModule { get; }

    public virtual IEnumerable<Module> Modules => GetModules();

    public virtual MethodInfo? EntryPoint => (MethodInfo)MethodBase.FromId(AssemblyLoader.EntryPoint(Id));

    public virtual IEnumerable<TypeInfo> DefinedTypes => Array.ConvertAll(GetTypes(), type => (TypeInfo)type);

    public virtual IEnumerable<CustomAttributeData> CustomAttributes => GetCustomAttributesData();

    public virtual string? FullName => AssemblyLoader.FullName(Id);

    public virtual string Location => AssemblyLoader.Location(Id);

    public virtual string? CodeBase => "file://" + Location;

    public virtual bool IsDynamic => false;

    public virtual IEnumerable<Type> ExportedTypes => GetExportedTypes();

    internal int Id => ManifestModule.Id;

    internal AttributeTarget Target => new AttributeTarget(Id, Token, null);

    public virtual string ImageRuntimeVersion => Metadata.RuntimeVersion(Id);

    public virtual long HostContext => 0;

    public virtual bool IsCollectible => false;

    public bool IsFullyTrusted => true;

    public virtual bool ReflectionOnly => false;

    public virtual Security.SecurityRuleSet SecurityRuleSet => Security.SecurityRuleSet.None;

    public static bool operator ==(Assembly? left, Assembly? right) => (object)left == right;

    public static bool operator !=(Assembly? left, Assembly? right) => (object)left != right;

    public static Assembly? GetEntryAssembly() => s_entry ?? FromId(AssemblyLoader.EntryAssembly());

    public static Assembly GetExecutingAssembly() => FromId(AssemblyLoader.Caller(0));

    public static Assembly GetCallingAssembly() => FromId(AssemblyLoader.Caller(1));

    public static Assembly? GetAssembly(Type type) => (type ?? throw new ArgumentNullException(nameof(type))).Assembly;

    public static Assembly Load(string assemblyString) => Load(new AssemblyName(assemblyString));

    public static Assembly Load(AssemblyName assemblyRef)
    {
        Require.NotNull(assemblyRef, nameof(assemblyRef));
        return Bind(assemblyRef, AssemblyLoader.Caller(0));
    }

    [Obsolete("Use Assembly.Load, which takes a partial name too.")]
    public static Assembly? LoadWithPartialName(string partialName)
    {
        try
        {
            return Load(partialName);
        }
        catch (IO.FileNotFoundException)
        {
            return null;
        }
    }

    public static Assembly LoadFrom(string assemblyFile)
    {
        Require.NotNull(assemblyFile, nameof(assemblyFile));
        return Loaded(AssemblyLoader.LoadFile(assemblyFile));
    }

    public static Assembly Load(byte[] rawAssembly)
    {
        Require.NotNull(rawAssembly, nameof(rawAssembly));
        return Loaded(AssemblyLoader.LoadBytes(rawAssembly));
    }

    public static Assembly Load(byte[] rawAssembly, byte[]? rawSymbolStore) => Load(rawAssembly);

    public static Assembly LoadFile(string path)
    {
        Require.NotNull(path, nameof(path));
        return path.StartsWith('/')
            ? LoadFrom(path)
            : throw new ArgumentException("'" + path + "' is not an absolute path.", nameof(path));
    }

    public virtual object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

    public virtual object[] GetCustomAttributes(Type attributeType, bool inherit) =>
        Target.Create(attributeType, inherit: false);

    public virtual bool IsDefined(Type attributeType, bool inherit) => Target.Has(attributeType, inherit: false);

    public virtual IList<CustomAttributeData> GetCustomAttributesData() => Target.Data();

    public Module[] GetModules() => Array.ConvertAll(AssemblyLoader.Modules(Id), Module.FromId);

    public virtual Module[] GetModules(bool getResourceModules) => GetModules();

    public virtual AssemblyName[] GetReferencedAssemblies() =>
        Array.ConvertAll(AssemblyLoader.References(Id), name => new AssemblyName(name));

    public virtual AssemblyName GetName() => new AssemblyName(FullName);

    public virtual AssemblyName GetName(bool copiedName) => GetName();

    public virtual Assembly GetSatelliteAssembly(CultureInfo culture)
    {
        Require.NotNull(culture, nameof(culture));
        return FromId(AssemblyLoader.Satellite(Id, culture.Name));
    }

    public virtual Assembly GetSatelliteAssembly(CultureInfo culture, Version? version) =>
        GetSatelliteAssembly(culture);

    public virtual Type[] GetTypes()
    {
        var types = new List<Type>();
        foreach (Module module in GetModules())
            types.AddRange(module.GetTypes());
        return types.ToArray();
    }

    public virtual Type[] GetExportedTypes() => Array.FindAll(GetTypes(), type => type.IsVisible);

    public virtual Type? GetType(string name) => GetType(name, throwOnError: false);

    public virtual Type? GetType(string name, bool throwOnError) => GetType(name, throwOnError, ignoreCase: false);

    public virtual Type? GetType(string name, bool throwOnError, bool ignoreCase)
    {
        ArgumentException.ThrowIfNullOrEmpty(name, nameof(name));
        return TypeNameParser.Resolve(name, Id, searchesCore: false, throwOnError, ignoreCase);
    }

    public object? CreateInstance(string typeName) => CreateInstance(typeName, false);

    public object? CreateInstance(string typeName, bool ignoreCase) =>
        CreateInstance(typeName, ignoreCase, BindingFlags.Default, null, null, null, null);

    public virtual object? CreateInstance(
        string typeName, bool ignoreCase, BindingFlags bindingAttr, Binder? binder, object[]? args,
        CultureInfo? culture,
        object[]? activationAttributes) =>
        GetType(typeName, false, ignoreCase) is Type type
            ? Activator.CreateInstance(type, bindingAttr, binder, args, culture, activationAttributes)
            : null;

    public virtual string[] GetManifestResourceNames() => AssemblyLoader.ResourceNames(Id);

    public virtual Stream? GetManifestResourceStream(string name)
    {
        ArgumentException.ThrowIfNullOrEmpty(name, nameof(name));
        return AssemblyLoader.Resource(Id, name) is byte[] contents
            ? new MemoryStream(contents, writable: false)
            : null;
    }

    public virtual Stream? GetManifestResourceStream(Type type, string name)
    {
        if (name is null)
            Require.NotNull(type, nameof(type));
        string prefix = type?.Namespace;
        return GetManifestResourceStream(prefix is null || name is null ? prefix + name : prefix + "." + name);
    }

    public override bool Equals(object? o) => (object)this == o;

    public override int GetHashCode() => Id;

    public override string ToString() => FullName;

    public static void SetEntryAssembly(Assembly? assembly) => s_entry = assembly;

    public static Assembly UnsafeLoadFrom(string assemblyFile) => LoadFrom(assemblyFile);

    public static string CreateQualifiedName(string? assemblyName, string? typeName) => typeName + ", " + assemblyName;

    public Module[] GetLoadedModules() => GetLoadedModules(false);

    public virtual Module[] GetLoadedModules(bool getResourceModules) => GetModules();

    public virtual Module? GetModule(string name) =>
        Array.Find(GetModules(), module => module.ScopeName.Equals(name, StringComparison.OrdinalIgnoreCase));

    public Module LoadModule(string moduleName, byte[]? rawModule) => LoadModule(moduleName, rawModule, null);

    public virtual Module LoadModule(string moduleName, byte[]? rawModule, byte[]? rawSymbolStore) =>
        throw new NotImplementedException("An assembly's modules are loaded from the files beside it.");

    public virtual FileStream? GetFile(string name) =>
        GetModule(name) is { } module ? File.OpenRead(module.FullyQualifiedName) : null;

    public virtual FileStream[] GetFiles() => GetFiles(false);

    public virtual FileStream[] GetFiles(bool getResourceModules) =>
        Array.ConvertAll(GetModules(), module => File.OpenRead(module.FullyQualifiedName));

    public virtual ManifestResourceInfo? GetManifestResourceInfo(string resourceName) =>
        GetManifestResourceNames().Contains(resourceName)
            ? new(null, null, ResourceLocation.Embedded | ResourceLocation.ContainedInManifestFile)
            : null;

    internal static Assembly FromId(int id) => Module.FromId(id)?.Assembly;

    /// <summary>Finds an assembly for another, asking the program's handlers as a last resort.</summary>
    internal static Assembly Bind(AssemblyName name, int by)
    {
        try
        {
            return Loaded(name.Bind(by));
        }
        catch (FileNotFoundException) when (Lifetime.Domain?.Resolve(name, FromId(by)) is { } supplied)
        {
            return supplied;
        }
    }

    private static Assembly Loaded(int id)
    {
        Assembly assembly = FromId(id);
        Lifetime.Domain?.ResolveReferences(assembly);
        return assembly;
    }
}
