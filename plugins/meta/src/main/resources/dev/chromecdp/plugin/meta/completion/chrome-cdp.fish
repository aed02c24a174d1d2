# Completion for chrome-cdp. In ~/.config/fish/config.fish:  chrome-cdp completion fish | source
function __chrome_cdp
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -l candidates ($program completion words --json=false "--typed=$typed" -- $words[2..] 2>/dev/null)
    if set -q candidates[1]
        printf '%s\n' $candidates
    else
        # With no rules for a command, fish completes files.
        complete -C "__chrome_cdp_files $typed"
    end
end
complete -c chrome-cdp -f -a '(__chrome_cdp)'
