# `cpack` in the build folder makes a Debian package on Linux. On Windows and macOS it makes a ZIP, which
# needs no administrator.
set(CPACK_PACKAGE_NAME lineup)
set(CPACK_STRIP_FILES ON)

if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_PACKAGE_FILE_NAME lineup-${PROJECT_VERSION}-windows)
    include(${CMAKE_CURRENT_LIST_DIR}/WindowsRuntime.cmake)
elseif(APPLE)
    set(CPACK_GENERATOR ZIP)
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET lineup FILENAME_VARIABLE deploy_script)
    else()
        qt_generate_deploy_app_script(TARGET lineup OUTPUT_SCRIPT deploy_script)
    endif()
    install(SCRIPT ${deploy_script})
    # Deployment edits the libraries, which spoils their signatures, and Apple's processors run no unsigned code.
    # Stripping would spoil them again.
    set(CPACK_STRIP_FILES OFF)
    install(CODE [[execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lineup.app")]])
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/Maintainer.cmake)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianDocs.cmake)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Lineup answers three contest puzzles as they are edited, draws the proof of
each verdict, tests students' programs and prints worksheets. This package has
the window, the command line, and the C++ library with its headers.")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
    set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
    # No linker records these: Qt's platform plugins, its own translations, and a font with Cyrillic letters.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, python3, fp-compiler, default-jdk")
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(CPack)
endif()
