# shellcheck shell=bash
# Bash completion for feint. The words come from the program itself, so they cannot go stale.

# The program lists an option's values when it is given a wrong one.
_feint_values() {
    "$@" '?' --lang en 2>&1 | sed -n 's/.*one of//; T; s/[^ ]*\.\.[^ ]*//g; s/,//gp'
}

_feint_words() {
    local feint=$1 word=$2 previous=$3 command=$4
    local adventure=(sim --mode adventure --race byte_human --class null_checker --time 1s)
    case $previous in
    --lang) echo ko en ;;
    --mode) _feint_values "$feint" "$([[ $command == sim ]] && echo sim || echo duel)" --mode ;;
    --kind) _feint_values "$feint" puzzle --kind ;;
    --vs | --a | --b) _feint_values "$feint" duel --vs && echo level{1..10} ;;
    --champion | --*-champion) _feint_values "$feint" duel --champion ;;
    --race | --class | --orders | --region | --spend) _feint_values "$feint" "${adventure[@]}" "$previous" ;;
    *)
        # Anything else is a file, a folder or a name.
        if [[ $word == -* ]]; then
            "$feint" help "${command:-.}" | grep -oP -- '--[a-z-]+'
        elif [[ -z $command ]]; then
            "$feint" help | grep -oP '^  \K[a-z]+'
        elif [[ $previous == "$command" ]]; then
            "$feint" --lang en help "$command" | grep -oP "feint $command \K[a-z]+"
        fi
        ;;
    esac
}

_feint() {
    local command=${COMP_WORDS[1]}
    ((COMP_CWORD > 1)) || command=
    mapfile -t COMPREPLY < <(compgen -W "$(_feint_words "$1" "$2" "$3" "$command")" -- "$2")
}

complete -o default -F _feint feint
