// Stresses formatting and parsing: invoices with decimals, dates, hexadecimal ids and enums, written and read back.
// large: 500000
using System;
using System.Globalization;

int count = args.Length > 0 ? int.Parse(args[0]) : 100;
var culture = CultureInfo.InvariantCulture;
var random = new Random(3);
decimal owed = 0;
double weight = 0;
long sum = 0;
for (int i = 0; i < count; i++)
{
    decimal price = random.Next(100, 5_000_000) / 100m;
    var date = new DateTime(2020, 1, 1).AddDays(i % 2000);
    string line = $"{i * 2654435761L:X10}|{date:yyyy-MM-dd}|{price:N2}|{random.NextDouble() * 90:F3}|{(Status)(i % 3)}|{i,8}";

    string[] fields = line.Split('|');
    sum += long.Parse(fields[0], NumberStyles.HexNumber) % 1000 + int.Parse(fields[5]);
    sum += int.Parse(fields[1].AsSpan(5, 2)) + string.Format("{0}/{1:000}", i, i % 77).Length;
    if (Enum.Parse<Status>(fields[4]) != Status.Paid && decimal.TryParse(fields[2], culture, out decimal parsed))
        owed += parsed;
    weight += double.Parse(fields[3], culture);
}
Console.WriteLine($"{sum} {owed:N2} {weight:F1}");

enum Status { Open, Paid, Overdue }
