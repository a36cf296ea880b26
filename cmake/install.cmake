# What `cmake --install` and CPack deliver: the library, the command line and the page.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/evodoku)
install(TARGETS evodoku EXPORT evodoku INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES core/evodoku.hpp TYPE INCLUDE)
install(EXPORT evodoku NAMESPACE evodoku:: FILE evodoku-config.cmake DESTINATION ${package_folder})
# No release breaks the public header, so any newer one will do.
write_basic_package_version_file(evodoku-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/evodoku-config-version.cmake DESTINATION ${package_folder})

if(EVODOKU_CLI)
  install(TARGETS evodoku_cli)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # conda's compiler adds a search path into its own environment.
    install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/evodoku\")")
  endif()
endif()
if(EVODOKU_PAGE)
  install(FILES ${EVODOKU_PAGE} DESTINATION ${CMAKE_INSTALL_DATADIR}/evodoku)
endif()
install(FILES CHANGELOG.md LICENSE NOTICES.md README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
include(CPack)
