static class Greeter
{
    internal static string Greet(string name) => "Hello, " + name + "!";
}
