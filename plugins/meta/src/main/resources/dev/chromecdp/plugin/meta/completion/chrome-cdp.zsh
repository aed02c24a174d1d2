#compdef chrome-cdp
# Completion for chrome-cdp. In ~/.zshrc, after compinit:  eval "$(chrome-cdp completion zsh)"
_chrome-cdp() {
  local word description
  local -a candidates
  ${(Q)~words[1]} completion words --json=false "--typed=$PREFIX" -- "${(@Q)words[2,CURRENT-1]}" 2>/dev/null |
    while IFS=$'\t' read -r word description; do
      candidates+=("${word//:/\\:}${description:+:$description}")
    done
  if (($#candidates)); then _describe chrome-cdp candidates; else compset -P '--*='; _files; fi
}
# As a file named _chrome-cdp in $fpath, this is the function itself.
if [[ $funcstack[1] == _chrome-cdp ]]; then _chrome-cdp; else compdef _chrome-cdp chrome-cdp; fi
