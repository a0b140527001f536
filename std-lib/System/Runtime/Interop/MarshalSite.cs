using System.Reflection;

namespace System.Runtime.Interop;

/// <summary>A place where a value crosses to C, with all that decides which form it takes there.</summary>
internal struct MarshalSite
{
    internal SiteKind Kind;
    internal MarshalDirective Directive;

    /// <summary>Where the name of a custom marshaler is looked up.</summary>
    internal Module Module;

    /// <summary>Whether text is UTF-16 unless the directive says otherwise.</summary>
    internal bool IsWide;

    /// <summary>Whether COM's defaults hold: <c>BSTR</c> and <c>VARIANT_BOOL</c>.</summary>
    internal bool IsCom;

    internal bool IsMarshallingDisabled;

    /// <summary>Whether the callee is given the value, and whether the caller sees its changes.</summary>
    internal bool IsIn, IsOut;

    internal enum SiteKind
    {
        Parameter,
        Result,
        Field,
        Element,
    }

    /// <summary>The site of the elements of an array that is here.</summary>
    internal readonly MarshalSite OfElements() =>
        this with { Kind = SiteKind.Element, Directive = new MarshalDirective(Directive.ElementType) };
}
