#include "host/library/library_cache.h"

#include "base/archive/archive.h"
#include "base/compression.h"
#include "base/os/files.h"

namespace softkey::host {
namespace {

constexpr size_t kLargestCache = size_t{1} << 30;

void serializeCached(Archive& archive, CoverRun& run) {
    archive("outcome", run.outcome, CoverRun::Outcome::Unknown, CoverRun::Outcome::Fails);
    archive("reason", run.reason);
}

void serializeCached(Archive& archive, Build& build) {
    archive("sha256", build.sha256);
    archive("name", build.name);
    archive("vendor", build.vendor);
    archive("version", build.version);
    archive("class", build.mainClass);
    archive("width", build.screen.width, midp::ScreenSize::kMinSide, midp::ScreenSize::kMaxSide);
    archive("height", build.screen.height, midp::ScreenSize::kMinSide, midp::ScreenSize::kMaxSide);
    archive("maker", build.maker);
    archive("languages", build.languages);
    archive("3d", build.is3d);
    archive("bluetooth", build.hasBluetooth);
    archive("touch", build.hasTouch);
    archive("lacks-api", build.lacksApi);
}

void serializeCached(Archive& archive, EntryPointer& pointer) {
    LibraryEntry entry = pointer ? *pointer : LibraryEntry();
    archive("path", entry.path);
    archive("stamp", entry.stamp);
    serializeCached(archive, entry.build);
    archive("description", entry.description);
    archive("handset", entry.handset);
    archive("missing-api", entry.missingApi);
    archive("midlets", entry.midletNames);
    archive("bytes", entry.bytes);
    archive("modified", entry.modified);
    archive.group("cover-run", [&] {
        if (archive.isLoading() && archive.isPresent()) entry.coverRun.emplace();
        if (entry.coverRun) serializeCached(archive, *entry.coverRun);
    });
    if (!archive.isLoading()) return;
    entry.makeSearchable();
    pointer = std::make_shared<const LibraryEntry>(std::move(entry));
}

void serializeCache(Archive& archive, std::vector<EntryPointer>& entries) {
    // Another build may have other APIs, or keep other things here.
    std::string program = programStamp();
    archive("program", program);
    archive.require(program == programStamp(), "it is of another build");
    archive.list("games", entries, [&archive](EntryPointer& entry) { serializeCached(archive, entry); });
}

}  // namespace

EntriesByPath loadLibraryCache(const std::string& path) {
    std::vector<EntryPointer> list;
    try {
        Archive::load(decompressed(readFile(path, kLargestCache), kLargestCache),
                      [&list](Archive& archive) { serializeCache(archive, list); });
    } catch (const std::runtime_error&) {
        return {};
    }
    EntriesByPath entries;
    for (const EntryPointer& entry : list) entries.emplace_hint(entries.end(), entry->path, entry);
    return entries;
}

void saveLibraryCache(const std::string& path, const EntriesByPath& entries) {
    std::vector<EntryPointer> list;
    for (const auto& each : entries) {
        if (each.second->problem.empty()) list.push_back(each.second);
    }
    writeFile(path, asText(compressed(Archive::save([&list](Archive& archive) { serializeCache(archive, list); }))));
}

}  // namespace softkey::host
