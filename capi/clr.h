/* clr-lite's embedding API. Link with -lclr.
 *
 * Text is UTF-8. Every function may be called from any thread. A pointer must be valid for what its type says, or be
 * null where that is allowed; any other null gives CLR_INVALID_ARGUMENT.
 *
 * cbindgen generates this file from capi/src. */

#ifndef CLR_LITE_H
#define CLR_LITE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The outcome of a call. From CLR_STACK_OVERFLOW on, the runtime has ended and can only be destroyed.
typedef enum clr_status {
    CLR_OK,
    // A pointer is null, or text is not UTF-8.
    CLR_INVALID_ARGUMENT,
    CLR_COMPILE_ERROR,
    // A file is missing, or is not an assembly that can be loaded.
    CLR_LOAD_ERROR,
    // There is no such type or member, or the arguments do not suit it.
    CLR_MISMATCH,
    // The code that was called threw an exception.
    CLR_EXCEPTION,
    // An OutOfMemoryException was not caught.
    CLR_OUT_OF_MEMORY,
    // The system refused memory or a thread.
    CLR_SYSTEM_ERROR,
    CLR_STACK_OVERFLOW,
    // An exception left one of the runtime's own threads or a callback, or the runtime could not go on.
    CLR_CRASH,
    CLR_TIME_LIMIT,
    // Environment.Exit was called: see clr_exit_code.
    CLR_EXIT,
    CLR_STOPPED,
} clr_status;

typedef enum clr_kind {
    // null, or the result of a void method.
    CLR_NULL,
    CLR_BOOL,
    // int, a smaller integer, or an enum of one.
    CLR_INT,
    // long, uint, or a ulong that fits.
    CLR_LONG,
    // double or float.
    CLR_DOUBLE,
    // string or char.
    CLR_STRING,
    // byte[].
    CLR_BYTES,
    // Any other array of one dimension.
    CLR_ARRAY,
    CLR_OBJECT,
} clr_kind;

// A managed object, which stays alive until the value that holds it is freed.
typedef struct clr_object clr_object;

// Where a host function leaves its result, which is null until it calls clr_return or clr_throw.
typedef struct clr_reply clr_reply;

// A C# runtime with its own heap, code, statics and threads. Any number can exist at once.
typedef struct clr_runtime clr_runtime;

// The number of an assembly in its runtime.
typedef uint32_t clr_assembly;

// The member to use is the one for the value's kind.
typedef union clr_contents {
    bool boolean;
    int32_t int32;
    int64_t int64;
    double float64;
    // One from the library also has a NUL after its last byte.
    const char *string;
    const uint8_t *bytes;
    const struct clr_value *elements;
    const struct clr_object *object;
} clr_contents;

// An argument or a result. An argument is converted to its parameter's type if that has room for it.
typedef struct clr_value {
    enum clr_kind kind;
    // The number of bytes or elements, for CLR_STRING, CLR_BYTES and CLR_ARRAY.
    size_t length;
    union clr_contents to;
} clr_value;

// A function that C# can call, on any of its threads. It may call the runtime. All that it is given lasts only until
// it returns, which it must do: it cannot leave by longjmp or by a C++ exception.
typedef void (*clr_function)(void *user_data,
                             const struct clr_runtime *runtime,
                             const struct clr_value *arguments,
                             size_t count,
                             struct clr_reply *reply);

// Receives output, which has no NUL after it. It is called by one thread at a time, and must not call the runtime.
typedef void (*clr_writer)(void *user_data, const char *text, size_t length);

// Zero or null in any member stands for its default.
typedef struct clr_options {
    // Runs only verified code, and denies it native code, files, processes and the environment, as clr --safe does.
    bool safe;
    // The most bytes that objects may take. By default there is no limit.
    size_t max_heap;
    // The size of the stack that each calling thread gets, whatever its own is. The default is 16 MB.
    size_t stack_size;
    // How long each call may take. One that takes longer ends the runtime. By default there is no limit.
    uint64_t time_limit_ms;
    // What Console.In reads, which is copied. By default there is nothing.
    const char *input;
    size_t input_length;
    // Where Console.Out goes. The default is the process's standard output.
    clr_writer output;
    // Where Console.Error goes. The default is the process's standard error.
    clr_writer error_output;
    // Passed to the two writers.
    void *user_data;
} clr_options;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Compiles C# source, and loads the result. The common namespaces are imported already.
//
// # Safety
// `assembly` may be null, here and in the other functions that load.
enum clr_status clr_compile(const struct clr_runtime *runtime, const char *source, clr_assembly *assembly);

