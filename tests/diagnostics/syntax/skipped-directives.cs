// A section that is left out must still have well-formed directives.
#if false
#define // error CS1001
# something else // error CS1024
#if A == // error CS1517
#endif
#error not reported
#endif
#line 100"name" // error CS1578
