using System;
using System.Collections.Generic;

sealed class Final { }
static class Tools { }
interface IShape { }
class Plain { }
class Other { }
struct Point { }
enum Colour { Red }

class FromSealed : Final { } // error CS0509
class FromStatic : Tools { } // error CS0709
class FromStruct : Point { } // error CS0509
class FromEnum : Colour { } // error CS0509
class FromString : string { } // error CS0509
class FromValueType : ValueType { } // error CS0644
class FromDelegate : Action { } // error CS0509
class FromArray : int[] { } // error CS0527, error CS1521
class FromParameter<T> : T { } // error CS0689
class TwoBases : Plain, Other { } // error CS1721
class BaseLast : IShape, Plain { } // error CS1722
class Twice : IShape, IShape { } // error CS0528
struct StructWithBase : Plain { } // error CS0527
interface IWithClass : Plain { } // error CS0527
static class StaticWithBase : Plain { } // error CS0713
static class StaticWithInterface : IShape { } // error CS0714
enum Wide : string { A } // error CS1008
enum Letters : char { A } // error CS1008

class Chicken : Egg { } // error CS0146
class Egg : Chicken { } // error CS0146
class Itself : Itself { } // error CS0146
class Outer : Outer.Inner { public class Inner { } } // error CS0146
interface ILeft : IRight { } // error CS0529
interface IRight : ILeft { } // error CS0529

public class Exposed : Plain { } // error CS0060
public interface IExposed : IShape { } // error CS0061
public class ExposedArgument : List<Plain> { } // error CS9338
public class HiddenInterfaceIsFine : IShape { }

interface ITagged<T> { }
class MayUnify<T, U> : ITagged<T>, ITagged<U> { } // error CS0695
class CannotUnify<T> : ITagged<T>, ITagged<List<T>> { }

class Node : List<Node.Child> { public class Child : Node { } }
class Holder { public class Nested { } }
class Heir : Holder { }
class ThroughHeir : Heir.Nested { }
