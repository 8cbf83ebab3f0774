# shellcheck shell=bash
# Fetches what the firmware and its simulator need beyond Debian 12's own packages. Sourced by setup.sh.
# shellcheck disable=SC2154 # setup.sh sets root.

# unpack_pico_sdk APT...: for fetch_from_debian_13. The Pico SDK and TinyUSB are plain source.
unpack_pico_sdk() {
    local package
    "$@" download pico-sdk-source tinyusb-source || return 1
    for package in *.deb; do
        dpkg-deb --extract "$package" unpacked || return 1
    done
}

# pico_sdk: prints where the SDK is, and fetches it if need be; nothing if it cannot be had.
pico_sdk() {
    local folder
    folder=$(download_folder)/debian-13
    if [[ ! -d $folder ]]; then
        echo "Fetching the Pico SDK"
        fetch_from_debian_13 deb unpack_pico_sdk "$folder" || echo "The Pico SDK could not be fetched. Set PICO_SDK_PATH to a copy."
    fi >&2
    [[ ! -d $folder ]] || echo "$folder/usr/src/pico-sdk"
}

# configure_firmware: has CMake look again when the ARM compiler or the SDK has come or gone.
configure_firmware() {
    local cache=$root/build/CMakeCache.txt configured sdk=
    ! grep -q '^BRICKPHONE_PORTS:BOOL=OFF' "$cache" || return 0
    configured=$(configured PICO_SDK_PATH)
    if command -v arm-none-eabi-g++ >/dev/null; then
        [[ ! -f $configured/pico_sdk_init.cmake ]] || sdk=$configured
        sdk=${PICO_SDK_PATH:-${sdk:-$(pico_sdk)}}
    fi
    if [[ $sdk != "$configured" ]] || { [[ -n $sdk ]] && ! grep -q '^build firmware:' "$root/build/build.ninja"; }; then
        cmake -S "$root" --preset release -DPICO_SDK_PATH="$sdk" >&2
    fi
}

# install_node_packages PROOF NPM-OPTION: those of package.json, unless the one called PROOF is up to date.
install_node_packages() {
    # By command, not by package: Debian's npm conflicts with other vendors' Node.js.
    if ! command -v node >/dev/null || ! command -v npm >/dev/null; then
        install_packages simulator
    fi
    local lock=$root/package-lock.json installed=$root/node_modules/.installed-lock.json
    if [[ ! -d $root/node_modules/$1 ]] || ! cmp --quiet "$lock" "$installed"; then
        (cd "$root" && npm ci "$2" --ignore-scripts --no-audit --no-fund) &&
            cp "$lock" "$installed" || return
        # CMake must look again for what it did not find.
        [[ ! -f $root/build/CMakeCache.txt ]] || touch "$root/build/CMakeCache.txt"
    fi
} >&2 </dev/null

install_simulator() {
    install_node_packages rp2040js --omit=dev
}
