# Installs the build into a fresh prefix, moves the prefix, and uses it as an outsider would.
function(run)
    execute_process(COMMAND ${ARGV} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${SCRATCH})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/first)
file(RENAME ${SCRATCH}/first ${SCRATCH}/moved)
if(NOT EXISTS ${SCRATCH}/moved/share/doc/lineup/CHANGELOG.md)
    message(FATAL_ERROR "The changelog was not installed")
endif()
set(bin ${SCRATCH}/moved/bin)
run(${EMULATOR} ${bin}/lineup-cli${SUFFIX} --version)
run(${EMULATOR} ${bin}/lineup${SUFFIX} --version)
if(OTHER_SYSTEM)
    set(cross_options -DCMAKE_SYSTEM_NAME=${OTHER_SYSTEM})
endif()
# Windows looks for a library beside the program.
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${SCRATCH}/build -G ${GENERATOR} ${cross_options}
    -DCMAKE_PREFIX_PATH=${SCRATCH}/moved -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${bin})
run(${CMAKE_COMMAND} --build ${SCRATCH}/build)
run(${EMULATOR} ${bin}/consumer${SUFFIX})
