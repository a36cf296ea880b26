# shellcheck shell=bash
# Gets the libraries that are built from source from apt's Debian mirror, for machines that cannot reach
# GitHub. Without such a mirror, CMake fetches the same versions from their upstream tags.

debian_keyring=/usr/share/keyrings/debian-archive-keyring.gpg
source_options=()
# Each is CMake's name for it, Debian's archive, and that archive's SHA-256.
debian_sources=(
  "IMGUI imgui_1.90.1+ds.orig.tar.xz ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c"
  "SDL2 libsdl2_2.32.4+dfsg.orig.tar.gz d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277"
  "STB libstb_0.0~git20241109.5c20573+ds.orig.tar.xz a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74"
  "MICROPYTHON micropython_1.25.0+ds.orig.tar.xz 7b25be99a502f070b2de81dafc08da7051d992325d6e67daa9045a918fffdbea"
  "ZLIB zlib_1.3.dfsg+really1.3.1.orig.tar.gz 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb"
)

debian_mirror() {
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's placeholder.
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' 2>/dev/null | sed -n 1p
}

# private_apt FOLDER ARGUMENT...: apt with its state in FOLDER, which leaves the system's alone.
private_apt() {
  local folder=$1
  shift
  mkdir -p "$folder/lists/partial" "$folder/cache"
  (cd "$folder" && apt-get -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder/cache" \
    -o APT::Sandbox::User="$(id -un)" "$@")
}

# unpack ARCHIVE SHA256 FOLDER
unpack() {
  sha256sum --check --status <<<"$2  $1" || return 1
  mkdir -p "$3" && tar -xf "$1" -C "$3" --strip-components=1
}

download_debian_sources() {
  local target=$1 folder=$PWD/build/apt mirror
  mirror=$(debian_mirror)
  if [[ -z $mirror ]]; then
    # apt names its mirror only once it has fetched some lists.
    private_apt "$folder" update
    # shellcheck disable=SC2016
    mirror=$(private_apt "$folder" indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
  fi
  [[ -n $mirror ]] || return 1

  mkdir -p "$folder"
  echo "deb-src [signed-by=$debian_keyring] $mirror trixie main" >"$folder/sources.list"
  local only=(-o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-)
  private_apt "$folder" "${only[@]}" update || return 1
  local source name archive hash
  for source in "${debian_sources[@]}"; do
    read -r name archive hash <<<"$source"
    private_apt "$folder" "${only[@]}" source --download-only "${archive%%_*}" &&
      unpack "$folder/$archive" "$hash" "$target/$name" || return 1
  done
  echo "${debian_sources[*]}" >"$target/.complete" && rm -rf "$folder"
}

has_sources() { [[ $(cat "$1/.complete" 2>/dev/null) == "${debian_sources[*]}" ]]; }

# Sets source_options to the CMake options that point at the sources, if it got them.
fetch_sources() {
  local target=$PWD/build/sources source
  if ! has_sources "$target" && [[ -f $debian_keyring ]] && command -v apt-get >/dev/null; then
    say "Getting the libraries' sources..."
    download_debian_sources "$target" >build/sources.log 2>&1 ||
      say "Debian's mirror did not supply them (see build/sources.log); trying GitHub."
  fi
  source_options=()
  if has_sources "$target"; then
    for source in "${debian_sources[@]}"; do
      source_options+=("-DFETCHCONTENT_SOURCE_DIR_${source%% *}=$target/${source%% *}")
    done
  else
    command -v git >/dev/null || fail "Evodoku needs git to fetch its libraries; see https://git-scm.com/downloads"
  fi
}
