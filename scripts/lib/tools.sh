# shellcheck shell=bash
# Finds the tools that the scripts need. What is missing is installed where that is allowed, and
# otherwise the command that installs it is named. Sourced from the project's root.

JDK_HOME=${XDG_CACHE_HOME:-$HOME/.cache}/chrome-cdp-build/jdk

say() { printf '%s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

# install_package WHAT DEBIAN_PACKAGE HOMEBREW_FORMULA
install_package() {
  if have apt-get && ((EUID == 0)); then
    say "Installing $1."
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$2"; } >&2 </dev/null ||
      fail "Could not install $1 with: apt-get install $2"
  elif have apt-get; then
    fail "$1 is missing. Install it with: sudo apt-get install $2"
  elif have brew; then
    fail "$1 is missing. Install it with: brew install $3"
  else
    fail "$1 is missing. Install it with your package manager; Debian calls it $2."
  fi
}

# need PROGRAM [DEBIAN_PACKAGE [HOMEBREW_FORMULA]]
need() { have "$1" || install_package "$1" "${2:-$1}" "${3:-${2:-$1}}"; }

find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" "$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')" \
    /usr/lib/jvm/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/* "$JDK_HOME/lib/jvm"; do
    if [[ -x $home/bin/jlink ]] && grep -qs '^JAVA_VERSION="25[."]' "$home/release"; then
      export JAVA_HOME=$home
      return
    fi
  done
  return 1
}

# Sets JAVA_HOME. Debian 12 has no JDK 25, so conda-forge's comes first where micromamba is there.
need_jdk() {
  find_jdk && return
  if have micromamba; then
    say "Installing JDK 25 in $JDK_HOME."
    micromamba create -q -y -p "$JDK_HOME" --override-channels -c conda-forge openjdk=25 >&2 </dev/null
  elif have apt-get && grep -qs '^1[0-2]\.' /etc/debian_version; then
    fail "JDK 25 is missing, and this Debian has none. Set JAVA_HOME to one, or install it with:" \
      "micromamba create -p $JDK_HOME -c conda-forge openjdk=25"
  else
    install_package 'JDK 25' openjdk-25-jdk openjdk@25
  fi
  find_jdk || fail 'JDK 25 was not found. Set JAVA_HOME to one.'
}

need_maven() {
  need_jdk
  need mvn maven
  export MAVEN_OPTS="${MAVEN_OPTS:-} -Djansi.noreset=true" # Or it prints colour codes even with -q.
}

# Prints the path of an installed browser. The product makes a search of its own.
find_browser() {
  local name
  for name in "${CHROME_CDP_BROWSER_BIN:-}" google-chrome{,-stable} chromium{,-browser} brave-browser microsoft-edge vivaldi; do
    command -v "$name" && return
  done
  for name in 'Google Chrome' Chromium 'Brave Browser' 'Microsoft Edge' Vivaldi; do
    command -v "/Applications/$name.app/Contents/MacOS/$name" && return
  done
  return 1
}

need_browser() { find_browser >/dev/null || install_package 'A browser' chromium '--cask google-chrome'; }

# The linters and formatters of package.json.
need_node_tools() {
  need npm npm node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error >&2
}
