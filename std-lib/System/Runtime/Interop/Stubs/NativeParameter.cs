namespace System.Runtime.Interop;

/// <summary>A parameter or the result of a function that is called across the border with C.</summary>
internal sealed class NativeParameter(RuntimeType type, NativeForm form, MarshalSite site)
{
    /// <summary>As managed code declares it.</summary>
    internal RuntimeType Type => type;

    /// <summary>The type, or what it refers to if it is passed by reference.</summary>
    internal RuntimeType VariableType => type.IsByRef ? type.Element : type;

    internal NativeForm Form => form;

    internal MarshalDirective Directive => site.Directive;

    internal bool IsIn => site.IsIn;

    internal bool IsOut => site.IsOut;

    internal bool IsByRef => type.IsByRef;

    /// <summary>The type in the signature of the C function.</summary>
    internal Type NativeType => IsByRef ? typeof(nint) : form.Carrier;
}
