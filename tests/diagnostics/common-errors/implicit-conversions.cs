// Values are assigned or cast to types they do not convert to.
class Conversions
{
    public void Run(int whole, double real, string text)
    {
        long wide = whole;
        double exact = whole;
        int rounded = (int)real;
        int truncated = real; // error CS0266
        object boxed = text;
        int parsed = text; // error CS0029
        bool flag = (bool)whole; // error CS0030
    }
}
