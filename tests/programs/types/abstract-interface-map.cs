using System;

foreach (Type type in new[] { typeof(Shape), typeof(Square) })
    Console.WriteLine(type.GetInterfaceMap(typeof(IShape)).TargetMethods[0].DeclaringType);

interface IShape { int Sides(); }
abstract class Shape : IShape { public abstract int Sides(); }
class Square : Shape { public override int Sides() => 4; }
