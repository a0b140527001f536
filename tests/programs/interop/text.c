#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

int bytes(const char *text) { return text ? (int)strlen(text) : -1; }
int units(const char16_t *text) { int n = 0; while (text[n]) n++; return n; }
int prefix(const char16_t *text) { return ((const int *)text)[-1]; }
char *twice(const char *text) {
    if (!text) return NULL;
    char *both = malloc(2 * strlen(text) + 1);
    return strcat(strcpy(both, text), text);
}
char16_t *wide(void) { return memcpy(malloc(sizeof u"wïde"), u"wïde", sizeof u"wïde"); }
void replace(char **text) { char *old = *text; *text = twice(old ? old : "none"); free(old); }
void append(char *buffer, int size) { snprintf(buffer + strlen(buffer), size - strlen(buffer), "+世界"); }
void appendWide(char16_t *buffer) { memcpy(buffer + units(buffer), u"+界", sizeof u"+界"); }
int total(const char **texts, int count) { int n = 0; while (count--) n += bytes(texts[count]); return n; }
void fill(char **texts, int count) { while (count--) texts[count] = twice(count ? "b" : "a"); }
void list(char ***texts, int *count) { *texts = calloc(*count = 3, sizeof(char *)); fill(*texts, 2); }
char next(char c) { return c + 1; }
char16_t nextWide(char16_t c) { return c + 1; }
void shout(char *letters, int count) { while (count--) letters[count] -= 32; }
int ask(char *(*answer)(const char *, char *, char **), const char *question) {
    char buffer[32] = "in", *extra = NULL, *reply = answer(question, buffer, &extra);
    int n = 10000 * bytes(reply) + 100 * bytes(buffer) + bytes(extra);
    free(reply), free(extra);
    return n;
}
