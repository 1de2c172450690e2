#pragma once

#include <string_view>

namespace softkey::vm {

// Whether a class such as "com/nokia/mid/ui/FullCanvas" is one that a handset would supply, not a game.
bool isPlatformClass(std::string_view name);

}  // namespace softkey::vm
