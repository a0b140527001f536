// Names are used without importing their namespace or from the wrong one.
using System.Text;

class Notes
{
    public string Join()
    {
        var builder = new StringBuilder();
        System.Console.WriteLine("joining");
        Console.WriteLine("joined"); // error CS0103
        return builder.ToString();
    }

    public object Make()
    {
        return new List<string>(); // error CS0246
    }

    public bool Saved() => System.IO.File.Exists("notes");

    public string Load() => System.Text.File.ReadAllText("notes"); // error CS0234
}
