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

# configure_firmware: once the ARM compiler is there, points the build at the SDK, and fetches that if need be.
configure_firmware() {
    command -v arm-none-eabi-g++ >/dev/null || return 0
    local cache=$root/build/CMakeCache.txt sdk=${PICO_SDK_PATH:-} configured
    configured=$(sed -n 's/^PICO_SDK_PATH:[A-Z]*=//p' "$cache")
    [[ -n $sdk || ! -f $configured/pico_sdk_init.cmake ]] || sdk=$configured
    if [[ -z $sdk ]]; then
        local folder=${XDG_CACHE_HOME:-${HOME:-}/.cache}/brickphone
        mkdir -p "$folder" 2>/dev/null && [[ -w $folder ]] || folder=$root/build
        folder+=/debian-13
        sdk=$folder/usr/src/pico-sdk
        [[ -d $folder ]] || { echo "Fetching the Pico SDK" && fetch_pico_sdk "$folder"; } || [[ -d $folder ]] || {
            echo "The Pico SDK could not be fetched, so there will be no firmware. Set PICO_SDK_PATH to a copy."
            return 0
        }
    fi
    if [[ $sdk != "$configured" ]] || grep -q '^ARM_COMPILER:.*NOTFOUND' "$cache"; then
        cmake -S "$root" --preset release -DPICO_SDK_PATH="$sdk"
    fi
} >&2

# install_simulator [dev]: Node.js and the simulator's packages; with "dev", its linters too.
install_simulator() {
    # By command, not by package: Debian's npm conflicts with other vendors' Node.js.
    command -v node >/dev/null && command -v npm >/dev/null || install_packages simulator
    local folder=$root/handheld/simulator omit=(--omit=dev) proof=rp2040js
    [[ ${1:-} != dev ]] || omit=(--include=dev) proof=eslint
    local lock=$folder/package-lock.json installed=$folder/node_modules/.installed-lock.json
    if [[ ! -d $folder/node_modules/$proof ]] || ! cmp --quiet "$lock" "$installed"; then
        (cd "$folder" && npm ci "${omit[@]}" --ignore-scripts --no-audit --no-fund)
        cp "$lock" "$installed"
    fi
} >&2 </dev/null
