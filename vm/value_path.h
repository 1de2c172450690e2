#pragma once

// A path names a variable by how the game reaches it, so it holds across collections, restores and runs.
//
//     com/acme/Game.lives           a static field
//     @com/acme/Screen.cars[0].x    from the oldest anchor of that class; see Reflection::anchors
//     a.b~2                         the second field of that name, since obfuscators give many the same
//
// A byte of a name that is not an ASCII letter or digit, _, $ or / is written %XX.

#include <string>
#include <string_view>

#include "vm/reflection.h"

namespace softkey::vm {

inline constexpr size_t kLongestValuePath = 4096;

bool isValuePath(std::string_view path);
// The start of a path, for a class's statics or for an anchor.
std::string pathRootOf(Holder holder);
// What a member adds to the path of its holder.
std::string pathStepOf(const Reflection& look, Holder holder, size_t member);
// Whether it is a number that a path may end in. Those in the library's own fields are not.
bool isAssignable(const Reflection& look, Holder holder, size_t member);

// Nothing unless the path leads to such a number just now.
std::optional<Variable> findValue(const Reflection& look, std::string_view path);
// Call it between slices. It takes no virtual time, and gives false if there is no number there or the text is none.
bool assignValue(Vm& vm, std::string_view path, std::string_view text);

}  // namespace softkey::vm
