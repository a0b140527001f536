using System.Reflection;
using SiteKind = System.Runtime.Interop.MarshalSite.SiteKind;

namespace System.Runtime.Interop;

/// <summary>A managed signature, with the form that each value has in the C function that it stands for.</summary>
internal sealed class NativeSignature
{
    private readonly object _owner;

    /// <summary>For the signature of an unmanaged function pointer, which has no attributes.</summary>
    internal NativeSignature(RuntimeType pointerType)
    {
        _owner = pointerType;
        Type[] types = RuntimeType.FromIds(Declarations.SignatureOfPointer(pointerType._id));
        Result = Describe(types[0], new MarshalSite { Kind = SiteKind.Result });
        Parameters = Array.ConvertAll(types[1..], type => Describe(type, default));
    }

    private NativeSignature(MethodInfo method, MarshalSite site)
    {
        _owner = $"{method.DeclaringType}.{method.Name}";
        site.Module = method.Module;
        site.IsMarshallingDisabled = !Declarations.IsMarshalled(method._id);
        MarshalSite SiteOf(ParameterInfo parameter) => site with
        {
            Kind = parameter.Position < 0 ? SiteKind.Result : SiteKind.Parameter,
            Directive = MarshalDirective.Of(method.Module, parameter.MetadataToken),
            IsIn = parameter.IsIn,
            IsOut = parameter.IsOut,
        };
        Result = Describe(method.ReturnType, SiteOf(method.ReturnParameter));
        Parameters = Array.ConvertAll(method.Parameters, it => Describe(it.ParameterType, SiteOf(it)));
        foreach (NativeParameter parameter in Parameters)
        {
            if (parameter.Directive.SizeParameter is int index && !IsInteger(index))
                throw Refusal($"parameter {index} is not an integer, so it cannot be the length of an array");
        }
    }

    internal NativeParameter[] Parameters { get; }

    /// <summary>Null for <c>void</c>.</summary>
    internal NativeParameter Result { get; }

    /// <summary>Whether the function returns an HRESULT, and its real result through a last parameter.</summary>
    internal bool ReturnsHResult { get; private init; }

    internal bool SetsLastError { get; private init; }

    /// <summary>Whether the function takes an interface pointer before its parameters.</summary>
    internal bool IsComMethod { get; private init; }

    internal Type ResultType => Result?.Type ?? typeof(void);

    internal Type NativeResultType => ReturnsHResult ? typeof(int) : Result?.NativeType ?? typeof(void);

    internal static NativeSignature OfImport(MethodInfo method)
    {
        DllImportAttribute import = Declarations.ImportOf(method._id);
        return new(method, new MarshalSite { IsWide = import.CharSet == CharSet.Unicode })
        {
            ReturnsHResult = !import.PreserveSig,
            SetsLastError = import.SetLastError,
        };
    }

    internal static NativeSignature OfDelegate(Type type)
    {
        var options = type.GetCustomAttribute<UnmanagedFunctionPointerAttribute>();
        return new(type.GetMethod("Invoke"), new MarshalSite { IsWide = options?.CharSet == CharSet.Unicode })
        {
            SetsLastError = options?.SetLastError ?? false,
        };
    }

    internal static NativeSignature OfComMethod(MethodInfo method) =>
        new(method, new MarshalSite { IsWide = true, IsCom = true })
        {
            ReturnsHResult = !Declarations.PreservesSignature(method._id),
            IsComMethod = true,
        };

    /// <summary>The parameters of the C function, given the type for each declared one.</summary>
    internal Type[] NativeParameterTypes(Converter<NativeParameter, Type> typeOf)
    {
        Type[] self = IsComMethod ? [typeof(nint)] : [];
        Type[] result = ReturnsHResult && Result is not null ? [typeof(nint)] : [];
        return [.. self, .. Array.ConvertAll(Parameters, typeOf), .. result];
    }

    private bool IsInteger(int index) =>
        index < Parameters.Length && Parameters[index].VariableType is var type
        && (type.Code is >= TypeCode.SByte and <= TypeCode.UInt64 || type == typeof(nint) || type == typeof(nuint));

    private NativeParameter Describe(Type declared, MarshalSite site)
    {
        if (declared == typeof(void))
            return null;
        bool isByRef = declared.IsByRef && site.Kind == SiteKind.Parameter;
        var type = (RuntimeType)(isByRef ? declared.GetElementType() : declared);
        if (!site.IsIn && !site.IsOut)
            (site.IsIn, site.IsOut) = (true, isByRef || type == typeof(StringBuilder));
        NativeForm form = NativeForms.Choose(type, site);
        if (form is null)
        {
            string wanted = site.Directive.Type == MarshalDirective.Unspecified ? "" : $" as {site.Directive.Type}";
            throw Refusal(
                $"its {site.Kind.ToString().ToLowerInvariant()} of type '{declared}' has no form in C{wanted}");
        }
        return new NativeParameter((RuntimeType)declared, form, site);
    }

    private MarshalDirectiveException Refusal(string reason) => new($"'{_owner}' cannot be marshalled: {reason}.");
}
