file(GLOB sources CONFIGURE_DEPENDS *.c conventions/*.c)
abifuzz_folder(lowering ${sources})
abifuzz_gather(lowering abi)
target_include_directories(lowering PUBLIC include)
