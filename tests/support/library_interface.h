#pragma once

// Reads the list of what C++ and a class library rely on in each other.

#include <filesystem>
#include <sstream>
#include <vector>

#include "base/os/files.h"
#include "base/os/paths.h"

namespace softkey::testing {

inline const std::filesystem::path kSourceRoot = SOURCE_ROOT;
inline constexpr const char* kInterfaceFile = "tests/fixtures/library-interface.txt";

struct InterfaceLine {
    std::string text;
    // "native", "class", "field" or "method".
    std::string kind;
    std::string owner;
    std::string name;
    std::string descriptor;
    bool isStatic = false;
    bool isInEveryLibrary = true;
};

inline std::vector<InterfaceLine> readLibraryInterface() {
    std::istringstream file{std::string(asText(readFile(pathText(kSourceRoot / kInterfaceFile), 1 << 20)))};
    std::vector<InterfaceLine> lines;
    bool isInEveryLibrary = true;
    for (std::string text; std::getline(file, text);) {
        if (text == "[later]") isInEveryLibrary = false;
        if (text.empty() || text[0] == '#' || text[0] == '[') continue;
        InterfaceLine line{.text = text, .isStatic = text.ends_with(" static"), .isInEveryLibrary = isInEveryLibrary};
        std::istringstream(text) >> line.kind >> line.owner >> line.name >> line.descriptor;
        lines.push_back(line);
    }
    return lines;
}

}  // namespace softkey::testing
