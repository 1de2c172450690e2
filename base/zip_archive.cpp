#include "base/zip_archive.h"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>

#include "base/os/files.h"
#include "base/zip_directory.h"

namespace softkey {
namespace {

// Reading is paid for by what comes out, and a deflate stream can hold any number of empty blocks.
void checkNotPadded(std::string_view name, uint64_t packedSize, uint64_t size) {
    constexpr uint64_t kMostOverhead = 64 << 10;
    if (packedSize > 2 * size + kMostOverhead)
        throw ZipError(fmt::format("{}: its packed data is mostly padding", name));
}

}  // namespace

ZipArchive::ZipArchive(ByteView bytes) : archive_(nullptr, zip_discard) {
    checkZipDirectory(asText(bytes));
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    if (source) archive_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    const std::string problem = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive_) {
        zip_source_free(source);
        throw ZipError(problem);
    }
    const auto count = static_cast<uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        constexpr uint64_t kNeeded = ZIP_STAT_NAME | ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE;
        if (zip_stat_index(archive_.get(), index, 0, &stat) != 0 || (stat.valid & kNeeded) != kNeeded || !stat.name)
            continue;
        const std::string_view name = stat.name;
        if (!name.empty() && !name.ends_with('/')) entries_.emplace(name, Entry{index, stat.size, stat.comp_size});
    }
}

std::optional<Bytes> ZipArchive::read(std::string_view name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return std::nullopt;
    const Entry& entry = found->second;
    if (entry.size > kMaxEntrySize) {
        throw ZipError(fmt::format("{} unpacks to more than the limit of {} MiB", name, kMaxEntrySize >> 20));
    }
    checkNotPadded(name, entry.packedSize, entry.size);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file) throw ZipError(fmt::format("{}: {}", name, zip_strerror(archive_.get())));
    // Reading stops at the stated size, before libzip compares checksums: handsets ran JARs with wrong ones.
    Bytes data;
    size_t filled = 0;
    while (filled < entry.size) {
        // The stated size may be false, so room is made as it is earned.
        constexpr size_t kFirstRoom = 256 << 10;
        if (filled == data.size()) data.resize(std::min<uint64_t>(entry.size, std::max(4 * filled, kFirstRoom)));
        const zip_int64_t count = zip_fread(file.get(), data.data() + filled, data.size() - filled);
        if (count < 0) throw ZipError(fmt::format("{}: {}", name, zip_file_strerror(file.get())));
        if (count == 0) break;
        filled += count;
    }
    data.resize(filled);
    checkNotPadded(name, entry.packedSize, filled);
    return data;
}

}  // namespace softkey
