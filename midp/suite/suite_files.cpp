#include "midp/suite/suite_files.h"

#include <charconv>
#include <map>
#include <memory>
#include <mutex>

#include "base/file_names.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "base/text.h"

namespace softkey::midp {
namespace {

namespace fs = std::filesystem;

// The names in a folder, by their lower-case spelling.
using Listing = std::map<std::string, std::string>;

// A scan asks about each file of a folder in turn, so the last listing is kept while the folder is unchanged.
std::shared_ptr<const Listing> listFolder(const fs::path& folder) {
    static std::mutex mutex;
    static std::pair<fs::path, fs::file_time_type> listed;
    static std::shared_ptr<const Listing> listing;
    std::error_code error;
    const fs::path absolute = absolutePath(folder / ".");
    const std::pair now(absolute, fs::last_write_time(absolute, error));
    const std::lock_guard lock(mutex);
    if (listing && listed == now) return listing;
    Listing names;
    for (fs::directory_iterator walk(absolute, error); walk != fs::end(walk); walk.increment(error)) {
        const std::string name = pathText(walk->path().filename());
        std::string& kept = names[asciiLower(name)];
        kept = std::max(kept, name);
    }
    // File times are coarse, so a folder that has just changed may change again within the same one.
    const bool isSettled = fs::file_time_type::clock::now() - std::chrono::seconds(2) > now.second;
    listed = isSettled ? now : decltype(listed)();
    return listing = std::make_shared<const Listing>(std::move(names));
}

// Files that came from a FAT card or from Windows are often named in another case than their JAD says.
std::optional<fs::path> findIgnoringCase(const fs::path& wanted) {
    std::error_code error;
    if (fs::is_regular_file(wanted, error)) return wanted;
    const std::shared_ptr<const Listing> listing = listFolder(wanted.parent_path());
    const auto found = listing->find(asciiLower(pathText(wanted.filename())));
    if (found == listing->end()) return std::nullopt;
    const fs::path other = wanted.parent_path() / toPath(found->second);
    return fs::is_regular_file(other, error) ? std::optional(other) : std::nullopt;
}

}  // namespace

std::string fileOnDisk(const std::string& path) {
    std::error_code error;
    fs::path file = toPath(path);
    while (file.has_relative_path() && !fs::exists(file, error)) file = file.parent_path();
    return fs::is_regular_file(file, error) ? path.substr(0, pathText(file).size()) : path;
}

std::optional<fs::path> findJadBeside(const fs::path& jar) {
    const std::optional<fs::path> jad = findIgnoringCase(fs::path(jar).replace_extension(".jad"));
    return jad == jar ? std::nullopt : jad;
}

fs::path jarNamedBy(const Attributes& descriptor) {
    std::string url = findAttribute(descriptor, "MIDlet-Jar-URL").value_or("");
    url = url.substr(0, url.find('?'));
    std::string path;
    for (size_t at = 0; at < url.size(); ++at) {
        unsigned code = 0;
        const char* const digits = url.data() + at + 1;
        if (url[at] == '%' && at + 2 < url.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
            path += static_cast<char>(code);
            at += 2;
        } else {
            path += url[at] == '\\' ? '/' : url[at];
        }
    }
    // On Windows it must not name a device, a stream or a drive.
    return toPath(pathOnDisk(path));
}

std::vector<fs::path> jarCandidates(const fs::path& jad, const Attributes& descriptor) {
    const fs::path folder = jad.parent_path();
    const fs::path named = jarNamedBy(descriptor);
    const fs::path twin = fs::path(jad).replace_extension(".jar");
    std::vector<fs::path> found;
    for (const fs::path& wanted : {folder / named.relative_path(), folder / named.filename(), twin}) {
        if (const auto path = findIgnoringCase(wanted); path && *path != jad) found.push_back(*path);
    }
    if (!found.empty()) return found;
    const std::shared_ptr<const Listing> listing = listFolder(folder);
    for (const auto& [lower, name] : *listing) {
        if (lower.ends_with(".jar")) found.push_back(folder / toPath(name));
    }
    if (found.size() > 1) found.clear();
    return found;
}

}  // namespace softkey::midp
