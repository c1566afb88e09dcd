# A project of its own, which uses the installed library.
cmake_minimum_required(VERSION 3.22)
project(where LANGUAGES C)
find_package(abifuzz REQUIRED)
add_executable(where where.c)
target_link_libraries(where PRIVATE abifuzz::lowering)
