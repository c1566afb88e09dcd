// Has a toolchain preprocess a header, with its own flags.
#pragma once

#include "cli/header/reading.h"

typedef struct {
    const toolchain *toolchain;
    const platform *platform;
    const header_request *request;
    const char *name; // that the header is to have in line markers
    const char *scratch;
    bool keeps_comments;
    bool is_cxx; // the header
} preprocessing;

// The view is left without text if the toolchain cannot do that for any file.
bool preprocess(const preprocessing *job, cdecl_view *view, problem *problem);
// Adds those of the user's flags that still matter once a header is preprocessed.
void add_reader_flags(command *flags, const command *given);
// Adds those with which the toolchain is to read a header of C++, unlike a test.
void add_cxx_flags(command *flags, const toolchain *toolchain, const command *given);
// Which another process would find under the same name.
bool is_regular_file(const char *path);
bool has_preprocessor_flags(const toolchain *toolchain); // such as -D, among the user's
