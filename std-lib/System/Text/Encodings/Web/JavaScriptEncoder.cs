namespace System.Text.Encodings.Web;

/// <summary>Chooses the characters that JSON text escapes.</summary>
public abstract class JavaScriptEncoder
{
    private JavaScriptEncoder()
    {
    }

    public static JavaScriptEncoder Default { get; } = new Concrete();

    public static JavaScriptEncoder UnsafeRelaxedJsonEscaping { get; } = new Concrete();

    private sealed class Concrete : JavaScriptEncoder
    {
    }
}
