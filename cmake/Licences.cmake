# Gathers in licences/ the notices of what is compiled into the program, the web player and the firmware.

set(licences ${PROJECT_BINARY_DIR}/licences)
file(MAKE_DIRECTORY ${licences})
if(LUA_SOURCE_DIR)
    file(READ ${LUA_SOURCE_DIR}/lua.h header)
    string(REGEX MATCH "[*] Copyright [^/]*and/or[^/]*SOFTWARE[.]" notice "${header}")
    string(REGEX REPLACE "(^|\n)[*] ?" "\\1" notice "${notice}")
    file(CONFIGURE OUTPUT ${licences}/lua.txt CONTENT "${notice}\n")
endif()
foreach(package avr-libc libc++-19-dev-wasm32 libnewlib-arm-none-eabi pico-sdk-source tinyusb-source wasi-libc)
    # The Pico SDK is unpacked as a /usr of its own.
    foreach(usr /usr ${PICO_SDK_PATH}/../..)
        if(EXISTS ${usr}/share/doc/${package}/copyright)
            file(COPY_FILE ${usr}/share/doc/${package}/copyright ${licences}/${package}.txt ONLY_IF_DIFFERENT)
        endif()
    endforeach()
endforeach()
