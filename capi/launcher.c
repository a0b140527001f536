/* A command of the release archive whose code is in libclr.so. COMMAND is defined as a function of src/commands.rs. */

#include <signal.h>

int COMMAND(void);

int main(void) {
    /* Rust's own start-up does the same, so that a closed pipe is an error to handle. */
    signal(SIGPIPE, SIG_IGN);
    return COMMAND();
}
