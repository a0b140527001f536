#include <pthread.h>

typedef int Step(int);
static void *work(void *step) {
    long total = 0;
    for (int i = 0; i < 200; i++) total += ((Step *)step)(i);
    return (void *)total;
}
long onThreads(Step *step) {
    pthread_t threads[4];
    long total = 0;
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], 0, work, step);
    for (int i = 0; i < 4; i++) { void *part; pthread_join(threads[i], &part); total += (long)part; }
    return total;
}
int apply(Step *step, int value) { return step ? step(value) : -1; }
static int triple(int value) { return 3 * value; }
Step *tripler(void) { return triple; }
