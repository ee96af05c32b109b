# shellcheck shell=bash disable=SC2034
# What the scripts share: installing what is missing, and building.

# Each need is "Debian package:how to tell that it is there".
BUILD_NEEDS=(
    "gcc:command -v cc"
    "libc6-dev:cc -E -include stdio.h -x c /dev/null"
    "cmake:command -v cmake"
    "ninja-build:command -v ninja"
    "pkg-config:command -v pkg-config"
    "libglib2.0-dev:pkg-config glib-2.0"
    "libjansson-dev:pkg-config jansson"
    "libsqlite3-dev:pkg-config sqlite3"
    "libncurses-dev:pkg-config ncursesw"
    "libedit-dev:pkg-config libedit"
    "libevent-dev:pkg-config libevent_pthreads"
    "libqrencode-dev:pkg-config libqrencode"
    "zlib1g-dev:pkg-config zlib"
)
TEST_NEEDS=(
    "libcmocka-dev:pkg-config cmocka"
    "libglpk-dev:cc -E -include glpk.h -x c /dev/null"
)

# Says everything on standard error and reads nothing, since the game may be in a pipe.
install_missing() {
    local need missing=() as_root=()
    for need in "$@"; do
        # shellcheck disable=SC2086 # the probe is a command with its arguments
        ${need#*:} >/dev/null 2>&1 || missing+=("${need%%:*}")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-env}" >/dev/null; then
        echo "Feint needs these Debian packages, or their like on your system: ${missing[*]}" >&2
        return 1
    fi
    echo "Installing with apt-get: ${missing[*]}" >&2
    {
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2
}

# build SOURCE FOLDER TARGET [CMAKE OPTION...]. Silent unless it fails.
build() {
    local source=$1 folder=$2 target=$3
    shift 3
    mkdir -p "$folder"
    {
        if [[ ! -e $folder/build.ninja && ! -e $folder/Makefile ]] || (($# > 0)); then
            CMAKE_GENERATOR=Ninja cmake -S "$source" -B "$folder" "$@"
        fi && cmake --build "$folder" --target "$target"
    } </dev/null >"$folder/build.log" 2>&1 || {
        cat "$folder/build.log" >&2
        return 1
    }
}
