// Stresses integer loops: dynamic programming for knapsacks, edit distances and coin change, and a checksum.
// large: 100
using System;

const int Modulus = 1_000_000_007;
int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
var random = new Random(5);
long total = 0;
for (int round = 0; round < rounds; round++)
{
    var best = new int[10_001];
    for (int item = 0; item < 200; item++)
    {
        int weight = random.Next(20, 400), value = random.Next(1000);
        for (int room = best.Length - 1; room >= weight; room--)
            best[room] = Math.Max(best[room], best[room - weight] + value);
    }

    var ways = new long[50_001];
    ways[0] = 1;
    foreach (int coin in (int[])[1, 2, 5, 10, 20, 50, 100, 200, 500, 1000 + round])
    {
        for (int amount = coin; amount < ways.Length; amount++)
            ways[amount] = (ways[amount] + ways[amount - coin]) % Modulus;
    }

    var bytes = new byte[100_000];
    for (int i = 0; i < bytes.Length; i++)
        bytes[i] = (byte)(best[i % best.Length] ^ i);
    total += best[^1] + ways[^1] + Distance(Word(1000), Word(1000)) + Crc(bytes);
}
Console.WriteLine(total);

string Word(int length)
{
    var letters = new char[length];
    for (int i = 0; i < length; i++)
        letters[i] = "acgt"[random.Next(4)];
    return new string(letters);
}

static int Distance(string a, string b)
{
    int[] previous = new int[b.Length + 1], current = new int[b.Length + 1];
    for (int j = 0; j <= b.Length; j++)
        previous[j] = j;
    for (int i = 1; i <= a.Length; i++)
    {
        current[0] = i;
        for (int j = 1; j <= b.Length; j++)
        {
            int cost = a[i - 1] == b[j - 1] ? 0 : 1;
            current[j] = Math.Min(Math.Min(current[j - 1], previous[j]) + 1, previous[j - 1] + cost);
        }
        (previous, current) = (current, previous);
    }
    return previous[b.Length];
}

static uint Crc(ReadOnlySpan<byte> bytes)
{
    uint crc = uint.MaxValue;
    foreach (byte next in bytes)
    {
        crc ^= next;
        for (int bit = 0; bit < 8; bit++)
            crc = (crc & 1) != 0 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
    }
    return ~crc;
}
