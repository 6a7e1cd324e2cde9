# Put this in ~/.zshrc, after compinit:  eval "$(linkdiff completion zsh)"
_linkdiff() {
  local -a found=($(LINKDIFF_COMPLETE="${words[1,CURRENT-1]} $PREFIX" linkdiff 2>/dev/null))
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _linkdiff linkdiff
