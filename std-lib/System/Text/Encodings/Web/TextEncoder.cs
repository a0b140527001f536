namespace System.Text.Encodings.Web;

/// <summary>Escapes text for the place where it will be put.</summary>
public abstract class TextEncoder
{
    private protected TextEncoder()
    {
    }

    public abstract bool WillEncode(int unicodeScalar);

    public abstract string Encode(string value);
}
