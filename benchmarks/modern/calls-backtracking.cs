// Stresses recursion with state: queens, permutations, Hanoi and Ackermann, as methods and local functions.
// large: 80
using System;

int rounds = args.Length > 0 ? int.Parse(args[0]) : 1;
long total = 0;
for (int round = 0; round < rounds; round++)
{
    total += new Queens(9).Solve(0);
    total += Derangements(8 + round % 2);
    int moves = 0;
    Hanoi(20, 'a', 'c', 'b', ref moves);
    total += moves + Ackermann(2, 600 + round) + Fibonacci(29);
}
Console.WriteLine(total);

static int Derangements(int size)
{
    var items = new int[size];
    for (int i = 0; i < size; i++)
        items[i] = i;
    int count = 0;
    Permute(0);
    return count;

    void Permute(int at)
    {
        if (at == size)
        {
            count++;
            return;
        }
        for (int i = at; i < size; i++)
        {
            (items[at], items[i]) = (items[i], items[at]);
            if (items[at] != at)
                Permute(at + 1);
            (items[at], items[i]) = (items[i], items[at]);
        }
    }
}

static void Hanoi(int discs, char from, char to, char spare, ref int moves)
{
    if (discs == 0)
        return;
    Hanoi(discs - 1, from, spare, to, ref moves);
    moves += to - from == 1 ? 2 : 1;
    Hanoi(discs - 1, spare, to, from, ref moves);
}

static int Ackermann(int m, int n) => (m, n) switch
{
    (0, _) => n + 1,
    (_, 0) => Ackermann(m - 1, 1),
    _ => Ackermann(m - 1, Ackermann(m, n - 1)),
};

static long Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);

class Queens(int size)
{
    readonly bool[] columns = new bool[size], rising = new bool[2 * size], falling = new bool[2 * size];

    bool IsFree(int row, int column) => !columns[column] && !rising[row + column] && !falling[row - column + size];

    void Set(int row, int column, bool taken) =>
        columns[column] = rising[row + column] = falling[row - column + size] = taken;

    public int Solve(int row)
    {
        if (row == size)
            return 1;
        int solutions = 0;
        for (int column = 0; column < size; column++)
        {
            if (!IsFree(row, column))
                continue;
            Set(row, column, true);
            solutions += Solve(row + 1);
            Set(row, column, false);
        }
        return solutions;
    }
}
