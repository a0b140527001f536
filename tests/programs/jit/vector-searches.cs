// Searches and short copies agree with plain loops at every length and alignment, before and after they are optimised.
using System;

Check<byte>(n => (byte)(n * 90));
Check<char>(n => (char)(n * 0x5500));
Check<int>(n => n << 24);
Check<long>(n => (long)n << 40);

static void Check<T>(Func<int, T> make) where T : IEquatable<T>
{
    var random = new Random(1);
    var items = new T[5000];
    for (int i = 0; i < items.Length; i++)
        items[i] = make(random.Next(12) == 0 ? random.Next(3) : 3);

    int wrong = 0, found = 0;
    for (int start = 0; start < 4900; start++)
    {
        ReadOnlySpan<T> span = items.AsSpan(start, start % 41), other = items.AsSpan(start / 2, start % 41);
        T value = make(start % 3), second = make(2);
        ReadOnlySpan<T> sequence = items.AsSpan(start + start % 7, 1 + start % 5);
        int first = -1, last = -1, either = -1, except = -1, inside = -1;
        bool same = true;
        for (int i = span.Length - 1; i >= 0; i--)
        {
            first = span[i].Equals(value) ? i : first;
            last = Math.Max(last, span[i].Equals(value) ? i : -1);
            either = span[i].Equals(value) || span[i].Equals(second) ? i : either;
            except = span[i].Equals(make(3)) ? except : i;
            same &= span[i].Equals(other[i]);
            int matched = 0;
            while (matched < sequence.Length && i + matched < span.Length && span[i + matched].Equals(sequence[matched]))
                matched++;
            inside = matched == sequence.Length ? i : inside;
        }
        wrong += span.Count(value) == Array.FindAll(span.ToArray(), value.Equals).Length ? 0 : 1;
        found += first >= 0 ? 1 : 0;
        if ((first, last, either, except, inside, same) != (span.IndexOf(value), span.LastIndexOf(value),
            span.IndexOfAny(value, second), span.IndexOfAnyExcept(make(3)), span.IndexOf(sequence), span.SequenceEqual(other)))
        {
            wrong++;
        }

        T[] moved = items[start..(start + 50)];
        int to = start % 9;
        moved.AsSpan(4, span.Length).CopyTo(moved.AsSpan(to));
        for (int i = 0; i < moved.Length; i++)
            wrong += moved[i].Equals(items[start + (i >= to && i < to + span.Length ? i - to + 4 : i)]) ? 0 : 1;
    }
    Console.WriteLine($"{typeof(T).Name}: {found} found, {wrong} wrong");
}
