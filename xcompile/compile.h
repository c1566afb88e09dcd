// Has a toolchain compile one file, and tells a crash from an error.
#pragma once

#include "xcompile/toolchain.h"

const char *source_suffix(language language); // ".c"

// Adds what asks for `level` ('0' to '3', or 's'), and for assembly or else the usual output.
void add_compile_flags(command *command, const toolchain *toolchain, char level, bool assembly);

// For a toolchain that writes assembly: the commands that edit that in place, and assemble it.
command toolchain_rewrite_command(const toolchain *toolchain, const char *assembly);
command toolchain_assemble_command(const toolchain *toolchain, const char *assembly,
                                   const char *object);

typedef enum {
    COMPILE_DONE,
    COMPILE_REJECTED, // it gave an ordinary error
    COMPILE_CRASHED,  // a signal, an internal error, a hang, a flood of output, or no object
    COMPILE_ABORTED,  // no fault of the source: cancelled, not started, or the disk is full
} compile_status;

enum { HANG_SECONDS = 10 }; // of CPU time, which no compiler needs for one small function

typedef struct {
    char level;
    const char *source, *object;
    unsigned cpu_limit;       // in seconds, after which it counts as hung; or 0
    const char *const *flags; // more of them, or NULL

    char *diagnostics;  // why it is not done, or NULL; the caller frees it
    size_t fallbacks;   // functions that GlobalISel left to SelectionDAG
    double cpu_seconds; // that the compiler itself took
} compile_job;

// Temporary files go beside the object.
compile_status toolchain_compile(const toolchain *toolchain, compile_job *job);

typedef struct {
    const char *text;
    bool is_ir;               // otherwise it is in the toolchain's own language
    const char *const *flags; // more of them, or NULL

    bool is_object;    // what came out looks like an object file
    char *diagnostics; // or NULL; the caller frees them
} tryout;

// Compiles it in a temporary folder.
bool toolchain_try(const toolchain *toolchain, tryout *tryout, problem *problem);
// What `base` prints when it is given these words too, or NULL. The caller frees it.
char *toolchain_ask(const toolchain *toolchain, const char *const *words, problem *problem);
