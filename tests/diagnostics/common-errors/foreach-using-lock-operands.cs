// The foreach, using and lock statements get operands of unsuitable types.
using System.IO;
using System.Text;

class Resources
{
    public void Run(int count, string text)
    {
        foreach (char letter in text) { }
        foreach (int index in count) { } // error CS1579
        using (var writer = new StringWriter()) { }
        using (var builder = new StringBuilder()) { } // error CS1674
        lock (text) { }
        lock (count) { } // error CS0185
    }
}
