// What is assigned at the end of a chain of local functions, of backward jumps, or of `?.`.
using System.Threading.Tasks;

public class Chains
{
    static void Use(int value) { }
    bool Find(out int value) => (value = 1) > 0;

    public static void Functions()
    {
        int needed, assigned;
        First(); // error CS0165
        Use(assigned);
        void First() => Second();
        void Third() { Use(needed); assigned = 1; }
        void Second() { if (Task.CurrentId == null) Second(); Third(); }
    }

    public static void Suspending()
    {
        int late;
        _ = Assign();
        Use(late); // error CS0165
        async Task Assign() { await Task.Yield(); late = 1; }
    }

    public static void Jumps(bool skips)
    {
        int always, sometimes;
        goto third;
    first:
        Use(always);
        Use(sometimes); // error CS0165
        return;
    second:
        if (skips) { goto first; }
        sometimes = 1;
        goto first;
    third:
        always = 1;
        goto second;
    }

    public static void Compared(Chains chains, bool expected, bool? optional)
    {
        if (chains?.Find(out int left) == expected) Use(left);
        if (expected != chains?.Find(out int right)) return;
        Use(right);
        if (chains?.Find(out int unknown) == optional) Use(unknown); // error CS0165
    }
}
