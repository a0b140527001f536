// Possibly null values flow into non-nullable locals, fields, arguments and returns.
#nullable enable
public class Profile
{
    string title = "";

    static void Print(string text) { }

    public string Update(string? a, string? b, string? c, string? d)
    {
        string local = a; // warning CS8600
        string safe = a ?? "none";
        title = b; // warning CS8601
        Print(c); // warning CS8604
        Print(null); // warning CS8625
        Print(safe + local);
        if (d is not null) return d + title;
        return d; // warning CS8603
    }
}
