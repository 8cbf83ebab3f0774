# shellcheck shell=bash
# Fetches source code that only Debian 13 has. Sourced by setup.sh.
# shellcheck disable=SC2154 # setup.sh sets root.

# download_folder: prints where such source is kept.
download_folder() {
    local folder=${XDG_CACHE_HOME:-${HOME:-}/.cache}/brickphone
    mkdir -p "$folder" 2>/dev/null && [[ -w $folder ]] || folder=$root/build
    echo "$folder"
}

# debian_mirror: the one that this system uses.
debian_mirror() {
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
        awk '$1 ~ /^(bookworm|trixie|stable|oldstable)$/ && !found++ { print $2 }'
}

# fetch_from_debian_13 deb|deb-src UNPACK FOLDER: runs UNPACK with an apt-get command for Debian 13, in an empty
# folder. What it leaves in ./unpacked becomes FOLDER.
# It uses the system's own mirror and keys, with a private state, so the system's apt is left as it was.
fetch_from_debian_13() (
    local type=$1 unpack=$2 folder=$3 work mirror
    mirror=$(debian_mirror)
    [[ -n $mirror ]] && mkdir -p "$(dirname "$folder")" && work=$(mktemp -d "$folder.XXXXXX") || return 1
    trap 'rm -rf "$work"' EXIT
    mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
    echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$work/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" -o Acquire::Languages=none
        -o "APT::Sandbox::User=$(id -un)")
    cd "$work" && "${apt[@]}" update && "$unpack" "${apt[@]}" && mv --no-target-directory unpacked "$folder"
)

unpack_lua() {
    "$@" source --download-only lua5.4 && tar --extract --no-same-owner --file lua5.4_*.orig.tar.* && mv lua-5.4*/src unpacked
}

# fetch_lua: gets Lua's source unless the build has some, and has CMake look again. CMakeLists.txt knows the folder.
fetch_lua() {
    local cache=$root/build/CMakeCache.txt folder
    [[ ! -f $cache || ! -f $(configured LUA_SOURCE_DIR)/lapi.c ]] || return 0
    folder=$(download_folder)/lua
    if [[ ! -d $folder ]]; then
        echo "Fetching Lua"
        fetch_from_debian_13 deb-src unpack_lua "$folder" ||
            echo "Lua could not be fetched, so games in Lua will not run. Give CMake a copy as LUA_SOURCE_DIR."
    fi >&2
    [[ ! -d $folder || ! -f $cache ]] || cmake -S "$root" -B "$root/build" -U LUA_SOURCE_DIR >&2
}
