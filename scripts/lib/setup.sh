# shellcheck shell=bash
# What the scripts share. Progress goes to standard error, so that a command's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/firmware.sh
source "$root/scripts/lib/firmware.sh"

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages LIST...: installs what is missing from scripts/packages/LIST.txt.
install_packages() {
    local list package missing=()
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian: see scripts/packages/ for what is needed." >&2
        return
    fi
    local installed
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n')
    for list; do
        while read -r package; do
            [[ $package == '#'* || $installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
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

# configure_warnings: warnings are errors in CI alone, since a user's compiler may be newer than ours.
configure_warnings() {
    local wanted=${BRICKPHONE_WERROR:-OFF} configured
    configured=$(sed -n 's/^CMAKE_COMPILE_WARNING_AS_ERROR:[A-Z]*=//p' "$root/build/CMakeCache.txt")
    [[ ${configured:-OFF} == "$wanted" ]] || cmake -B "$root/build" -S "$root" -DCMAKE_COMPILE_WARNING_AS_ERROR="$wanted" >&2
}

# build [TARGET...]: the optimised build in build/.
build() {
    [[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset release >&2
    configure_warnings
    configure_firmware
    ninja -C "$root/build" -j "$(nproc)" "$@" >&2
}
