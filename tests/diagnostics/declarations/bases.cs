using System;
using System.Collections.Generic;

sealed class Final { }
static class Tools { }
interface IShape { }
class Plain { }
class Other { }
struct Point { }
enum Colour { Red }

class FromSealed : Final { }
class FromStatic : Tools { }
class FromStruct : Point { }
class FromEnum : Colour { }
class FromString : string { }
class FromValueType : ValueType { }
class FromDelegate : Action { }
class FromArray : int[] { }
class FromParameter<T> : T { }
class TwoBases : Plain, Other { }
class BaseLast : IShape, Plain { }
class Twice : IShape, IShape { }
struct StructWithBase : Plain { }
interface IWithClass : Plain { }
static class StaticWithBase : Plain { }
static class StaticWithInterface : IShape { }
enum Wide : string { A }
enum Letters : char { A }

class Chicken : Egg { }
class Egg : Chicken { }
class Itself : Itself { }
class Outer : Outer.Inner { public class Inner { } }
interface ILeft : IRight { }
interface IRight : ILeft { }

public class Exposed : Plain { }
public interface IExposed : IShape { }
public class ExposedArgument : List<Plain> { }
public class HiddenInterfaceIsFine : IShape { }

interface ITagged<T> { }
class MayUnify<T, U> : ITagged<T>, ITagged<U> { }
class CannotUnify<T> : ITagged<T>, ITagged<List<T>> { }

class Node : List<Node.Child> { public class Child : Node { } }
class Holder { public class Nested { } }
class Heir : Holder { }
class ThroughHeir : Heir.Nested { }
