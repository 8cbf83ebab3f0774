# giflib's own Makefile does not build for Windows.
cmake_minimum_required(VERSION 3.25)
project(giflib C)

set(sources dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM sources PREPEND ${SOURCE}/)
add_library(gif STATIC ${sources})
install(TARGETS gif)
install(FILES ${SOURCE}/gif_lib.h TYPE INCLUDE)
