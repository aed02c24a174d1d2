# shellcheck shell=bash
# Completion for chrome-cdp. In ~/.bashrc:  eval "$(chrome-cdp completion bash)"
_chrome_cdp() {
  local line=${COMP_LINE:0:COMP_POINT} words=() word typed i
  # Bash has split the line at each = and : too, so join what no space separates.
  for ((i = 0; i <= COMP_CWORD; i++)); do
    word=${COMP_WORDS[i]}
    ((i == COMP_CWORD)) && word=${line#"${line%%[![:space:]]*}"}
    if ((i == 0)) || [[ $line == [[:space:]]* ]]; then words+=("$word"); else words[${#words[@]} - 1]+=$word; fi
    line=${line#*"$word"}
  done
  typed=${words[${#words[@]} - 1]}
  COMPREPLY=()
  # A candidate replaces only $2, the part after the last such split.
  while IFS=$'\t' read -r word _; do
    COMPREPLY+=("${word#"${typed%"$2"}"}")
  done < <("${1/#\~/$HOME}" completion words --json=false "--typed=$typed" -- "${words[@]:1:${#words[@]}-2}" 2>/dev/null)
}
complete -o default -F _chrome_cdp chrome-cdp
