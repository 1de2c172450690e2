#include "midp/suite/jar.h"

#include <algorithm>

#include "base/text.h"

namespace softkey::midp {
namespace {

// Empty for a path that climbs above the root.
std::string plainPath(std::string_view path) {
    std::string plain;
    while (!path.empty()) {
        const size_t end = std::min(path.find_first_of("/\\"), path.size());
        const std::string_view part = path.substr(0, end);
        path.remove_prefix(std::min(end + 1, path.size()));
        if (part == "..") {
            if (plain.empty()) return {};
            plain.resize(plain.rfind('/'));
        } else if (!part.empty() && part != ".") {
            plain.append("/").append(part);
        }
    }
    return plain.empty() ? plain : plain.substr(1);
}

}  // namespace

Jar::Jar(Bytes bytes) : bytes_(std::move(bytes)), archive_(bytes_) {
    constexpr std::string_view kSuffix = ".class";
    uint64_t classBytes = 0;
    for (const auto& entry : archive_.entries()) {
        const std::string_view name = entry.first;
        const std::string path = plainPath(name);
        if (path.empty()) continue;
        const std::string lower = asciiLower(path);
        resources_.emplace(path, name);
        lowerCaseResources_.emplace(lower, name);
        if (!lower.ends_with(kSuffix)) continue;
        classes_.emplace(path.substr(0, path.size() - kSuffix.size()), name);
        // A larger entry is never unpacked.
        if (entry.second.size <= ZipArchive::kMaxEntrySize) classBytes += entry.second.size;
    }
    if (classBytes > kMaxClassBytes) {
        throw ZipError("its classes unpack to more than the limit of " + std::to_string(kMaxClassBytes >> 20) + " MiB");
    }
}

std::optional<Bytes> Jar::readResource(std::string_view path) const {
    const std::string plain = plainPath(path);
    if (const auto exact = resources_.find(plain); exact != resources_.end()) return archive_.read(exact->second);
    const auto found = lowerCaseResources_.find(asciiLower(plain));
    return found == lowerCaseResources_.end() ? std::nullopt : archive_.read(found->second);
}

std::optional<Bytes> Jar::readClass(std::string_view name) const {
    const auto found = classes_.find(name);
    return found == classes_.end() ? std::nullopt : archive_.read(found->second);
}

std::vector<std::string> Jar::classNames() const {
    std::vector<std::string> names;
    names.reserve(classes_.size());
    for (const auto& entry : classes_) names.push_back(entry.first);
    return names;
}

}  // namespace softkey::midp
