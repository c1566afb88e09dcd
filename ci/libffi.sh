# shellcheck shell=bash
# Gets Debian's libffi for other architectures, and leaves the system's apt as it is. Part of
# setup.sh. abifuzz looks for it in libffi/TARGET beside itself.

LIBFFI_FOLDER=${ROOT:?}/build/libffi
declare -A DEBIAN_ARCHITECTURES=([x86_64]=amd64 [aarch64]=arm64 [arm]=armhf [i386]=i386
    [arm-soft]=armel [ppc64le]=ppc64el [mips64el]=mips64el
    [s390x]=s390x [riscv64]=source [sparc64]=source)

# private_apt ARCHITECTURE ARGUMENTS...: apt-get, with all its state in the working folder.
private_apt() {
    quietly apt-get -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/none" \
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::status=$PWD/status" -o "Dir::Cache=$PWD/cache" \
        -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o Acquire::Languages=none "${@:2}"
}

# Prints "URI SUITE main" for where the system gets this release of Debian.
debian_archive() {
    local codename
    codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # these are apt's variables
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' \
        "Codename: $codename" 'Component: main' | sed -n 1p
}

# start_apt ARCHITECTURE TYPE: fetches the list of binary packages (deb) or of sources (deb-src).
start_apt() {
    [[ $(debian_archive) ]] || quietly as_root apt-get update
    mkdir -p none lists/partial cache/archives/partial
    : >status
    echo "$2 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_archive)" >sources.list
    private_apt "$1" update
}

unpack_libffi() {
    start_apt "$1" deb
    private_apt "$1" download libffi-dev
    dpkg-deb --extract libffi-dev_*.deb root
}

build_libffi() {
    install_packages dpkg-dev make
    start_apt "$(dpkg --print-architecture)" deb-src
    private_apt "$(dpkg --print-architecture)" source libffi
    local root=$PWD/root
    cd libffi-*/ || return
    quietly ./configure "--host=$1-linux-gnu" --prefix=/usr --disable-shared --disable-docs \
        --disable-multi-os-directory
    quietly make "-j$(nproc)" install "DESTDIR=$root"
}

# install_libffi TARGET: where Debian 12 has no packages, it is built from source.
install_libffi() {
    local architecture=${DEBIAN_ARCHITECTURES[$1]-} work=$LIBFFI_FOLDER/.$1
    [[ $architecture && ! -d $LIBFFI_FOLDER/$1 ]] || return 0
    say "getting libffi for $1"
    rm -rf "$work"
    mkdir -p "$work"
    (
        cd "$work" || exit
        if [[ $architecture == source ]]; then build_libffi "$1"; else unpack_libffi "$architecture"; fi
    )
    mv "$work/root" "$LIBFFI_FOLDER/$1"
    rm -rf "$work"
}
