#pragma once

// What a JAR holds and needs, found without running it.

#include <cstdint>
#include <string>
#include <vector>

#include "midp/suite/jar.h"

namespace softkey::midp {

inline constexpr std::string_view kM3gApi = "Mobile 3D Graphics (JSR-184)";
inline constexpr std::string_view kFileApi = "FileConnection (JSR-75)";
inline constexpr std::string_view kBluetoothApi = "Bluetooth (JSR-82)";

// The API that a class such as "a/b/C" belongs to, by the name people know it by. Empty if it is no platform class.
std::string_view apiOfClass(std::string_view className);
// The same for a class or member as the log names it, such as "a.b.C.method()". Never empty.
std::string apiOfMissing(std::string_view name);

struct ApiUse {
    std::string name;
    // The classes that the JAR refers to, and those of them that Softkey lacks, spelt "a/b/C".
    std::vector<std::string> classes;
    std::vector<std::string> missing;
};

// In order of name.
std::vector<ApiUse> surveyApis(const Jar& jar);

struct Asset {
    std::string path;
    uint64_t size = 0;
    // By content: "png", "midi", "m3g" and so on; "data" if it is not recognised, "damaged" if it cannot be unpacked.
    std::string format;
    // Of a picture; otherwise 0.
    int width = 0;
    int height = 0;
};

// Every entry but the classes and META-INF.
std::vector<Asset> surveyAssets(const Jar& jar);

}  // namespace softkey::midp
