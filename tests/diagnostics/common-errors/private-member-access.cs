// A private field is read from outside, and properties without a usable setter are assigned.
class Account
{
    decimal balance;
    public string Owner { get; private set; }
    public bool Empty => balance == 0;

    public decimal Read(Account other) => other.balance;
}

class Auditor
{
    public decimal Peek(Account account) => account.balance; // error CS0122

    public string Name(Account account) => account.Owner;

    public void Rename(Account account) => account.Owner = "nobody"; // error CS0272

    public void Close(Account account) => account.Empty = true; // error CS0200
}
