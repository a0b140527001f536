using System.Collections.Concurrent;
using System.IO;
using System.Reflection;

namespace System.Resources;

/// <summary>Finds text in the resources of an assembly, or in its translations for a culture.</summary>
public class ResourceManager
{
    private readonly Assembly _assembly;

    // By the name of a culture; null where there is no translation.
    private readonly ConcurrentDictionary<string, Dictionary<string, object>> _tables = new();

    public ResourceManager(string baseName, Assembly assembly)
    {
        Require.NotNull(baseName, nameof(baseName));
        Require.NotNull(assembly, nameof(assembly));
        (BaseName, _assembly) = (baseName, assembly);
    }

    public ResourceManager(Type resourceSource) : this(resourceSource.FullName, resourceSource.Assembly)
    {
    }

    public virtual string BaseName { get; }

    public virtual string? GetString(string name) => GetString(name, null);

    public virtual string? GetString(string name, CultureInfo? culture)
    {
        Require.NotNull(name, nameof(name));
        for (culture ??= CultureInfo.CurrentUICulture; ; culture = culture.Parent)
        {
            if (_tables.GetOrAdd(culture.Name, Load)?.GetValueOrDefault(name) is { } value)
                return value as string ?? throw new InvalidOperationException($"The resource '{name}' is not text.");
            if (culture.Name == "")
                return null;
        }
    }

    private Dictionary<string, object> Load(string culture)
    {
        if (culture == "")
        {
            return ResourceFile.Read(
                _assembly.GetManifestResourceStream($"{BaseName}.resources")
                ?? throw new MissingManifestResourceException($"'{BaseName}.resources' is not in '{_assembly}'."));
        }

        string satellite = Path.Join(
            Path.GetDirectoryName(_assembly.Location), culture, $"{_assembly.GetName().Name}.resources.dll");
        return _assembly.Location != "" && File.Exists(satellite)
            && Assembly.LoadFile(satellite).GetManifestResourceStream($"{BaseName}.{culture}.resources") is { } stream
                ? ResourceFile.Read(stream)
                : null;
    }
}
