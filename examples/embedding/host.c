/* A C program that runs a C# plug-in, whose source file is its argument. docs/embedding.md says how to build it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clr.h"

static char printed[256], source[1 << 16];

static void keep(void *buffer, const char *text, size_t length) {
    if (strlen(buffer) + length < sizeof printed) strncat(buffer, text, length);
}

static void price_of(void *data, const clr_runtime *runtime, const clr_value *arguments, size_t count, clr_reply *reply) {
    const char *item = count == 1 && arguments[0].kind == CLR_STRING ? arguments[0].to.string : "such thing";
    char complaint[64];
    (void)data, (void)runtime;
    if (strcmp(item, "tea") == 0) {
        clr_return(reply, clr_int(2));
    } else if (strcmp(item, "cake") == 0) {
        clr_return(reply, clr_double(3.5));
    } else {
        snprintf(complaint, sizeof complaint, "there is no %s", item);
        clr_throw(reply, complaint);
    }
}

static void check(clr_status status) {
    if (status != CLR_OK) {
        fprintf(stderr, "%s\n", clr_error_details());
        exit(1);
    }
}

static void add(const clr_runtime *runtime, clr_value basket, const char *item) {
    clr_value argument = clr_string(item);
    check(clr_call(runtime, basket, "Add", &argument, 1, NULL));
}

int main(int count, char **words) {
    FILE *file = count == 2 ? fopen(words[1], "r") : NULL;
    if (!file || fread(source, 1, sizeof source - 1, file) == 0) {
        fputs("usage: host plugin.cs\n", stderr);
        return 1;
    }
    fclose(file);

    clr_options options = {.safe = true, .max_heap = 64 << 20, .time_limit_ms = 3000, .output = keep, .user_data = printed};
    clr_runtime *runtime;
    check(clr_create(&options, &runtime));
    check(clr_register(runtime, "PriceOf", price_of, NULL));
    check(clr_compile(runtime, source, NULL));

    clr_value owner = clr_string("Ada"), basket, total;
    check(clr_construct(runtime, "Basket", &owner, 1, &basket));
    add(runtime, basket, "tea");
    add(runtime, basket, "cake");
    check(clr_call(runtime, basket, "Total", NULL, 0, &total));
    printf("plugin: %stotal: %.2f\n", printed, total.to.float64);

    /* Neither an exception nor an endless loop harms the host. */
    add(runtime, basket, "caviar");
    if (clr_call(runtime, basket, "Total", NULL, 0, NULL) != CLR_OK) printf("error: %s\n", clr_error_message());
    if (clr_call(runtime, basket, "Haggle", NULL, 0, NULL) != CLR_OK) printf("error: %s\n", clr_error_message());

    clr_value_free(&basket);
    clr_destroy(runtime);
}
