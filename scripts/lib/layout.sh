# shellcheck shell=bash
# Finishes a folder that has runtime/ and lib/<build>/, be it target/dist or an installation.
source scripts/lib/train.sh

# stamp FILE BUILD: prints one of dist/src for this build and this machine.
stamp() {
  local bash=$BASH
  [[ $bash != *\ * ]] || bash=/bin/bash # A #! line cannot have a space in its path.
  sed -e "s|@BUILD@|$2|g" -e "s|@BASH@|$bash|" -e "s|@CAT@|$(command -p -v cat)|" "dist/src/$1"
}

# build_of DIST: prints the build that its launcher runs.
build_of() { sed -n 's|^lib=.*/lib/||p' "$1/bin/chrome-cdp"; }

# finish DIST BUILD [--quick]: trains the AOT cache, and then switches the launchers to this build.
finish() {
  local dist=$1 build=$2 lib=$1/lib/$2 launcher=$1/bin/chrome-cdp.new folder kind
  stamp chrome-cdp "$build" >"$launcher"
  chmod +x "$launcher"
  if [[ ${3:-} != --quick && ! -e $lib/classes.aot ]]; then
    say 'Training the AOT cache.'
    train "$dist" "$lib" "$launcher"
  fi
  # The build before this one stays, since its daemon may still have to load the code that ends it.
  if ! cmp -s "$launcher" "$dist/bin/chrome-cdp"; then
    for folder in "$dist"/lib/*; do
      [[ $folder == "$lib" ]] || grep -qsF "lib/${folder##*/}" "$dist/bin/chrome-cdp" || rm -rf "$folder"
    done
  fi
  for kind in cmd ps1; do stamp "chrome-cdp.$kind" "$build" | sed $'s/$/\r/' >"$dist/bin/chrome-cdp.$kind"; done
  mv "$launcher" "$dist/bin/chrome-cdp"
}
