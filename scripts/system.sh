# Shared by the set-up scripts.

give_up() {
    printf '%s Run this, then try again:\n  %s\n' "$1" "$2" >&2
    exit 1
}

apt_install() {
    command -v apt-get >/dev/null || return 1
    as_root=
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || return 1
        as_root=sudo
    fi
    echo "Installing $* with apt-get${as_root:+, through sudo}" >&2
    $as_root apt-get update -qq &&
        $as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
