namespace System.Text.RegularExpressions;

/// <summary>The groups of a pattern. Unnamed groups are numbered first, and each group has a slot in the order of its number.</summary>
internal sealed class GroupTable
{
    public readonly int[] Numbers;
    public readonly string[] Names;
    public GroupTable(List<string> declared)
    {
        var groups = new SortedList<int, string> { [0] = "0" };
        foreach (string name in declared)
        {
            if (int.TryParse(name, out int given))
                groups[given] = given.ToString();
        }

        int number = 1;
        foreach (string name in declared)
        {
            while (groups.ContainsKey(number))
                number++;
            if (!char.IsAsciiDigit(name[0]) && !groups.ContainsValue(name))
                groups[number] = name;
        }

        (Numbers, Names) = ([.. groups.Keys], [.. groups.Values]);
    }
    public int Count => Numbers.Length;
    public int SlotOf(int number) => (uint)number < (uint)Count && Numbers[number] == number ? number : Array.IndexOf(Numbers, number);
    /// <summary>The slot of a group that is given by its name or its digits, or -1.</summary>
    public int SlotOf(string name) => name is [>= '0' and <= '9', ..] && int.TryParse(name, out int number) ? SlotOf(number) : Array.IndexOf(Names, name);
}
