#pragma once

// How the files of a suite find each other on the disk.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "midp/suite/attributes.h"

namespace softkey::midp {

// The file on the disk that a game's path leads to: the path itself, or the ZIP that it continues into.
std::string fileOnDisk(const std::string& path);

// The JAD of the same name, in any letter case.
std::optional<std::filesystem::path> findJadBeside(const std::filesystem::path& jar);

// MIDlet-Jar-URL as a path. It is empty if there is no such attribute.
std::filesystem::path jarNamedBy(const Attributes& descriptor);
// The JARs that a JAD may mean, the likeliest first.
std::vector<std::filesystem::path> jarCandidates(const std::filesystem::path& jad, const Attributes& descriptor);

}  // namespace softkey::midp
