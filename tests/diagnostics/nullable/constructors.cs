// Members that do not allow null must be set by the time a constructor ends.
#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;

public class Implicit
{
    public string Field; // warning CS8618
    public string Property { get; set; } // warning CS8618
    public string? Optional { get; set; }
    public required string Required { get; init; }
    public string Forgiven = null!;
    public static string Shared; // warning CS8618
    public event Action Changed; // warning CS8618
    public void Raise() => Changed();
}

public class Written
{
    string name;
    public Written(string name) { this.name = name; }
    public Written() : this("") { }
    public Written(bool early) { if (early) return; name = ""; } // warning CS8618
    public Written(int n) { Reset(); }
    public Written(char c) { name.ToString(); } // warning CS8602
    [MemberNotNull(nameof(name))] void Reset() => name = "";
    public void Default(string text = null) { } // warning CS8625
}
