/* `clr` as the release archive has it: the runtime and the class library's code are in libclr.so, and are large. */

#include <signal.h>

int clr_lite_command(void);

int main(void) {
    /* Rust's own start-up does the same, so that a closed pipe is an error to handle. */
    signal(SIGPIPE, SIG_IGN);
    return clr_lite_command();
}
