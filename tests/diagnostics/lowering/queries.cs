using System.Linq;

class Queries
{
    static int Bump(ref int n) => n++;

    static void Wrong<T>(int[] numbers, string[] words)
    {
        var a = from n in numbers select null; // error CS1942
        var b = from n in numbers from m in n select m; // error CS1943
        var c = from n in numbers join w in words on n equals w select w; // error CS1941
        var d = from n in numbers select n = 1; // error CS1947
        var e = from n in numbers let m = n select Bump(ref m); // error CS1939
        var f = from T in numbers select 1; // error CS1948
    }
}
