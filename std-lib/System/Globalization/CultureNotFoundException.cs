namespace System.Globalization;

/// <summary>A culture is not known.</summary>
public class CultureNotFoundException : ArgumentException
{
    public CultureNotFoundException(string paramName, string message) : base(message, paramName)
    {
    }
}
