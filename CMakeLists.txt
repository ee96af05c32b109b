cmake_minimum_required(VERSION 3.22)
project(feint VERSION 0.2.0 DESCRIPTION "A lane duel with no luck, and an idle adventure" LANGUAGES C)

option(FEINT_SANITIZE "Build with ASan and UBSan, and with warnings as errors" OFF)
option(FEINT_TESTS "Build the tests (needs cmocka and GLPK)" OFF)
option(FEINT_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT FEINT_SANITIZE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
add_compile_definitions(_GNU_SOURCE FEINT_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
# Fused multiply-adds round differently, and the opponents must choose the same on every machine.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(FEINT_SANITIZE)
  add_compile_options(-O1 -g -Werror -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(CMAKE_BUILD_TYPE STREQUAL Release)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
endif()

set(OLDEST_SQLITE 3.38)
find_package(PkgConfig REQUIRED)
pkg_check_modules(BASE REQUIRED IMPORTED_TARGET glib-2.0>=2.68 jansson>=2.13 sqlite3>=${OLDEST_SQLITE})
pkg_check_modules(FRONT REQUIRED IMPORTED_TARGET ncursesw libedit libevent libevent_pthreads libqrencode zlib)

include(cmake/embed.cmake)
embed_folder(DATA_FILES ${PROJECT_SOURCE_DIR}/data ${CMAKE_BINARY_DIR}/data_files.c)
embed_folder(WEB_FILES ${PROJECT_SOURCE_DIR}/web ${CMAKE_BINARY_DIR}/web_files.c)
embed_folder(SCHEMA_FILES ${PROJECT_SOURCE_DIR}/src/store/schema ${CMAKE_BINARY_DIR}/schema_files.c)
embed_folder(FAULT_FILES ${PROJECT_SOURCE_DIR}/src/text/faults ${CMAKE_BINARY_DIR}/fault_files.c)
# An old rule folder is compared with what its release exported, to find what was edited.
file(ARCHIVE_EXTRACT INPUT ${PROJECT_SOURCE_DIR}/released/rules-1.tar.gz DESTINATION ${CMAKE_BINARY_DIR}/rules-1)
embed_folder(VERSION_1_FILES ${CMAKE_BINARY_DIR}/rules-1 ${CMAKE_BINARY_DIR}/version_1_files.c)

# The rules and the opponents link nothing, so they cannot come to depend on a library.
file(GLOB_RECURSE pure_sources CONFIGURE_DEPENDS src/core/*.c src/ai/*.c)
add_library(pure STATIC ${pure_sources})
target_include_directories(pure PUBLIC src)
target_link_libraries(pure PUBLIC m)

# From here on: the rules read no input, and tracing a search would take most of a fuzzer's time.
if(FEINT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS src/content/*.c src/text/*.c src/store/*.c src/game/*.c
  src/workshop/*.c src/screen/*.c)
add_library(game STATIC ${game_sources} ${CMAKE_BINARY_DIR}/data_files.c
  ${CMAKE_BINARY_DIR}/schema_files.c ${CMAKE_BINARY_DIR}/fault_files.c ${CMAKE_BINARY_DIR}/version_1_files.c)
target_link_libraries(game PUBLIC pure PkgConfig::BASE)

file(GLOB_RECURSE front_sources CONFIGURE_DEPENDS src/front/*.c)
list(FILTER front_sources EXCLUDE REGEX "/main\\.c$")
add_library(front STATIC ${front_sources} ${CMAKE_BINARY_DIR}/web_files.c)
target_link_libraries(front PUBLIC game PkgConfig::FRONT)

add_executable(feint src/front/cli/main.c)
target_link_libraries(feint front)

file(GLOB tools CONFIGURE_DEPENDS tools/*.c)
foreach(file IN LISTS tools)
  get_filename_component(tool ${file} NAME_WE)
  add_executable(feint-${tool} ${file})
  target_link_libraries(feint-${tool} game)
endforeach()

file(GLOB exploit_sources CONFIGURE_DEPENDS tools/exploit/*.c)
add_executable(feint-exploit ${exploit_sources})
target_link_libraries(feint-exploit game)

add_library(peer STATIC EXCLUDE_FROM_ALL bench/peer.c)
target_link_libraries(peer PUBLIC pure glpk)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
list(FILTER bench_sources EXCLUDE REGEX "/peer\\.c$")
add_executable(feint-bench ${bench_sources})
target_compile_definitions(feint-bench PRIVATE FEINT_PHRASES="${PROJECT_SOURCE_DIR}/tests/phrases.tsv")
target_link_libraries(feint-bench front peer)
# The game itself does not need GLPK.
find_library(GLPK glpk)
if(NOT GLPK)
  set_target_properties(feint-bench PROPERTIES EXCLUDE_FROM_ALL ON)
  unset(GLPK CACHE)
endif()

include(cmake/package.cmake)

if(FEINT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
