namespace System.Text.RegularExpressions;

/// <summary>
/// The groups of a pattern. Unnamed groups are numbered first, and each group has a slot in the order of its number.
/// </summary>
internal sealed class GroupTable
{
    private readonly SortedList<int, string> _groups = new() { { 0, "0" } };

    public GroupTable(List<string> declared)
    {
        foreach (string name in declared)
        {
            if (int.TryParse(name, out int given))
                _groups[given] = name;
        }

        int number = 1;
        foreach (string name in declared)
        {
            while (_groups.ContainsKey(number))
                number++;

            if (SlotOf(name) < 0)
                _groups[number] = name;
        }
    }

    public int Count => _groups.Count;

    public string NameAt(int slot) => _groups.GetValueAtIndex(slot);

    public int NumberAt(int slot) => _groups.GetKeyAtIndex(slot);

    public int SlotOf(int number) => _groups.IndexOfKey(number);

    /// <summary>The slot of a group that is given by its name or its digits, or -1.</summary>
    public int SlotOf(string name) =>
        name.Length > 0 && char.IsAsciiDigit(name[0]) && int.TryParse(name, out int number)
            ? SlotOf(number)
            : _groups.IndexOfValue(name);
}
