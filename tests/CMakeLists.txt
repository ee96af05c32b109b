pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_compile_definitions(support PUBLIC FEINT_FUZZ_CASES="${CMAKE_CURRENT_SOURCE_DIR}/fuzz/cases")
target_include_directories(support PUBLIC . ../bench)
target_link_libraries(support PUBLIC front PkgConfig::CMOCKA)

# Any compiler checks it, but only Clang has the libFuzzer to link it with.
add_library(fuzzer OBJECT fuzz/fuzzer.c)
target_link_libraries(fuzzer support)
if(FEINT_FUZZ)
  add_executable(feint-fuzz fuzz/targets.c)
  target_link_libraries(feint-fuzz fuzzer support -fsanitize=fuzzer)
endif()

file(GLOB c_tests CONFIGURE_DEPENDS *_test.c)
foreach(file IN LISTS c_tests)
  get_filename_component(name ${file} NAME_WE)
  add_executable(${name} ${file})
  target_link_libraries(${name} support peer)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "CMOCKA_MESSAGE_OUTPUT=TAP;G_SLICE=always-malloc")
endforeach()

target_sources(fuzz_test PRIVATE fuzz/targets.c)

# These drive the real program, as a player or a script would.
file(GLOB program_tests CONFIGURE_DEPENDS *.test.js)
foreach(file IN LISTS program_tests)
  get_filename_component(name ${file} NAME_WLE)
  add_test(NAME ${name} COMMAND node --test-reporter=tap ${file})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "FEINT=$<TARGET_FILE:feint>;G_SLICE=always-malloc" TIMEOUT 400)
endforeach()
