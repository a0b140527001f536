// Stresses exceptions: a ledger whose failures cross filters, `using`, wrapping and rethrows.
// large: 400000
using System;
using System.Collections.Generic;

int count = args.Length > 0 ? int.Parse(args[0]) : 500;
var balances = new Dictionary<int, int>();
for (int account = 0; account < 18; account++)
    balances[account] = 500;
var random = new Random(29);
long refused = 0, unknown = 0, malformed = 0;
for (int i = 0; i < count; i++)
{
    try
    {
        Transfer(random.Next(20), random.Next(18), i % 11 == 0 ? "12x" : $"{random.Next(400)}");
    }
    catch (OverdraftException error) when (error.Shortfall > 50)
    {
        refused += error.Shortfall;
    }
    catch (InvalidOperationException error)
    {
        unknown += error.InnerException is KeyNotFoundException ? 1 : 2;
    }
    catch (FormatException)
    {
        malformed++;
    }
}
Console.WriteLine($"{refused} {unknown} {malformed} {Transaction.Closed}");

void Transfer(int from, int to, string text)
{
    using var transaction = new Transaction();
    int amount = int.Parse(text);
    try
    {
        Withdraw(from, amount);
    }
    catch (KeyNotFoundException error)
    {
        throw new InvalidOperationException($"No account {from}", error);
    }
    catch (OverdraftException)
    {
        balances[from]++;
        throw;
    }
    balances[to] = checked(balances[to] + amount);
}

void Withdraw(int account, int amount) => balances[account] = balances[account] >= amount
    ? balances[account] - amount
    : throw new OverdraftException(amount - balances[account]);

class OverdraftException(int shortfall) : InvalidOperationException($"Short by {shortfall}")
{
    public int Shortfall => shortfall;
}

sealed class Transaction : IDisposable
{
    public static int Closed { get; private set; }

    public void Dispose() => Closed++;
}
