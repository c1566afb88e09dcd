# The programs that ci/bench runs.
foreach(name baseline bury generated_calls lowering_speed mutants profile)
  add_executable(measure_${name} ${name}.c)
  target_link_libraries(measure_${name} PRIVATE fuzz)
  target_compile_options(measure_${name} PRIVATE ${ABIFUZZ_WARNINGS})
endforeach()
target_link_options(measure_mutants PRIVATE -Wl,--wrap=abi_lower)

set(stages harness_check add_known_findings reduce_specimens make_exhibits write_upstream_report)
list(TRANSFORM stages PREPEND -Wl,--wrap=)
target_link_options(measure_profile PRIVATE ${stages})
target_link_libraries(measure_profile PRIVATE $<TARGET_OBJECTS:abifuzz> cli)
add_dependencies(measure_profile abifuzz)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${CMAKE_CURRENT_BINARY_DIR}/corpus SYMBOLIC)
