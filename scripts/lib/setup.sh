# shellcheck shell=bash
# What the scripts share. Progress goes to standard error, so that a command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/downloads.sh
source "$root/scripts/lib/downloads.sh"
# shellcheck source=scripts/lib/firmware.sh
source "$root/scripts/lib/firmware.sh"

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo. Run this as root, and try again: $*" >&2
        return 1
    fi
}

# install_packages LIST...: installs what is missing from scripts/packages/LIST.txt.
install_packages() {
    local list package missing=()
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: see scripts/packages/ for what is needed." >&2
        return
    fi
    local installed
    # A name that one Debian has as a package, the next may only provide.
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed' | tr , ' ')
    for list; do
        while read -r package; do
            [[ $package == '#'* || $installed == *" $package "* ]] || missing+=("$package")
        done <"$root/scripts/packages/$list.txt"
    done
    ((${#missing[@]} > 0)) || return 0
    # CMake must look again for what it did not find.
    [[ ! -f $root/build/CMakeCache.txt ]] || touch "$root/build/CMakeCache.txt"
    echo "Installing ${missing[*]}" >&2
    # A broken third-party source fails the update, yet Debian's own lists may be in order.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# install_tool_chains: those of the ports. One that cannot be had costs only its own port.
install_tool_chains() {
    install_packages firmware || echo "The handheld's tool chain could not be installed." >&2
    install_packages web || echo "The web player's tool chain could not be installed." >&2
    install_packages cube || echo "The cube's tool chain could not be installed." >&2
    install_simulator || echo "The handheld's simulator could not be installed." >&2
}

# configured NAME: prints that value of the build's.
configured() {
    sed -n "s/^$1:[A-Z]*=//p" "$root/build/CMakeCache.txt"
}

# set_option NAME VALUE: configures the build again, unless CMake has that value already.
set_option() {
    [[ $(configured "$1") == "$2" ]] || cmake -S "$root" -B "$root/build" "-D$1=$2" >&2
}

# build [--with-ports] [NINJA-ARGUMENT...]: the optimised build in build/.
build() {
    # Warnings are errors in CI alone, since a user's compiler may be newer than ours.
    local werror=${BRICKPHONE_WERROR:-OFF}
    fetch_lua
    [[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset release -DCMAKE_COMPILE_WARNING_AS_ERROR="$werror" >&2
    set_option CMAKE_COMPILE_WARNING_AS_ERROR "$werror"
    if [[ ${1:-} == --with-ports ]]; then
        shift
        configure_firmware
    fi
    LC_ALL=C.UTF-8 ninja -C "$root/build" -j "$(nproc)" "$@" >&2
}
