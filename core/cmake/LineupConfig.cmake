include("${CMAKE_CURRENT_LIST_DIR}/LineupTargets.cmake")
