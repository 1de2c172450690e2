#pragma once

#include "jsr82/stack/address.h"

namespace softkey::bluetooth {

// Spaces may separate the pairs of digits.
inline Bytes hexBytes(std::string digits) {
    std::erase(digits, ' ');
    Bytes bytes;
    for (size_t i = 0; i < digits.size(); i += 2) bytes.push_back(std::stoi(digits.substr(i, 2), nullptr, 16));
    return bytes;
}

}  // namespace softkey::bluetooth
