# shellcheck shell=bash
# What the scripts share: installing packages and building. Source it.
# Everything here prints to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# All that building and running Lineup takes on Debian 12 or Ubuntu 24.04, or later.
# shellcheck disable=SC2034
app_packages=(g++ cmake ninja-build libgl-dev qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-qpa-plugins qt6-translations-l10n qt6-wayland fonts-dejavu-core)

# What the tests need as well.
# shellcheck disable=SC2034
test_packages=("${app_packages[@]}" qt6-base-private-dev python3)

say() { printf '%s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null; }

offers_recent_qt() {
    local version
    version=$(LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9]\)/\1/p')
    dpkg --compare-versions "${version:-0}" ge 6.4
}

# Installs those of the packages that are missing. Where there is no apt, it does nothing.
install_packages() {
    has apt-get && has dpkg-query || return 0
    local package installed missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "These packages are missing: ${missing[*]}"
    if ((EUID != 0)); then
        if ! has sudo; then
            say "There is no sudo here. Ask an administrator to run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    # Standard input may hold the user's puzzle, so apt must not read it.
    "${as_root[@]}" apt-get update -q </dev/null >&2 || say "Going on with the package lists that are here."
    if [[ " $* " == *" qt6-base-dev "* ]] && ! offers_recent_qt; then
        say "This system does not offer Qt 6.4 or later, so nothing is installed. Debian 12 and Ubuntu 24.04 do."
        return 1
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qy --no-install-recommends "${missing[@]}" </dev/null >&2
}

# build FOLDER TARGET [CMAKE_OPTION...] configures .build/FOLDER when it must, and builds the target.
# The project is Lineup, unless source_folder names another.
build() {
    local folder=$root/.build/$1 target=$2 generator=()
    shift 2
    local needs="Lineup needs a C++20 compiler, CMake 3.22 or later, and Qt 6.4 or later with Widgets, SVG, PrintSupport and the Linguist tools."
    if ! has cmake; then
        say "CMake is missing. $needs"
        return 1
    fi
    # A moved checkout or other options call for a new configuration.
    local stamp="$root $*"
    if [[ $(cat "$folder/configured" 2>/dev/null) != "$stamp" ]]; then
        rm -f "$folder/CMakeCache.txt"
        has ninja && generator=(-G Ninja)
        if ! cmake -S "${source_folder:-$root}" -B "$folder" ${generator[@]+"${generator[@]}"} --log-level=WARNING "$@" </dev/null >&2; then
            say "CMake names what is missing above. $needs"
            return 1
        fi
        printf '%s' "$stamp" >"$folder/configured"
    fi
    cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" </dev/null |
        { grep --line-buffered -v -e '^ninja: no work to do' -e 'Re-checking globbed' || true; } >&2
}

# build_tests TARGET builds with the tests switched on, and sets tests_folder.
# With CI=true, warnings are errors. With LINEUP_SANITIZE=1, everything is built with sanitizers.
# LINEUP_QT names the prefix of a Qt to use in place of the system's.
build_tests() {
    local name=tests options=(-DLINEUP_BUILD_TESTS=ON)
    [[ ${CI:-} == true ]] && options+=(-DLINEUP_WERROR=ON)
    if [[ ${LINEUP_SANITIZE:-} == 1 ]]; then
        name=sanitized
        options+=(-DLINEUP_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_CXX_FLAGS_DEBUG=-Og -g1")
    fi
    if [[ -n ${LINEUP_QT:-} ]]; then
        name+=-other-qt
        options+=("-DCMAKE_PREFIX_PATH=$LINEUP_QT")
    fi
    # shellcheck disable=SC2034
    tests_folder=$root/.build/$name
    build "$name" "$1" "${options[@]}"
}
