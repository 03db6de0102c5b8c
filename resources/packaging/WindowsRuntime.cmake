# Installs what the programs need on a Windows that has nothing else. The list is written out, since a Qt that
# was cross-built has no windeployqt.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Svg Qt6::PrintSupport)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/qwindows.dll DESTINATION plugins/platforms)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ru.qm DESTINATION translations)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf TYPE BIN)

get_filename_component(compiler_folder ${CMAKE_CXX_COMPILER} DIRECTORY)
if(MINGW)
    foreach(library libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
        find_file(LINEUP_${library} ${library}.dll NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
        if(LINEUP_${library})
            install(FILES ${LINEUP_${library}} TYPE BIN)
        else()
            message(WARNING "The ZIP will lack ${library}.dll, which this compiler does not have.")
        endif()
    endforeach()
else()
    include(InstallRequiredSystemLibraries)
endif()

# The default is where Qt's installer keeps the licences of Qt and of MinGW.
set(LINEUP_LICENSES ${QT6_INSTALL_PREFIX}/../../Licenses ${compiler_folder}/../licenses
    CACHE STRING "The folders that have the licences of Qt and of the compiler's runtime")
foreach(folder IN LISTS LINEUP_LICENSES)
    if(IS_DIRECTORY ${folder})
        install(DIRECTORY ${folder}/ DESTINATION licenses)
    else()
        message(WARNING "The ZIP will lack the licences from ${folder}. Set LINEUP_LICENSES.")
    endif()
endforeach()
set(LINEUP_QT_SOURCE "the source of Qt ${Qt6_VERSION} as released at https://www.qt.io"
    CACHE STRING "The exact source of the Qt in the ZIP, for its README")
configure_file(${CMAKE_CURRENT_LIST_DIR}/README-windows.txt README.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION .)
