add_library(look STATIC synthesiser.cpp)
target_link_libraries(look PUBLIC core_pack)
