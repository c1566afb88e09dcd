// A prototype that names an instance of a template does not instantiate it, and libclang cannot be
// asked to. So the file is parsed again, with lines that need the size of each.
#include "cdecl/clang/parse.h"
#include "cdecl/memory.h"

#include <stdlib.h>
#include <string.h>

// The second function is for a template that is only declared.
static const char helpers[] = "\n\ntemplate <class T, int = sizeof(T)> char __abifuzz_size(int);\n"
                              "template <class T> char __abifuzz_size(...);\n";

typedef struct {
    FILE *out;
    bool behind_pointers;
} request;

static void ask_for(const request *asked, CXType type) {
    type = clang_getCanonicalType(type);
    while (asked->behind_pointers && is_pointer_type(type))
        type = clang_getPointeeType(type);
    if (type.kind != CXType_Record || clang_Type_getSizeOf(type) != CXTypeLayoutError_Incomplete ||
        clang_Cursor_isNull(clang_getSpecializedCursorTemplate(clang_getTypeDeclaration(type))))
        return;
    char *name = cdecl_take_string(clang_getTypeSpelling(type));
    if (!strstr(name, "(anonymous") && !strstr(name, "(unnamed") && !strstr(name, "(lambda"))
        fprintf(asked->out, "static_assert(sizeof(__abifuzz_size<%s>(0)), \"\");\n", name);
    free(name);
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData asked) {
    (void)parent;
    if (!clang_isDeclaration(cursor.kind) ||
        clang_Location_isInSystemHeader(clang_getCursorLocation(cursor)))
        return CXChildVisit_Continue;
    if (is_function_cursor(cursor)) {
        CXType type = clang_getCursorType(cursor);
        ask_for(asked, clang_getResultType(type));
        for (int i = 0; i < clang_getNumArgTypes(type); i++)
            ask_for(asked, clang_getArgType(type, (unsigned)i));
    }
    return is_scope(cursor) ? CXChildVisit_Recurse : CXChildVisit_Continue;
}

char *cdecl_with_instances(CXTranslationUnit parsed, const char *text, bool behind_pointers) {
    cdecl_text lines;
    clang_visitChildren(clang_getTranslationUnitCursor(parsed), visit,
                        &(request){cdecl_text_open(&lines), behind_pointers});
    char *asked = cdecl_text_close(&lines);
    char *whole =
        *asked ? cdecl_format("%s%s%s", text, strstr(text, helpers) ? "" : helpers, asked) : NULL;
    free(asked);
    return whole;
}
