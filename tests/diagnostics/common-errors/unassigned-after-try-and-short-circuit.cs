// Locals assigned only inside try or behind a short circuit are read, as is an unassigned struct field.
struct Size { public int Width, Height; }

class Parsing
{
    public int Guarded(string text)
    {
        int value;
        try { value = int.Parse(text); }
        catch { }
        return value; // error CS0165
    }

    public int Both(string text) => text != null && int.TryParse(text, out int n) ? n : 0;

    public int Either(string text) => text == null || int.TryParse(text, out int n) ? n : 0; // error CS0165

    public int Area()
    {
        Size size;
        size.Width = 2;
        return size.Width * size.Height; // error CS0170
    }
}
