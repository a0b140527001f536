/* Each kind of value and of failure, as C sees it. */
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "clr.h"

static const char source[] =
    "Console.Write(Console.ReadLine() + args[0]); return 3;"
    "public static class S {"
    "  [System.Runtime.InteropServices.DllImport(\"__Host\")] static extern int Twice(Func<int, int> f, int n);"
    "  public static object Echo(object value) => value;"
    "  public static int Square(int n) => Twice(x => x * x, n);"
    "  public static int Deep(int n) => Deep(n + 1) + 1;"
    "  public static void Quit() => Environment.Exit(7);"
    "}";

static void collect(void *buffer, const char *text, size_t length) { strncat(buffer, text, length); }

static void twice(void *data, const clr_runtime *runtime, const clr_value *arguments, size_t count, clr_reply *reply) {
    clr_value value = arguments[1];
    assert(count == 2 && data == NULL);
    if (value.to.int32 < 0) {
        clr_throw(reply, "negative");
        return;
    }
    for (int i = 0; i < 2; i++) assert(clr_call(runtime, arguments[0], "Invoke", &value, 1, &value) == CLR_OK);
    clr_return(reply, value);
}

static void *overflow(void *runtime) {
    clr_value zero = clr_int(0);
    assert(clr_call_static(runtime, "S", "Deep", &zero, 1, NULL) == CLR_STACK_OVERFLOW);
    return NULL;
}

static void check_values(const clr_runtime *runtime) {
    const uint8_t bytes[] = {1, 0, 2};
    clr_value parts[] = {clr_bool(true), clr_long(1LL << 40), clr_double(0.5), clr_string("é"), clr_string(NULL),
                         {CLR_BYTES, 3, {.bytes = bytes}}};
    clr_value array = {CLR_ARRAY, 6, {.elements = parts}}, result;
    assert(clr_call_static(runtime, "S", "Echo", &array, 1, &result) == CLR_OK);
    const clr_value *back = result.to.elements;
    assert(result.kind == CLR_ARRAY && result.length == 6 && back[0].to.boolean && back[1].to.int64 == 1LL << 40);
    assert(back[2].to.float64 == 0.5 && strcmp(back[3].to.string, "é") == 0 && back[4].kind == CLR_NULL);
    clr_value kept = clr_value_copy(back[5]);
    clr_value_free(&result);
    assert(result.kind == CLR_NULL && kept.length == 3 && memcmp(kept.to.bytes, bytes, 3) == 0);
    clr_value_free(&kept);
}

static void check_failures(const clr_runtime *runtime) {
    clr_value argument = clr_string("\xff"), result;
    assert(clr_call_static(runtime, "S", "Echo", &argument, 1, &result) == CLR_INVALID_ARGUMENT);
    assert(result.kind == CLR_NULL && clr_call_static(NULL, "S", "Echo", NULL, 0, NULL) == CLR_INVALID_ARGUMENT);
    assert(clr_call_static(runtime, "S", "Absent", NULL, 0, NULL) == CLR_MISMATCH);
    assert(clr_call(runtime, clr_int(1), "ToString", NULL, 0, NULL) == CLR_MISMATCH);
    assert(clr_run(runtime, 12345, NULL, 0, NULL) == CLR_MISMATCH);
    assert(clr_compile(runtime, "class {", NULL) == CLR_COMPILE_ERROR && strstr(clr_error_message(), "error CS"));
    assert(clr_load_file(runtime, "absent.dll", NULL) == CLR_LOAD_ERROR && strstr(clr_error_message(), "absent.dll"));
    assert(clr_load_bytes(runtime, (const uint8_t *)"MZ", 2, NULL) == CLR_LOAD_ERROR);
    argument = clr_int(-1);
    assert(clr_call_static(runtime, "S", "Square", &argument, 1, NULL) == CLR_EXCEPTION);
    assert(strstr(clr_error_message(), "negative") && strstr(clr_error_details(), "at S.Square"));
}

int main(void) {
    char printed[32] = "";
    const char *word = "!";
    clr_options options = {.input = "in\n", .input_length = 3, .output = collect, .user_data = printed};
    clr_runtime *first, *second;
    clr_assembly assembly;
    clr_value value = clr_int(3);
    int32_t code;
    assert(clr_create(&options, &first) == CLR_OK && clr_create(NULL, &second) == CLR_OK);
    assert(clr_compile(first, source, &assembly) == CLR_OK && clr_compile(second, source, NULL) == CLR_OK);
    assert(clr_run(first, assembly, &word, 1, &code) == CLR_OK && code == 3 && strcmp(printed, "in!") == 0);
    assert(clr_register(first, "Twice", twice, NULL) == CLR_OK);
    assert(clr_call_static(first, "S", "Square", &value, 1, &value) == CLR_OK && value.to.int32 == 81);
    check_values(first);
    check_failures(first);

    pthread_t thread;
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 64 << 10);
    pthread_create(&thread, &small, overflow, second);
    pthread_join(thread, NULL);
    assert(clr_call_static(first, "S", "Quit", NULL, 0, NULL) == CLR_EXIT && clr_exit_code() == 7);
    clr_destroy(first);
    clr_destroy(second);
    puts("done");
}
