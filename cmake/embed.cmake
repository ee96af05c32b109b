# Writes OUTPUT, a C list called NAME of every file under FOLDER. The assembler reads the bytes,
# which is far quicker than compiling them as an array.
function(embed_folder NAME FOLDER OUTPUT)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${FOLDER} ${FOLDER}/*)
  list(FILTER files INCLUDE REGEX "^[^.].*\\.(json|html|css|js|svg|png|webmanifest|sql)$")
  set(bodies "")
  set(entries "")
  set(paths "")
  foreach(file IN LISTS files)
    string(MAKE_C_IDENTIFIER "${NAME}_${file}" symbol)
    string(APPEND bodies "EMBED(${symbol}, \"${FOLDER}/${file}\");\n")
    string(APPEND entries "    {\"${file}\", ${symbol}, ${symbol}_end},\n")
    list(APPEND paths ${FOLDER}/${file})
  endforeach()
  file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#include "content/embedded.h"
#define EMBED(symbol, path) \
    __asm__(".pushsection .rodata\n" #symbol ": .incbin \"" path "\"\n" #symbol "_end:\n.popsection"); \
    extern const char symbol[], symbol##_end[]
@bodies@
const Embedded @NAME@[] = {
@entries@    {0},
};
]])
  set_source_files_properties(${OUTPUT} PROPERTIES OBJECT_DEPENDS "${paths}" COMPILE_OPTIONS -fno-lto)
endfunction()
