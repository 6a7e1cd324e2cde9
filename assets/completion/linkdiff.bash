# Put this in ~/.bashrc:  eval "$(linkdiff completion bash)"
_linkdiff() {
  COMPREPLY=($(LINKDIFF_COMPLETE=${COMP_LINE:0:COMP_POINT} linkdiff 2>/dev/null))
}
complete -o default -F _linkdiff linkdiff
