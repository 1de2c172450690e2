#include "vm/support/zip_archive.h"

#include <fmt/core.h>
#include <zip.h>

namespace softkey {

ZipArchive::ZipArchive(ByteView bytes) : archive_(nullptr, zip_discard) {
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
        if (zip_stat_index(archive_.get(), index, 0, &stat) != 0 || !stat.name) continue;
        const std::string_view name = stat.name;
        if (!name.empty() && !name.ends_with('/')) entries_.emplace(name, Entry{index, stat.size});
    }
}

std::optional<Bytes> ZipArchive::read(std::string_view name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return std::nullopt;
    const Entry& entry = found->second;
    if (entry.size > kMaxEntrySize) {
        throw ZipError(fmt::format("{} unpacks to more than the limit of {} MiB", name, kMaxEntrySize >> 20));
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                 zip_fclose);
    if (!file) throw ZipError(fmt::format("{}: {}", name, zip_strerror(archive_.get())));
    // Reading stops at the stated size, before libzip compares checksums: handsets ran JARs with wrong ones.
    Bytes data(entry.size);
    for (size_t filled = 0; filled < data.size();) {
        const zip_int64_t count = zip_fread(file.get(), data.data() + filled, data.size() - filled);
        if (count < 0) throw ZipError(fmt::format("{}: {}", name, zip_file_strerror(file.get())));
        if (count == 0) data.resize(filled);
        filled += count;
    }
    return data;
}

}  // namespace softkey
