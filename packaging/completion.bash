# shellcheck shell=bash
# The options come from --help, so that they cannot fall out of date.
_softkey() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} commands="run library info saves view extract test merge"
    local command=run choices=""
    [[ " $commands " == *" ${COMP_WORDS[1]} "* ]] && command=${COMP_WORDS[1]}
    case $previous in
        --device) choices="nokia-s40 nokia-s60 sony-ericsson motorola motorola-v300 siemens samsung lg sagem" ;;
        --screen) choices="128x128 128x160 132x176 176x208 176x220 240x320 320x240 360x640" ;;
        --bluetooth) choices="virtual lan bluez off" ;;
        --trace) choices="classes exceptions m3g bluetooth rms media memory states all" ;;
        *) [[ $word == -* ]] && choices=$("$1" "$command" --help | grep -oE '^  (-h,)?--[a-z-]+' | sed 's/.*[ ,]//') ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$word"; compgen -d -- "$word"; compgen -f -X '!*.[jJ][aA][rRdD]' -- "$word")
    fi
}
complete -o default -F _softkey softkey
