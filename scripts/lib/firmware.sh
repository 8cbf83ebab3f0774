# shellcheck shell=bash
# Fetches what the firmware and its simulator need beyond Debian 12's own packages. Sourced by setup.sh.
# shellcheck disable=SC2154 # setup.sh sets root.

# fetch_pico_sdk FOLDER: unpacks Debian 13's Pico SDK and TinyUSB, which are plain source, into FOLDER.
# It uses the system's own mirror and keys, with a private state, so the system's apt is left as it was.
fetch_pico_sdk() (
    local folder=$1 work mirror package
    # shellcheck disable=SC2016 # These are apt's variables.
    mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
        awk '$1 ~ /^(bookworm|trixie|stable|oldstable)$/ && !found++ { print $2 }')
    [[ -n $mirror ]] && mkdir -p "$(dirname "$folder")" && work=$(mktemp -d "$folder.XXXXXX") || return 1
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$work/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o Acquire::Languages=none
        -o "APT::Sandbox::User=$(id -un)")
    cd "$work" && "${apt[@]}" update && "${apt[@]}" download pico-sdk-source tinyusb-source || return 1
    for package in *.deb; do
        dpkg-deb --extract "$package" unpacked || return 1
    done
    mv --no-target-directory unpacked "$folder"
)

# pico_sdk: prints where the SDK is, and fetches it if need be; nothing if it cannot be had.
pico_sdk() {
    local folder=${XDG_CACHE_HOME:-${HOME:-}/.cache}/brickphone
    mkdir -p "$folder" 2>/dev/null && [[ -w $folder ]] || folder=$root/build
    folder+=/debian-13
    if [[ ! -d $folder ]]; then
        echo "Fetching the Pico SDK"
        fetch_pico_sdk "$folder" || echo "The Pico SDK could not be fetched. Set PICO_SDK_PATH to a copy."
    fi >&2
    [[ ! -d $folder ]] || echo "$folder/usr/src/pico-sdk"
}

configured_pico_sdk() {
    sed -n 's/^PICO_SDK_PATH:[A-Z]*=//p' "$root/build/CMakeCache.txt"
}

# configure_firmware: has CMake look again when the ARM compiler or the SDK has come or gone.
configure_firmware() {
    local cache=$root/build/CMakeCache.txt configured sdk=
    ! grep -q '^BRICKPHONE_PORTS:BOOL=OFF' "$cache" || return 0
    configured=$(configured_pico_sdk)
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
