#include "host/run/state_file.h"

#include "base/first_bytes.h"
#include "base/os/files.h"
#include "host/core/usage_error.h"

namespace softkey::host {

State decodeStateFile(const std::string& path, ByteView file) {
    try {
        return decodeState(file);
    } catch (const StateError& error) {
        throw UsageError(path + ": " + error.what());
    }
}

bool isStateFile(const std::string& path) {
    return looksLikeState(firstBytesOf(path, 64));
}

State readStateFile(const std::string& path) {
    return decodeStateFile(path, readFile(path, kLargestStateFile));
}

bool holdsState(const std::string& path, ByteView other) {
    try {
        return decodeState(other).session == readStateFile(path).session;
    } catch (const StateError&) {
        return false;
    }
}

size_t writeStateFile(const std::string& path, const State& state) {
    const Bytes file = encodeState(state);
    writeFile(path, asText(file));
    return file.size();
}

}  // namespace softkey::host
