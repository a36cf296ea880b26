# Gives TARGET a library that is headers only, and private to it. HEADER is one of them, and
# FOLDER is where the repository at URL keeps them, in case the host has none.
function(evodoku_headers target name header url tag folder)
  find_path(${name}_HEADERS ${header} HINTS $ENV{CONDA_PREFIX}/include PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH)
  set(found ${${name}_HEADERS})
  if(NOT found)
    include(FetchContent)
    FetchContent_Declare(${name} GIT_REPOSITORY ${url} GIT_TAG ${tag} GIT_SHALLOW ON SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(${name})
    set(found ${${name}_SOURCE_DIR}/${folder})
  endif()
  # A copy, since the host's other headers beside it must not reach the WebAssembly compiler.
  cmake_path(GET header PARENT_PATH own)
  file(COPY ${found}/${own} DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/${name})
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name})
endfunction()
