namespace System;

/// <summary>How much of the left of a URI is wanted.</summary>
public enum UriPartial
{
    Scheme,
    Authority,
    Path,
    Query,
}
