#pragma once

#include <string>
#include <vector>

#include "vm/support/types.h"

// Each NAME_fuzzer.cpp defines these two. A finding is a crash, a hang or an exception that escapes.
namespace softkey::fuzz {

void tryInput(ByteView input);
// Valid inputs to start from. The working folder is the build folder.
std::vector<Bytes> seeds();

Bytes readFile(const std::string& path);
// The entries of a JAR whose names end like this.
std::vector<Bytes> entriesOf(const std::string& jarPath, const std::string& suffix);

}  // namespace softkey::fuzz
