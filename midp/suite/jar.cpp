#include "midp/suite/jar.h"

#include <algorithm>

#include "base/iconv_converter.h"
#include "base/os/files.h"
#include "base/text.h"
#include "midp/suite/class_outline.h"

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

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

template <class Map>
std::vector<std::string> keysOf(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.push_back(entry.first);
    return keys;
}

}  // namespace

Jar::Jar(Bytes bytes) : bytes_(std::move(bytes)), archive_(bytes_) {
    // A ZIP of many games is not checked, since that would unpack them all to play one.
    const auto isArchive = [](const auto& entry) {
        return hasExtension(entry.first, ".jar") || hasExtension(entry.first, ".zip");
    };
    indexEntries();
    if (hasClasses() || std::ranges::none_of(archive_.entries(), isArchive)) {
        archive_.mendDirectory();
        if (archive_.wasSalvaged()) indexEntries();
    }
    topFolder_ = findTopFolder();
    if (!topFolder_.empty()) indexEntries();
}

void Jar::indexEntries() {
    constexpr std::string_view kSuffix = ".class";
    resources_.clear();
    lowerCaseResources_.clear();
    classes_.clear();
    uint64_t classBytes = 0;
    for (const auto& entry : archive_.entries()) {
        const std::string_view name = entry.first;
        std::string path = plainPath(name);
        // macOS adds a shadow of each file, which holds only its attributes.
        if (path.empty() || path.starts_with("__MACOSX/")) continue;
        if (path.starts_with(topFolder_)) path.erase(0, topFolder_.size());
        hasForeignNames_ |= !isAscii(path);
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

// A class states its own name, so what its path has before that name is not a package.
std::string Jar::findTopFolder() const {
    if (classes_.empty()) return {};
    const std::string& first = classes_.begin()->first;
    if (first.find('/') == std::string::npos) return {};
    const std::optional<ClassOutline> outline = outlineClass(*this, first);
    if (!outline || !first.ends_with("/" + outline->name)) return {};
    const std::string folder = first.substr(0, first.size() - outline->name.size());
    return classes_.rbegin()->first.starts_with(folder) ? folder : "";
}

// Tools named entries in their PC's encoding, and did not say which. The name that is asked for settles it.
std::optional<std::string_view> Jar::findEntry(const Index& index, std::string_view name) const {
    if (const auto found = index.find(name); found != index.end()) return found->second;
    constexpr size_t kLongestRecoded = 255;
    if (!hasForeignNames_ || isAscii(name) || name.size() > kLongestRecoded) return std::nullopt;
    for (const char* encoding : {"CP437", "GBK", "CP866", "CP1251", "CP1252", "CP1250", "CP950", "CP932", "CP949"}) {
        if (!iconvKnows(encoding)) continue;
        std::string recoded = plainPath(asText(encodeWithIconv(encoding, toUtf16(name))));
        if (&index == &lowerCaseResources_) recoded = asciiLower(recoded);
        if (const auto found = index.find(recoded); found != index.end()) return found->second;
    }
    return std::nullopt;
}

std::optional<Bytes> Jar::readResource(std::string_view path) const {
    const std::string plain = plainPath(path);
    std::optional<std::string_view> entry = findEntry(resources_, plain);
    if (!entry) entry = findEntry(lowerCaseResources_, asciiLower(plain));
    return entry ? resourceCache_.read(*entry) : std::nullopt;
}

std::vector<std::string> Jar::resourcePaths() const {
    return keysOf(resources_);
}

std::optional<Bytes> Jar::readClass(std::string_view name) const {
    const std::optional<std::string_view> entry = findEntry(classes_, name);
    return entry ? archive_.read(*entry) : std::nullopt;
}

std::vector<std::string> Jar::classNames() const {
    return keysOf(classes_);
}

}  // namespace softkey::midp
