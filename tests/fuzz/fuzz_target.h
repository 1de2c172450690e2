#pragma once

#include <string>
#include <vector>

#include "base/os/files.h"

// Each NAME_fuzzer.cpp defines these two. A finding is a crash, a hang or an exception that escapes.
namespace softkey::fuzz {

void tryInput(ByteView input);
// Valid inputs to start from. The working folder is the build folder.
std::vector<Bytes> seeds();

Bytes readInput(const std::string& path);
// The files below a folder whose names end like this, in the order of their paths.
std::vector<Bytes> filesIn(const std::string& folder, const std::string& suffix);
// Writes a file in a folder that is removed at exit, and returns its path.
std::string writeScratchFile(const std::string& name, ByteView bytes);
// The entries of a JAR whose names end like this.
std::vector<Bytes> entriesOf(const std::string& jarPath, const std::string& suffix);

}  // namespace softkey::fuzz
