// A primary constructor parameter is unread, type tests are decided in advance and a type parameter is shadowed.
public class Repository<T>(string name, int capacity) // warning CS9113
{
    public string Name => name;

    public bool Always(int value) => value is int; // warning CS0183

    public bool Never(int value) => value is string; // warning CS0184

    public bool Maybe(object value) => value is string;

    public void Convert<U>(U item) { }

    public void Add<T>(T item) { } // warning CS0693
}
