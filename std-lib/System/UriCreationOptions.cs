namespace System;

/// <summary>Options for reading a URI.</summary>
public struct UriCreationOptions
{
    public bool DangerousDisablePathAndQueryCanonicalization { readonly get; set; }
}
