// Public members expose an internal type in their signatures.
class Token { }

public class Parser
{
    internal Token Peek() => null;

    public Token Next() => null; // error CS0050

    private void Skip(Token token) { }

    public void Push(Token token) { } // error CS0051

    public Token Current { get; set; } // error CS0053
}
