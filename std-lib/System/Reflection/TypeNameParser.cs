using System.IO;
using System.Runtime;

namespace System.Reflection;

/// <summary>
/// A type's name, such as <c>N.Outer`1+Inner[[System.Int32, mscorlib]][], Library</c>, parsed and then resolved.
/// </summary>
internal sealed class TypeNameParser
{
    private const int MaximumDepth = 100;

    private readonly string _text;
    private readonly int _defaultAssembly;
    private readonly bool _searchesCore;
    private readonly bool _ignoresCase;
    private Func<AssemblyName, Assembly> _assemblyResolver;
    private Func<Assembly, string, bool, Type> _typeResolver;
    private int _position;

    private TypeNameParser(string text, int defaultAssembly, bool searchesCore, bool ignoresCase)
    {
        _text = text;
        _defaultAssembly = defaultAssembly;
        _searchesCore = searchesCore;
        _ignoresCase = ignoresCase;
    }

    private char Next => _position < _text.Length ? _text[_position] : '\0';

    internal static Type Resolve(
        string text, int defaultAssembly, bool searchesCore, bool throwOnError, bool ignoreCase = false,
        Func<AssemblyName, Assembly> assemblyResolver = null, Func<Assembly, string, bool, Type> typeResolver = null)
    {
        var parser = new TypeNameParser(text, defaultAssembly, searchesCore, ignoreCase);
        (parser._assemblyResolver, parser._typeResolver) = (assemblyResolver, typeResolver);
        try
        {
            ParsedName name = parser.ParseName(isQualified: true, depth: 0);
            return parser._position == text.Length ? parser.Resolve(name) : throw parser.Malformed();
        }
        catch (Exception failure)
            when (!throwOnError && failure is TypeLoadException or ArgumentException or FileNotFoundException)
        {
            return null;
        }
    }

    private ParsedName ParseName(bool isQualified, int depth)
    {
        if (depth > MaximumDepth)
            throw Malformed();
        var name = new ParsedName();
        do
            name.Nesting.Add(ParseIdentifier());
        while (Take('+'));
        if (Next == '[' && _text.AsSpan(_position + 1).TrimStart(' ') is [not (']' or ',' or '*'), ..])
            ParseArguments(name, depth);
        while (Next is '[' or '*' or '&')
            name.Suffixes.Add(ParseSuffix());
        if (isQualified && Take(','))
        {
            int end = depth == 0 ? _text.Length : _text.IndexOf(']', _position);
            name.Assembly = end > _position ? _text.Substring(_position, end - _position) : throw Malformed();
            _position = end;
        }
        return name;
    }

    private string ParseIdentifier()
    {
        var identifier = new StringBuilder();
        SkipSpaces();
        while (Next is not ('\0' or ',' or '+' or '[' or ']' or '*' or '&'))
        {
            if (Next == '\\')
                _position++;
            identifier.Append(Next);
            _position++;
        }
        return identifier.Length > 0
            ? identifier.ToString()
            : throw new TypeLoadException("A name is missing in '" + _text + "'.");
    }

    private void ParseArguments(ParsedName name, int depth)
    {
        Expect('[');
        do
        {
            bool isQualified = Take('[');
            name.Arguments.Add(ParseName(isQualified, depth + 1));
            if (isQualified)
                Expect(']');
        }
        while (Take(','));
        Expect(']');
    }

    private Func<Type, Type> ParseSuffix()
    {
        if (Take('*'))
            return type => type.MakePointerType();
        if (Take('&'))
            return type => type.MakeByRefType();
        Expect('[');
        if (Take(']'))
            return type => type.MakeArrayType();
        int rank = 1;
        if (!Take('*'))
        {
            while (Take(','))
                rank++;
        }
        Expect(']');
        return type => type.MakeArrayType(rank);
    }

    private Type Resolve(ParsedName name)
    {
        int assembly = name.Assembly is null
            ? _defaultAssembly
            : Bind(new AssemblyName(name.Assembly));
        Type type = _typeResolver is null ? Find(assembly, name.Nesting) : Ask(assembly, name);
        if (type is null && _typeResolver is null && name.Assembly is null && _searchesCore)
            type = Find(AssemblyLoader.Core, name.Nesting);
        if (type is null)
        {
            string missing = string.Join("+", name.Nesting);
            throw new TypeLoadException("'" + missing + "' is not a type of '" + Assembly.FromId(assembly) + "'.");
        }
        if (name.Arguments.Count > 0)
            type = type.IsGenericTypeDefinition
                ? type.MakeGenericType(name.Arguments.ConvertAll(Resolve).ToArray())
                : throw Malformed();
        foreach (Func<Type, Type> suffix in name.Suffixes)
            type = suffix(type);
        return type;
    }

    private Type Find(int assembly, List<string> nesting)
    {
        int id = AssemblyLoader.FindType(assembly, nesting[0]);
        for (int i = 1; i < nesting.Count && id != TypeSystem.None; i++)
            id = AssemblyLoader.FindNestedType(id, nesting[i]);
        if (id != TypeSystem.None || !_ignoresCase)
            return RuntimeType.FromId(id);
        string fullName = string.Join("+", nesting);
        return Array.Find(
            Assembly.FromId(assembly).GetTypes(),
            type => fullName.Equals(type.FullName, StringComparison.OrdinalIgnoreCase));
    }

    private void SkipSpaces()
    {
        while (Next == ' ')
            _position++;
    }

    /// <summary>Takes a mark of punctuation, with the spaces that follow it.</summary>
    private bool Take(char expected)
    {
        if (Next != expected)
            return false;

        _position++;
        SkipSpaces();
        return true;
    }

    private void Expect(char expected)
    {
        if (!Take(expected))
            throw Malformed();
    }

    private ArgumentException Malformed() =>
        new ArgumentException("'" + _text + "' is not the name of a type.", "typeName");

    private int Bind(AssemblyName name) =>
        _assemblyResolver is null
            ? name.Bind(_defaultAssembly)
            : _assemblyResolver(name)?.Id ?? throw new FileNotFoundException($"The assembly '{name}' was not found.");

    private Type Ask(int assembly, ParsedName name)
    {
        Assembly named = name.Assembly is null ? null : Assembly.FromId(assembly);
        Type type = _typeResolver(named, name.Nesting[0], _ignoresCase);
        foreach (string nested in name.Nesting[1..])
            type = type?.GetNestedType(nested, MemberLists.Everything);
        return type;
    }

    private sealed class ParsedName
    {
        internal readonly List<string> Nesting = new();
        internal readonly List<ParsedName> Arguments = new();
        internal readonly List<Func<Type, Type>> Suffixes = new();
        internal string Assembly;
    }
}
