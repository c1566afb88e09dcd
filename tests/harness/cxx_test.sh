#!/usr/bin/env bash
# C++: classes, the checks of their objects, and C against C++.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/../cli/lib.sh"

# catches_in_cxx SOURCE_EDIT FINGERPRINT DECLARATIONS: g++ passes, but not when its source is edited.
catches_in_cxx() {
    printf '%s\n' "$3" >case.hpp
    bend straight++ g++ '' ''
    bend bent++ g++ "$1" ''
    run 1 check --json --no-known --opt 2 --target x86_64 --cc ./straight++ --cc ./bent++ case.hpp
    holds '.skipped == 0 and all(.findings[]; .departs == ["./bent++"])'
    grep --quiet --recursive --include=case.h "fingerprint $2" abifuzz-out || die "no fingerprint: $2"
}

OWNER='struct S { long x; ~S(); };'

test_a_callee_that_works_on_a_copy_is_caught() {
    catches_in_cxx 's/store\((&IO\(char, [0-9]+\)), a0\)/store(\1, *(struct S0 *)__builtin_memcpy(__builtin_alloca(8), \&a0, 8))/' \
        'object-moved.*callee' "$OWNER void f(S s);"
}

test_a_callee_that_destroys_its_argument_is_caught() {
    catches_in_cxx 's/^.* = store\(.*, a0\);$/& a0.~S0();/' 'destruction.*callee' "$OWNER void f(S s);"
}

# In place on x86, where a copy would have the right bytes; and with each side's own destructors.
test_the_objects_of_microsofts_abi_are_checked() {
    echo "$OWNER struct K { int k; S m(S s, int n); };" >case.hpp
    local edit
    for edit in 'object-moved s/store\((&IO\(char, [0-9]+\)), a1\)/store(\1, *(struct S0 *)__builtin_memcpy(__builtin_alloca(4), \&a1, 4))/' \
        'destruction s/^.* = store\(.*, a1\);$/& a1.~S0();/'; do
        printf '%s\n' '#!/bin/sh' "for word; do case \$word in *.cpp) sed -Ei '${edit#* }' \"\$word\" ;; esac; done" \
            'exec clang++-22 "$@"' >bent++
        chmod +x bent++
        run 1 check --json --no-known --opt 0 --target i386-windows --cc clang++-22 --cc ./bent++ --function K::m case.hpp
        holds '.skipped == 0 and all(.findings[]; .departs == ["./bent++"])'
        grep --quiet --recursive --include=case.h "fingerprint ${edit%% *}.*callee" abifuzz-out || die "no ${edit%% *}"
    done
}

test_a_misplaced_base_is_caught() {
    catches_in_cxx 's/ : S0, S1 / : S1, S0 /' 'layout, offset' \
        'struct A { int a; }; struct B { float b; }; struct S : A, B {}; void f(S s);'
}

test_a_header_with_the_standard_library_passes() {
    cat >library.hpp <<'EOF'
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
namespace library {
struct Shape { virtual ~Shape(); int sides; };
struct Named : virtual Shape { std::string_view name; };
class Store {
    int count;
public:
    std::optional<double> find(std::string_view key, const Named &hint) const;
    std::unique_ptr<Shape> take(std::pair<int, float> at, std::unique_ptr<int> token);
};
Named rename(Named named, int Shape::*field, void (Store::*method)());
}
EOF
    run 0 check --json --no-known --opt 2 --target riscv64 --cc g++ --cc clang++-22 library.hpp
    holds '.signatures == 4 and .skipped == 0 and .findings == []'
    run 0 explain --target riscv64 --function '*take' library.hpp
    says stdout 'at\.second +fa0'
    says stdout 'token\..*\[a3\+0\] +by reference +cxx\.non-trivial'
}

