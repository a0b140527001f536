using System.Linq;

namespace System.Text.RegularExpressions;

/// <summary>The groups of a match, by number and by name.</summary>
public class GroupCollection : IReadOnlyListView<Group>, IUntypedList<Group>, IReadOnlyDictionary<string, Group>
{
    private readonly Match _match;

    internal GroupCollection(Match match)
    {
        _match = match;
    }

    public int Count => _match.Table.Count;

    public bool IsReadOnly => true;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    public Group this[int groupnum] => _match.GroupAt(_match.Table.SlotOf(groupnum));

    public Group this[string groupname] => _match.GroupAt(_match.Table.SlotOf(groupname));

    public IEnumerable<string> Keys => Values.Select(group => group.Name);

    public IEnumerable<Group> Values => Enumerable.Range(0, Count).Select(_match.GroupAt);

    public bool ContainsKey(string key) => _match.Table.SlotOf(key) >= 0;

    public bool TryGetValue(string key, [NotNullWhen(true)] out Group? value)
    {
        value = ContainsKey(key) ? this[key] : null;
        return value != null;
    }

    public void CopyTo(Group[] array, int arrayIndex) => Sequences.CopyTo<Group>(this, Count, array, arrayIndex);

    public void CopyTo(Array array, int arrayIndex) => new List<Group>(this).ToArray().CopyTo(array, arrayIndex);

    public IEnumerator GetEnumerator() => Enumerate();

    IEnumerator<Group> IEnumerable<Group>.GetEnumerator() => Enumerate();

    IEnumerator<KeyValuePair<string, Group>> IEnumerable<KeyValuePair<string, Group>>.GetEnumerator() =>
        Values.Select(group => KeyValuePair.Create(group.Name, group)).GetEnumerator();

    private IEnumerator<Group> Enumerate() => Values.GetEnumerator();
}
