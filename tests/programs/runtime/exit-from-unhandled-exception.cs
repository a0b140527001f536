// exit: 3
using System;

AppDomain.CurrentDomain.UnhandledException += (_, arguments) =>
{
    Console.WriteLine(((Exception)arguments.ExceptionObject).Message);
    Environment.Exit(3);
};
try
{
    throw new InvalidOperationException("logged");
}
finally
{
    Console.WriteLine("not reached");
}