# Each declaration differs by NEW in a way of its own, and `same` does not.
test_each_toolchain_has_its_own_view_of_a_header() {
    cat >views.hpp <<'EOF'
#include <initializer_list>
#ifdef NEW
#define IF_NEW(...) __VA_ARGS__
#define NUMBER double
#else
#define IF_NEW(...)
#define NUMBER int
#endif
namespace library {
constexpr int room() { return sizeof R"(
#"})" + IF_NEW(8 +) 0; }
inline int fail() { throw 1; }
template <class T> struct Box { T &held; char bytes[room()]; };
struct Owner { int *p; IF_NEW(~Owner();) };
struct Target { IF_NEW(int flags;) int x; };
struct Base { Target *next; };
struct Derived : private Base { int bits : 3; };
struct Item { char c; IF_NEW(char d;) };
struct Interface { IF_NEW(virtual void first();) virtual void second(); };
class Store { IF_NEW(long cache;) int count; public: int size() const; };
void own(Owner), walk(Derived *), open(const Box<int> &), list(std::initializer_list<Item>);
IF_NEW(void set(char);)
void set(NUMBER);
void set(void *), same(long);
}
EOF
    run 1 check --json --no-known --opt 0 --target x86_64 --cc g++ --cc 'clang++-22 -DNEW' views.hpp
    holds '.skipped == 0 and all(.findings[]; .verdict == "different-types")'
    holds '[.findings[].cause | capture("see library::(?<name>[A-Za-z]+)").name] | sort ==
        ["Box", "Interface", "Item", "Owner", "Store", "Target", "set"]'
    local folder
    folder=$(jq --raw-output '.findings[] | select(.cause | test("::set")).path' stdout)
    ! sh "$folder/run.sh" >stdout 2>stderr || die "the reproducer passes"
    says stdout 'failed: arg0'
}

test_generated_classes_are_all_checked() {
    run 0 --json --no-known --opt 0 --target x86_64 --cc g++ --seed 1 --count 40 --features base,virtual,method,cxx-scalar
    holds '.signatures == 40 and .skipped == 0'
    run 0 generate --target x86_64 --cc g++ --seed 1 --count 40
    says stdout 'struct S[0-9]+ : (virtual )?S[0-9]+'
    run 2 --target x86_64 --cc gcc --cc g++ --features base
    says stderr 'needs every toolchain to be C\+\+'
}

test_an_empty_struct_is_blamed_on_neither_language() {
    printf '%s\n' 'struct E {}; void f(struct E e, long n);' 'struct P { _Bool b:1; float x; }; void g(struct P p);' >empty.h
    run 1 check --json --no-known --opt 2 --target x86_64 --cc gcc --cc g++ empty.h
    holds '.skipped == 0 and [.findings[] | .verdict, .departs] == ["different-types", []]'
    holds '.findings[0].cause | test("C and C\\+\\+")'
}

test_fuzzing_both_languages_finds_the_empty_struct() {
    local fuzz=(--json --opt 0 --target x86_64 --cc gcc --cc g++ --seed 1 --count 2)
    run 1 "${fuzz[@]}" --features empty
    holds '[.findings[] | .verdict, .departs, (.cause | test("C and C\\+\\+"))] == ["different-types", [], true]'
    run 0 "${fuzz[@]}" --features empty --known abifuzz-out/findings --out again
    run 0 "${fuzz[@]}" --features plain --out plain
}

# On Windows, C has a rule of its own for what has no data.
test_each_rule_by_which_the_languages_differ_is_one_finding() {
    local fuzz=(--json --opt 0 --target x86_64-windows --cc clang++-22 --seed 1 --count 2 --features 'empty,zero-width,zero-length')
    run 1 "${fuzz[@]}" --cc clang-22
    holds '[.findings[] | select(.cause | test("C and C\\+\\+")) | .seen[0].text] ==
        ["struct S0 {};", "struct S3 { char m0[0]; };"]'
}

test_the_packages_of_cxx_are_named_on_a_machine_without_them() {
    PATH=/nonexistent "$ABIFUZZ" doctor --packages --target riscv64 --target i386-mingw --cc g++ --cc clang++ >stdout
    says stdout '^g\+\+-riscv64-linux-gnu$'
    says stdout '^g\+\+-mingw-w64-i686-win32$'
    says stdout '^clang$'
}

test_a_reproducer_in_cxx_fails_by_itself() {
    echo 'struct B { short x; }; struct S : B { double y; }; void f(S s);' >base.hpp
    run 1 check --no-known --opt 2 --target riscv64 --cc clang++-14 base.hpp
    says abifuzz-out/findings/*/report.md 'should exit with 0, as it does with the call taken out'
    ! sh abifuzz-out/findings/*/run.sh >stdout 2>stderr || die "the reproducer passes"
    says stdout 'failed: arg0'
}

run_tests
