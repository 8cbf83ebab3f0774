# shellcheck shell=bash
# Runs a command on Debian 13: directly there, and elsewhere in a root of its own. Sourced after setup.sh.
# shellcheck disable=SC2154 # setup.sh sets root.

is_debian_13() {
    grep -qx 'VERSION_CODENAME=trixie' /etc/os-release
}

debian_13_root() {
    echo "$(download_folder)/debian-13-root"
}

# in_debian_13_root USER:GROUP COMMAND...: the source and the downloads have the same paths there as here.
in_debian_13_root() {
    local user=$1 downloads
    downloads=$(download_folder)
    # The mounts are private to this command, and go with it.
    # shellcheck disable=SC2016 # The inner shell expands these.
    as_root unshare --mount bash -euc '
        jail=$1 source=$2 downloads=$3 user=$4
        shift 4
        cp /etc/resolv.conf /etc/hosts "$jail/etc/"
        mount --types proc proc "$jail/proc"
        mount --rbind /dev "$jail/dev"
        for folder in "$downloads" "$source"; do
            mkdir -p "$jail$folder"
            mount --bind "$folder" "$jail$folder"
        done
        exec chroot --userspec="$user" "$jail" env --ignore-environment --chdir="$source" LANG=C.UTF-8 \
            PATH=/usr/sbin:/usr/bin HOME="$downloads" XDG_CACHE_HOME="$(dirname "$downloads")" "$@"
    ' bash "$(debian_13_root)" "$root" "$downloads" "$user" "${@:2}"
}

# on_debian_13 'LIST...' COMMAND...: installs the packages of those lists, and runs the command.
on_debian_13() {
    local lists jail
    read -ra lists <<<"$1"
    if is_debian_13; then
        install_packages "${lists[@]}"
        "${@:2}"
        return
    fi
    jail=$(debian_13_root)
    if [[ ! -d $jail ]]; then
        echo "Setting up Debian 13 in $jail" >&2
        install_packages debian-13-root
        as_root rm -rf --one-file-system "$jail.new"
        as_root debootstrap --variant=minbase --include=ca-certificates trixie "$jail.new" "$(debian_mirror)" >&2
        as_root mv "$jail.new" "$jail"
    fi
    in_debian_13_root 0:0 bash -c 'source scripts/lib/setup.sh && install_packages "$@"' bash "${lists[@]}"
    in_debian_13_root "$(id -u):$(id -g)" "${@:2}"
}
