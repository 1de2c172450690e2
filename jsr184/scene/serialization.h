#pragma once

// What the serialize() functions of M3G's objects have in common.

#include "gfx3d/serialization.h"
#include "vm/native/links.h"

namespace softkey::m3g {

using gfx3d::checkRules;

template <class T>
bool hasNoNull(const std::vector<T*>& links) {
    return std::ranges::find(links, nullptr) == links.end();
}

template <class T>
void requiredLink(Archive& archive, const char* tag, T*& link) {
    archive.group(tag, [&] {
        archive.value(link);
        archive.require(link != nullptr, "it is null");
    });
}

}  // namespace softkey::m3g
