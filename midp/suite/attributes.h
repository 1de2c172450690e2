#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace softkey::midp {

// The attributes of a JAD or a manifest, in UTF-8.
using Attributes = std::map<std::string, std::string, std::less<>>;

// Takes any encoding and line ending, and skips what is not an attribute. Reads only the first MiB.
Attributes parseAttributes(std::string_view bytes);
// The same, but a no-break space in another encoding garbles its value. Saves of version 1 are named in this way.
Attributes parsePaddedAttributes(std::string_view bytes);

// Whether they are those of a JAD, and not of some other text.
bool describesSuite(const Attributes& attributes);

// By the exact name, or else ignoring case.
std::optional<std::string> findAttribute(const Attributes& attributes, std::string_view name);

}  // namespace softkey::midp
