using System.Runtime.Interop;
using System.Runtime.InteropServices;

namespace System.Reflection;

/// <summary>The attributes that compilers store as flags, or in tables of their own (ECMA-335 II.21.2.1).</summary>
internal static class PseudoAttributes
{
    /// <summary>Those of a member or a parameter, with null in the place of each that it lacks.</summary>
    internal static Attribute[] Of(object target) => target switch
    {
        Type type =>
        [
            If<SerializableAttribute>((type.Attributes & TypeAttributes.Serializable) != 0),
            If<ComImportAttribute>(type.IsImport),
        ],
        FieldInfo field =>
        [
            MarshalDirective.Of(field.Module, field.MetadataToken).ToAttribute(field.Module),
            !field.IsStatic && field.DeclaringType.IsExplicitLayout
                ? new FieldOffsetAttribute(Declarations.ExplicitOffset(field._id))
                : null,
            If<NonSerializedAttribute>((field.Attributes & FieldAttributes.NotSerialized) != 0),
        ],
        MethodInfo method =>
        [
            (method.Attributes & MethodAttributes.PinvokeImpl) != 0 ? Declarations.ImportOf(method._id) : null,
            If<PreserveSigAttribute>(Declarations.PreservesSignature(method._id)),
        ],
        ParameterInfo { Member.Module: var module } parameter =>
        [
            If<InAttribute>(parameter.IsIn),
            If<OutAttribute>(parameter.IsOut),
            If<OptionalAttribute>(parameter.IsOptional),
            MarshalDirective.Of(module, parameter.MetadataToken).ToAttribute(module),
        ],
        _ => [],
    };

    private static T If<T>(bool isSet) where T : Attribute, new() => isSet ? new T() : null;
}
