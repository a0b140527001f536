/* The registers are full, so `odd` takes the first word of the stack, and `wide` must skip the second. */
__int128 add(long a, long b, long c, long d, long e, long f, long odd, __int128 wide, long last) {
    return wide + a + b + c + d + e + f + odd + last;
}

__int128 back(__int128 (*callback)(long, long, long, long, long, long, long, __int128, long)) {
    return callback(1, 2, 3, 4, 5, 6, 70, (__int128)1 << 64, 800);
}
