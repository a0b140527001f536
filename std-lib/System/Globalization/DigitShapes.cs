namespace System.Globalization;

/// <summary>Which digits a user interface shows for a culture.</summary>
public enum DigitShapes
{
    Context,
    None,
    NativeNational,
}