// Loads an assembly from a file. The assemblies and native libraries that it needs are looked for beside it.
//
// # Safety
// The file is not changed in place while the runtime lives.
enum clr_status clr_load_file(const struct clr_runtime *runtime, const char *path, clr_assembly *assembly);

// Loads an assembly from memory, which is copied.
//
// # Safety
// The image has `length` bytes.
enum clr_status clr_load_bytes(const struct clr_runtime *runtime,
                               const uint8_t *image,
                               size_t length,
                               clr_assembly *assembly);

// Runs an assembly's entry point, and waits for the foreground threads. `exit_code` may be null.
//
// # Safety
// There are `count` arguments.
enum clr_status clr_run(const struct clr_runtime *runtime,
                        clr_assembly assembly,
                        const char *const *arguments,
                        size_t count,
                        int32_t *exit_code);

// Makes an instance of the type with this full name, which is looked for in the newest assembly first.
//
// # Safety
// There are `count` arguments. The result is to be given to clr_value_free; its place may be null.
enum clr_status clr_construct(const struct clr_runtime *runtime,
                              const char *type_name,
                              const struct clr_value *arguments,
                              size_t count,
                              struct clr_value *result);

// Calls a public static method: the overload that the arguments suit best. If it returns a task, this waits for the
// task's result. A property or field is read by a call with no argument, and written by a call with one.
//
// # Safety
// As for clr_construct.
enum clr_status clr_call_static(const struct clr_runtime *runtime,
                                const char *type_name,
                                const char *member,
                                const struct clr_value *arguments,
                                size_t count,
                                struct clr_value *result);

// Like clr_call_static, for a member of an object. A delegate's is Invoke.
//
// # Safety
// As for clr_construct.
enum clr_status clr_call(const struct clr_runtime *runtime,
                         struct clr_value object,
                         const char *member,
                         const struct clr_value *arguments,
                         size_t count,
                         struct clr_value *result);

// Provides the function that C# declares as [DllImport("__Host")] static extern with this name.
//
// # Safety
// The function and its data last until the runtime is destroyed.
enum clr_status clr_register(const struct clr_runtime *runtime,
                             const char *name,
                             clr_function function,
                             void *user_data);

// Sets the result of a host function to a copy of the value.
//
// # Safety
// The reply is the one that the running function was given.
void clr_return(struct clr_reply *reply, struct clr_value value);

// Has a host function throw an ExternalException once it returns.
//
// # Safety
// As for clr_return.
void clr_throw(struct clr_reply *reply, const char *message);

// Makes a runtime. The options may be null. On failure, the runtime is null.
//
// # Safety
// The writers and their data last until the runtime is destroyed.
enum clr_status clr_create(const struct clr_options *options, struct clr_runtime **runtime);

// Ends a runtime. Calls in progress on other threads, and all later ones, give CLR_STOPPED.
//
// # Safety
// The runtime has not been destroyed.
enum clr_status clr_stop(const struct clr_runtime *runtime);

// Stops a runtime's threads, and frees all that it has. The pointer may be null.
//
// # Safety
// The runtime came from clr_create, and no call on it is in progress.
void clr_destroy(struct clr_runtime *runtime);

// Says why this thread's latest failed call failed. The text lasts until its next failure.
const char *clr_error_message(void);

// Like clr_error_message, but for CLR_EXCEPTION it has the stack trace and any inner exceptions too.
const char *clr_error_details(void);

// The argument of Environment.Exit, if this thread's latest failure was CLR_EXIT.
int32_t clr_exit_code(void);

struct clr_value clr_bool(bool boolean);

struct clr_value clr_int(int32_t int32);

struct clr_value clr_long(int64_t int64);

struct clr_value clr_double(double float64);

// A string, or CLR_NULL for a null pointer.
//
// # Safety
// The value borrows the text, and must not be freed.
struct clr_value clr_string(const char *string);

// Makes a copy that owns its contents, which is how a host function keeps an argument.
//
// # Safety
// The copy is to be given to clr_value_free.
struct clr_value clr_value_copy(struct clr_value value);

// Frees what a result holds, and leaves it CLR_NULL. The pointer may be null, and the runtime may be gone.
//
// # Safety
// The value came from this library as a result or a copy.
void clr_value_free(struct clr_value *value);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CLR_LITE_H */
