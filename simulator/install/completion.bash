# shellcheck shell=bash
# Bash completion for clamshell(6).

_clamshell() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
    # Bash cuts --device=9210 into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    # Bash cuts D=card in the same way.
    if [[ $option == [A-Za-z] && ${COMP_WORDS[*]:0:COMP_CWORD} =~ --drive\ (=\ )?[A-Za-z](\ =)?$ ]]; then
        option=--state-dir
    fi

    local -a offer
    case $option in
    --device) offer=(-W 'series80 9210 9210i 9290 9300 9300i 9500 5mx revo series7 phone') ;;
    --strategy) offer=(-W 'first knuth expected parts entropy optimal lookahead all') ;;
    --tree) offer=(-W 'json text dot') ;;
    --after | --first | --rank | --secret | --width) offer=(-W '') ;;
    --board) offer=(-W '2x3 3x4 4x4 4x5 4x13 8x13 12x13') ;;
    --drive)
        offer=(-W 'C= D= E=')
        compopt -o nospace 2>/dev/null
        ;;
    --state-dir) offer=(-d) ;;
    --script | --record | --check) offer=(-f) ;;
    --run) offer=(-o plusdirs -f -X '!*.[sS][iI][sS]') ;;
    --pegs | --colours | --colors | --turns | --level | --max-turns | --threads | --scale | --seed | --date | --id | --fail-call)
        offer=(-W '')
        ;;
    *)
        local words='--pegs --colours --no-repeats --secret --help'
        if [[ $COMP_CWORD -gt 1 && ${COMP_WORDS[1]} == solve ]]; then
            words+=' --strategy --max-turns --any-size --threads --json --csv'
            words+=' --after --first --rank --tree --check --width'
        else
            words+=' --turns --board --level --id --daily --ask --device --scale --fullscreen --bare --seed --date'
            words+=' --state-dir --drive --version --script --headless --record --trace --run --fail-call'
        fi
        ((COMP_CWORD > 1)) || words+=' master pairs deduce codemaker helper solve'
        offer=(-W "$words")
        ;;
    esac
    [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${offer[@]}" -- "$word")
}

complete -F _clamshell clamshell
