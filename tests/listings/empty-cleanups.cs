// The `finally` of the `using` comes to nothing, so the call is not protected.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    struct Scope : IDisposable
    {
        public void Dispose() { }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Subject(Action action)
    {
        using (new Scope())
            action();
    }

    static void Main() => Subject(() => { });
}
