using System.IO;
using System.Runtime;

namespace System.Reflection;

/// <summary>The identity of an assembly, or as much of one as a reference gives.</summary>
public sealed class AssemblyName : ICloneable
{
    private const int TokenLength = 8;

    // Null if nothing is said of the key, and empty if there is known to be none.
    private byte[] _publicKeyToken;

    public AssemblyName()
    {
    }

    public AssemblyName(string assemblyName)
    {
        ArgumentException.ThrowIfNullOrEmpty(assemblyName, nameof(assemblyName));
        string[] parts = assemblyName.Split(',');
        Name = parts[0].Trim();
        bool isValid = Name.Length > 0 && Name.IndexOf('=') < 0;
        for (int i = 1; i < parts.Length && isValid; i++)
        {
            string[] pair = parts[i].Split('=');
            isValid = pair.Length == 2 && TrySet(pair[0].Trim().ToLowerInvariant(), pair[1].Trim());
        }
        if (!isValid)
            throw new FileLoadException("'" + assemblyName + "' is not the name of an assembly.");
    }

    public string? Name { get; set; }

    public Version? Version { get; set; }

    /// <summary>Empty for the neutral culture.</summary>
    public string? CultureName { get; set; }

    public CultureInfo? CultureInfo
    {
        get => CultureName is null ? null : new CultureInfo(CultureName);
        set => CultureName = value?.Name;
    }

    public string FullName
    {
        get
        {
            if (string.IsNullOrEmpty(Name))
                return "";
            string text = Name;
            if (Version is not null)
                text += ", Version=" + Version;
            if (CultureName is not null)
                text += ", Culture=" + (CultureName.Length == 0 ? "neutral" : CultureName);
            if (_publicKeyToken is not null)
                text += ", PublicKeyToken=" + (_publicKeyToken.Length == 0 ? "null" : TokenBits.ToString("x16"));
            return text;
        }
    }

    private ulong TokenBits
    {
        get
        {
            ulong bits = 0;
            foreach (byte part in _publicKeyToken ?? Array.Empty<byte>())
                bits = bits << 8 | part;
            return bits;
        }
    }

    public static AssemblyName GetAssemblyName(string assemblyFile)
    {
        Require.NotNull(assemblyFile, nameof(assemblyFile));
        return new AssemblyName(AssemblyLoader.NameOfFile(assemblyFile));
    }

    public static bool ReferenceMatchesDefinition(AssemblyName? reference, AssemblyName? definition) =>
        string.Equals(reference?.Name, definition?.Name, StringComparison.OrdinalIgnoreCase);

    public byte[]? GetPublicKeyToken() => _publicKeyToken;

    public void SetPublicKeyToken(byte[]? publicKeyToken) => _publicKeyToken = publicKeyToken;

    public object Clone() => MemberwiseClone();

    public override string ToString() => FullName;

    /// <summary>Loads the assembly that this name means to another, and returns its id.</summary>
    internal int Bind(int by)
    {
        if (string.IsNullOrEmpty(Name))
            throw new ArgumentException("The assembly's name is empty.");
        ulong version = 0;
        if (Version is not null)
        {
            foreach (int part in new[] { Version.Major, Version.Minor, Version.Build, Version.Revision })
                version = version << 16 | (ushort)Math.Max(part, 0);
        }
        return AssemblyLoader.Bind(by, Name, version, CultureName ?? "", TokenBits);
    }

    private bool TrySet(string key, string value)
    {
        switch (key)
        {
            case "version":
                Version = Version.TryParse(value, out Version version) ? version : null;
                return Version is not null;
            case "culture":
                CultureName = value.Equals("neutral", StringComparison.OrdinalIgnoreCase) ? "" : value;
                return true;
            case "publickeytoken":
                return TrySetToken(value);
            default:
                return key.Length > 0;
        }
    }

    private bool TrySetToken(string text)
    {
        bool isNone = text.Equals("null", StringComparison.OrdinalIgnoreCase);
        _publicKeyToken = new byte[isNone ? 0 : TokenLength];
        bool isValid = ulong.TryParse(text, NumberStyles.AllowHexSpecifier, null, out ulong bits)
            && text.Length == 2 * TokenLength;
        for (int i = _publicKeyToken.Length - 1; i >= 0; i--, bits >>= 8)
            _publicKeyToken[i] = (byte)bits;
        return isNone || isValid;
    }
}
