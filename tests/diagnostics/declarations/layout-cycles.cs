struct Holder<T> { T value; }
struct Marker<T> { T[] values; }
struct Nested<T> { Holder<Holder<T>> inner; }

struct Direct { Holder<Direct> self; } // error CS0523
struct Indirect { Nested<Indirect?> self; } // error CS0523
struct Expanding<T> { Expanding<Expanding<T>> next; } // error CS0523
struct Harmless { Marker<Harmless> self; Holder<Marker<Harmless>> again; Direct other; }
