#pragma once

#include <cstdint>

namespace softkey::vm {

// A Java object, as an offset into its phone's arena. The collector moves objects, so a Ref that is kept from one
// native call to the next must be visited by a NativeObject's trace().
enum class Ref : uint32_t {};
inline constexpr Ref kNull{};

// One register of a frame. A long or a double takes two.
using Slot = uint32_t;

// In the order of the newarray instruction's type codes, which start at 4. An array class of primitives has its
// element's value as its class id.
enum class ElementKind : uint8_t { None, Boolean, Char, Float, Double, Byte, Short, Int, Long, Reference };

}  // namespace softkey::vm
