# shellcheck shell=bash
# Cross-builds Qt and the other libraries for Windows from Debian 13's sources, once. Sourced after setup.sh.
# shellcheck disable=SC2154 # setup.sh sets root.

windows_folder=$(download_folder)/windows
windows_prefix=$windows_folder/libraries

unpack_source() {
    "$@" source --download-only "$package" && dpkg-source --no-check --extract ./*.dsc unpacked >/dev/null || return
    # This is built even when its feature is off, and Debian has stripped what it needs.
    [[ $package != qt6-multimedia ]] || sed -i '/add_subdirectory(resonance-audio)/d' unpacked/src/CMakeLists.txt
}

# build_library PACKAGE CMAKE-FOLDER [CMAKE-OPTION...]: a relative folder is in the package's source.
# A build that was interrupted goes on where it was.
build_library() {
    local package=$1 source=$windows_folder/work/$1 licence=$windows_prefix/licences/$1.txt
    [[ ! -f $licence ]] || return 0
    echo "Building $package for Windows"
    [[ -d $source ]] || fetch_from_debian_13 deb-src unpack_source "$source"
    (cd "$source" && cmake -S "$2" -B "$source-build" -G Ninja --no-warn-unused-cli -Wno-dev --log-level=WARNING \
        --toolchain "$root/cmake/windows/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O2 -DNDEBUG" -DCMAKE_INSTALL_MESSAGE=NEVER \
        -DCMAKE_{INSTALL_PREFIX,FIND_ROOT_PATH}="$windows_prefix" -DSOURCE="$source" "${@:3}")
    ninja -C "$source-build" -j "$(nproc)" install/strip
    install -D --mode=644 "$source/debian/copyright" "$licence"
    rm -rf "$source" "$source-build"
}

build_qt() {
    local common=(-DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF)
    # Debian strips what tablets need. Direct2D must stay on, or QtGui does not compile.
    build_library qt6-base . "${common[@]}" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=dynamic \
        -DFEATURE_{tabletevent,sql,dbus,printsupport,xml,vulkan,pkg_config,system_zlib}=OFF
    build_library qt6-svg . "${common[@]}"
    build_library qt6-serialport . "${common[@]}"
    build_library qt6-shadertools . "${common[@]}"
    build_library qt6-multimedia . "${common[@]}" -DFEATURE_{ffmpeg,spatialaudio}=OFF
}

build_windows_libraries() {
    build_qt
    build_library giflib "$root/cmake/windows/giflib"
    build_library libzstd build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,COMPRESSION,DICTBUILDER}=OFF \
        -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
    build_library libsdl2 . -DSDL_{AUDIO,RENDER,OPENGL,OPENGLES,VULKAN,STATIC,TEST}=OFF
    build_library rapidcheck .
} >&2
