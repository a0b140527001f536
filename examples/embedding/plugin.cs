using System.Runtime.InteropServices;

public class Basket(string owner)
{
    private readonly List<string> _items = [];

    [DllImport("__Host")]
    private static extern double PriceOf(string item);

    public void Add(string item) => _items.Add(item);

    public double Total()
    {
        Console.WriteLine($"{owner} buys {string.Join(" and ", _items)}");
        return _items.Sum(PriceOf);
    }

    public void Haggle()
    {
        while (true)
        {
        }
    }
}
