# shellcheck shell=bash
# Bash completion for feint. The words come from the program itself, so they cannot go stale.

# The program lists an option's values when it is given a wrong one.
_feint_values() {
    "$@" '?' --lang en 2>&1 | sed -n 's/.*one of//; T; s/[^ ]*\.\.[^ ]*//g; s/,//gp'
}

_feint_bots() {
    _feint_values "$@" duel --vs && echo level{1..10}
}

# _feint_words WORD PREVIOUS COMMAND SUBCOMMAND PROGRAM...
_feint_words() {
    local word=$1 previous=$2 command=$3 subcommand=$4 feint=("${@:5}")
    local adventure=(sim --mode adventure --race byte_human --class null_checker --time 1s)
    case $previous in
    --lang) echo ko en ;;
    --mode) _feint_values "${feint[@]}" "$([[ $command == sim ]] && echo sim || echo duel)" --mode ;;
    --kind) _feint_values "${feint[@]}" puzzle --kind ;;
    --vs | --a | --b) _feint_bots "${feint[@]}" ;;
    --champion | --*-champion) _feint_values "${feint[@]}" duel --champion ;;
    --technique) _feint_values "${feint[@]}" sim --mode gauntlet --a easy --technique ;;
    --race | --class | --orders | --region | --spend) _feint_values "${feint[@]}" "${adventure[@]}" "$previous" ;;
    --rules | --games | --seed | --jobs) ;;
    *)
        # Anything else is a file, a folder or a name.
        if [[ $word == -* ]]; then
            "${feint[0]}" help "${command:-.}" | grep -oP -- '--[a-z-]+'
        elif [[ -z $command || $previous == help ]]; then
            "${feint[0]}" help | grep -oP '^  \K[a-z]+'
        elif [[ $previous == "$command" ]]; then
            "${feint[0]}" --lang en help "$command" | grep -oP "feint $command \K[a-z]+"
        elif [[ $command == sim && $subcommand == ratings ]]; then
            _feint_bots "${feint[@]}"
        fi
        ;;
    esac
}

_feint() {
    local i feint=("$1") operands=()
    # The options that every command takes may stand before it, and a rule folder has ids of its own.
    for ((i = 1; i < COMP_CWORD; i++)); do
        case ${COMP_WORDS[i]} in
        --lang) ((++i)) ;;
        --rules) ((++i < COMP_CWORD)) && feint+=(--rules "${COMP_WORDS[i]/#\~/$HOME}") ;;
        -*) ;;
        *) operands+=("${COMP_WORDS[i]}") ;;
        esac
    done
    mapfile -t COMPREPLY < <(compgen -W "$(_feint_words "$2" "$3" "${operands[0]-}" "${operands[1]-}" "${feint[@]}")" -- "$2")
}

complete -o default -F _feint feint
