#compdef softkey
local -a commands=(run library info saves view extract test merge)
if [[ $PREFIX == -* ]]; then
    local command=${commands[(r)${words[2]}]:-run}
    compadd -- $($words[1] $command --help | grep -oE '^  (-h,)?--[a-z-]+' | sed 's/.*[ ,]//')
else
    (( CURRENT == 2 )) && compadd -a commands
    _files
fi
