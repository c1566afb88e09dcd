#include "harness/emit/emitter.h"

#include <assert.h>

static const emitter *const emitters[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = &c_emitter,
    [LANGUAGE_RUST] = &rust_emitter,
    [LANGUAGE_BARE_RUST] = &bare_rust_emitter,
    [LANGUAGE_ZIG] = &zig_emitter,
    [LANGUAGE_LIBFFI] = &libffi_emitter,
    [LANGUAGE_LLVM] = &llvm_emitter,
};

const emitter *emitter_of(const toolchain *toolchain) {
    assert(emitters[toolchain->language]);
    return toolchain->is_cxx ? &c_as_cxx_emitter : emitters[toolchain->language];
}

const emitter *emitter_for(const toolchain *toolchain, const abi_signature *signature) {
    if (toolchain->is_cxx && abi_signature_features(signature) & FEATURES_CXX)
        return &cxx_emitter;
    return is_ir(signature) ? emitters[LANGUAGE_LLVM] : emitter_of(toolchain);
}

const char *name_once(writer *w, const abi_type *type,
                      char *(*define)(writer *, const abi_type *)) {
    for (size_t i = w->defined.count; i-- > 0;)
        if (w->defined.items[i] == type)
            return w->names.words[i];
    char *name = define(w, type);
    PUSH(w->defined, type);
    command_add(&w->names, name);
    free(name);
    return w->names.words[w->names.count - 1];
}

void write_call_statement(writer *w, const char *callee,
                          void (*write_load)(writer *, uint32_t value)) {
    fprintf(w->out, "%s(", callee);
    for (uint32_t value = 1; value < w->count; value++) {
        fputs(value > 1 ? ", " : "", w->out);
        write_load(w, value);
    }
    fputs(");\n", w->out);
}
