# Put this in ~/.config/fish/config.fish:  linkdiff completion fish | source
function __linkdiff_complete
    set -l line (commandline -cp)
    env LINKDIFF_COMPLETE="$line" linkdiff 2>/dev/null | string match -r '.+'
    or __fish_complete_path (commandline -ct)
end
complete -c linkdiff -f -a '(__linkdiff_complete)'
