# cmake --install, and the Debian package.
include(GNUInstallDirs)

install(CODE "
  set(FEINT \"$<TARGET_FILE:feint>\")
  set(MANUAL \"${CMAKE_BINARY_DIR}/feint.6\")
  set(PROJECT_VERSION ${PROJECT_VERSION})
  include(\"${CMAKE_CURRENT_LIST_DIR}/manual.cmake\")")

install(TARGETS feint)
install(FILES ${CMAKE_BINARY_DIR}/feint.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES packaging/feint.bash RENAME feint DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md README.ko.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
install(FILES packaging/feint.service packaging/nginx.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Feint project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The SQL needs a newer SQLite than the functions that are linked show.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= ${OLDEST_SQLITE})")
include(CPack)
