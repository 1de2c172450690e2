#include "vm/classfile/platform_names.h"

#include <algorithm>

namespace softkey::vm {

bool isPlatformClass(std::string_view name) {
    constexpr std::string_view kPrefixes[] = {
        "java/",        "javax/",         "org/xml/sax/",       "org/w3c/",          "com/sun/",    "com/nokia/",
        "com/siemens/", "com/samsung/",   "com/motorola/",      "com/sonyericsson/", "com/jblend/", "com/vodafone/",
        "com/j_phone/", "com/nttdocomo/", "com/mascotcapsule/", "com/sprintpcs/",    "com/skt/",    "com/xce/",
        "com/lg/",      "mmpp/",          "net/rim/",           "com/kddi/",
    };
    // Nokia's own games live here.
    if (name.starts_with("com/nokia/mid/appl/")) return false;
    return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

}  // namespace softkey::vm
