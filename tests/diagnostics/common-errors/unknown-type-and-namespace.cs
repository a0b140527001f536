// A namespace, a type and a nested type do not exist.
using System;
using System.Colections; // error CS0234

class Order
{
    public class Line { }

    public DateTime Placed;
    public Customer Buyer; // error CS0246
    public Order.Line First;
    public Order.Row Last; // error CS0426
}
