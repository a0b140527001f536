using System.IO;

namespace System.Runtime.Serialization;

/// <summary>Where serialised data comes from or goes.</summary>
public readonly struct StreamingContext
{
}
