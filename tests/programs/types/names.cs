// Types and methods report their names and kinds as they do on .NET, and are found by those names.
using System;
using System.Collections.Generic;
using System.Reflection;

namespace Zoo
{
    public class Outer<T> where T : Exception, IComparable
    {
        public struct Inner<U> { }
        internal enum Mode { On }
    }

    static class Program
    {
        static int Parse<T>(string text, ref int position, List<T> into, Guidance[] hints) => 0;

        delegate int Parser(string text, ref int position, List<long> into, Guidance[] hints);

        struct Guidance { }

        static unsafe void Main()
        {
            Type[] types =
            {
                typeof(void), typeof(int), typeof(int?), typeof(string[][,]), typeof(int**), typeof(int).MakeByRefType(),
                typeof(int).MakeArrayType(1), typeof(Outer<>), typeof(Outer<>.Inner<>), typeof(Outer<>.Mode),
                typeof(Outer<>).GetGenericArguments()[0], typeof(List<>).MakeArrayType(), typeof(Guidance),
                typeof(Dictionary<string, List<int[]>>), typeof(IDisposable), typeof(Parser), typeof(Span<int>), typeof(Enum),
            };
            foreach (Type type in types)
            {
                Console.WriteLine(type.Name + " | " + type + " | " + type.FullName + " | " + type.Namespace);
                Console.WriteLine("  base " + type.BaseType + ", in " + type.DeclaringType + ", of " + type.GetElementType()
                    + ", code " + Type.GetTypeCode(type) + "," + Kinds(type));
            }

            string[] names =
            {
                "System.Int32", "Zoo.Program+Guidance[,]", "Zoo.Outer`1+Mode", "Zoo.Missing", "System.Int32[", "",
                "System.Collections.Generic.List`1[System.String]*", typeof(KeyValuePair<string, Guidance[]>).AssemblyQualifiedName,
            };
            foreach (string name in names)
                Console.WriteLine("found: " + Type.GetType(name));

            Console.WriteLine(typeof(List<>).MakeGenericType(typeof(int)) == typeof(List<int>));
            foreach (Type generic in new[] { typeof(Outer<>), typeof(Nullable<>), typeof(int) })
            {
                try { generic.MakeGenericType(typeof(string)); }
                catch (Exception e) { Console.WriteLine(e.GetType().Name); }
            }

            MethodInfo method = new Parser(Parse).Method;
            Console.WriteLine(method + " | " + method.DeclaringType + " " + method.IsStatic + " " + method.GetParameters()[1]);
            Console.WriteLine(new Func<string>(1.5.ToString).Method.DeclaringType);
            Console.WriteLine(Assembly.GetExecutingAssembly() == typeof(Program).Assembly);
            Console.WriteLine(new AssemblyName("Lib, version=1.2, PublicKeyToken=0123456789ABCDEF, Culture=neutral"));
        }

        static string Kinds(Type type) =>
            (type.IsClass ? " class" : "") + (type.IsValueType ? " value" : "") + (type.IsInterface ? " interface" : "")
            + (type.IsEnum ? " enum" : "") + (type.IsPrimitive ? " primitive" : "") + (type.IsSealed ? " sealed" : "")
            + (type.IsAbstract ? " abstract" : "") + (type.IsSZArray ? " vector" : "") + (type.IsByRefLike ? " ref" : "")
            + (type.IsGenericType ? " generic" : "") + (type.IsGenericTypeDefinition ? " definition" : "")
            + (type.ContainsGenericParameters ? " open" : "") + (type.IsVisible ? " visible" : "") + (type.IsPublic ? " public" : "");
    }
}
