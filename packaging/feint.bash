# shellcheck shell=bash
# Bash completion for feint. The words come from the program itself, so they cannot go stale.

_feint_words() {
    local feint=$1 previous=$2 command=$3
    case $previous in
    --lang) echo ko en ;;
    --mode) echo intent tactics "$([[ $command == sim ]] && echo adventure)" ;;
    --vs | --a | --b) "$feint" --lang en duel --vs '?' 2>&1 | sed 's/.*one of//; s/,//g' ;;
    --race | --class)
        "$feint" --lang en sim --mode adventure --race byte_human "$previous" '?' 2>&1 |
            sed 's/.*one of//; s/,//g'
        ;;
    hero | rules | sim) "$feint" help "$command" | grep -oP -- "feint $command \K[a-z]+|--[a-z]+" ;;
    *) "$feint" help "${command:-.}" | grep -oP -- "^  \K[a-z]+|--[a-z]+" ;;
    esac
}

_feint() {
    local command=${COMP_WORDS[1]}
    ((COMP_CWORD > 1)) || command=
    # Anything else is a file, a folder or a hero's name.
    [[ -z $command || $2 == -* || $3 =~ ^(--(lang|mode|vs|a|b|race|class)|hero|rules|sim)$ ]] ||
        return 0
    mapfile -t COMPREPLY < <(compgen -W "$(_feint_words "$1" "$3" "$command")" -- "$2")
}

complete -o default -F _feint feint
