#include "cli/json.h"

#include <stdlib.h>

json_t *json_text(const char *text) {
    json_t *value = text ? json_string(text) : json_null();
    if (value)
        return value;
    char *plain = copy_text(text);
    for (char *at = plain; *at; at++)
        if ((unsigned char)*at > 0x7f)
            *at = '?';
    value = json_string(plain);
    free(plain);
    return value;
}

json_t *json_taking(char *text) {
    json_t *value = json_text(text);
    free(text);
    return value;
}

const char *text_in(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

size_t number_in(const json_t *object, const char *name) {
    return (size_t)json_integer_value(json_object_get(object, name));
}

char *json_as_text(const json_t *value) {
    text_buffer text;
    FILE *out = text_open(&text);
    json_dumpf(value, out, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    fputc('\n', out);
    return text_close(&text);
}

void print_json(json_t *value) {
    char *text = json_as_text(value);
    fputs(text, stdout);
    free(text);
    json_decref(value);
}
