namespace System.Text;

/// <summary>Only a name, which serialisers compare types with. No object has this type.</summary>
internal sealed class UTF7Encoding;
