#pragma once

// Java's arithmetic, where C++ leaves the result undefined or gives another.

#include <cmath>
#include <limits>
#include <type_traits>

namespace softkey::vm {

// The divisor is not zero.
template <class T>
T quotient(T dividend, T divisor) {
    return divisor == -1 ? static_cast<T>(-static_cast<std::make_unsigned_t<T>>(dividend)) : dividend / divisor;
}

template <class T>
T remainderOf(T dividend, T divisor) {
    return divisor == -1 ? 0 : dividend % divisor;
}

template <class Integer, class Real>
Integer saturated(Real value) {
    constexpr Real kBound = -static_cast<Real>(std::numeric_limits<Integer>::min());
    if (value > -kBound && value < kBound) return static_cast<Integer>(value);
    if (std::isnan(value)) return 0;
    return value > 0 ? std::numeric_limits<Integer>::max() : std::numeric_limits<Integer>::min();
}

template <class T>
int compared(T left, T right, int unordered) {
    if (left == right) return 0;
    if (left < right) return -1;
    return left > right ? 1 : unordered;
}

}  // namespace softkey::vm
