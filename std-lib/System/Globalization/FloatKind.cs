namespace System.Globalization;

/// <summary>A floating-point type, as the number of digits that tell all its values apart.</summary>
internal enum FloatKind
{
    Half = 5,
    Single = 9,
    Double = 17,
}
