#include "midp/suite/class_folder.h"

#include <zip.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/os/files.h"
#include "base/os/paths.h"
#include "midp/suite/archive_file.h"

namespace softkey::midp {
namespace {

std::set<std::string> filesBelow(const std::string& folder) {
    constexpr size_t kMostEntries = 65'535;
    std::set<std::string> names;
    std::error_code error;
    std::filesystem::recursive_directory_iterator walk(toPath(folder), error);
    for (size_t seen = 0; !error && walk != std::filesystem::end(walk); walk.increment(error)) {
        if (++seen > kMostEntries) refuseSuite(folder, "the folder holds too many files to be a game");
        if (std::error_code broken; walk->is_regular_file(broken))
            names.insert(pathText(walk->path().lexically_relative(toPath(folder))));
    }
    if (error) refuseSuite(folder, "the folder cannot be read: " + error.message());
    return names;
}

std::optional<Bytes> storeInZip(const std::map<std::string, Bytes>& files) {
    constexpr uint16_t kFirstOfJanuary1980 = 1 << 5 | 1;
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> output(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* const archive = output ? zip_open_from_source(output.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive) return std::nullopt;
    // The archive has taken the source, and would free it on closing.
    zip_source_keep(output.get());
    bool isWhole = true;
    for (const auto& [name, content] : files) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
        isWhole &= index >= 0 && zip_set_file_compression(archive, index, ZIP_CM_STORE, 0) == 0 &&
                   zip_file_set_dostime(archive, index, 0, kFirstOfJanuary1980, 0) == 0;
    }
    if (!isWhole || zip_close(archive) != 0) {
        zip_discard(archive);
        return std::nullopt;
    }
    zip_stat_t stat;
    if (zip_source_stat(output.get(), &stat) != 0 || zip_source_open(output.get()) != 0) return std::nullopt;
    Bytes bytes(stat.size);
    if (zip_source_read(output.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) return std::nullopt;
    return bytes;
}

}  // namespace

std::optional<Bytes> packClassFolder(const std::string& path) {
    if (std::error_code error; !std::filesystem::is_directory(toPath(path), error)) return std::nullopt;
    const std::set<std::string> names = filesBelow(path);
    if (std::ranges::none_of(names, [](const std::string& name) { return hasExtension(name, ".class"); }))
        return std::nullopt;
    std::map<std::string, Bytes> files;
    size_t size = 0;
    for (const std::string& name : names) {
        size += (files[name] = readSuiteFile(pathText(toPath(path) / toPath(name)))).size();
        if (size > Suite::kMaxFileSize)
            refuseSuite(path, "the folder holds over 256 MiB, which is too much for a game");
    }
    std::optional<Bytes> jar = storeInZip(files);
    if (!jar) refuseSuite(path, "the folder could not be packed as a JAR");
    return jar;
}

}  // namespace softkey::midp
