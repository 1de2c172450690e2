#include "base/zip_archive.h"

#include <fmt/core.h>
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <set>

#include "base/byte_reader.h"
#include "base/os/files.h"
#include "base/zip_directory.h"
#include "base/zip_salvage.h"

namespace softkey {
namespace {

// Reading is paid for by what comes out, and a deflate stream can hold any number of empty blocks.
void checkNotPadded(std::string_view name, uint64_t packedSize, uint64_t size) {
    constexpr uint64_t kMostOverhead = 64 << 10;
    if (packedSize > 2 * size + kMostOverhead)
        throw ZipError(fmt::format("{}: its packed data is mostly padding", name));
}

// Null if libzip refuses it.
std::unique_ptr<zip, void (*)(zip*)> openDirectory(ByteView bytes, int flags) {
    zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_t* const archive = source ? zip_open_from_source(source, ZIP_RDONLY | flags, nullptr) : nullptr;
    if (!archive) zip_source_free(source);
    return {archive, zip_discard};
}

// The directory repeats the checksum and the sizes that stand before or after each entry's data. libzip compares
// only those that stand before it, and finding them all takes far less time than unpacking.
bool directoryAgreesWithEntries(ByteView bytes) {
    const auto archive = openDirectory(bytes, ZIP_CHECKCONS);
    if (!archive) return false;
    constexpr size_t kChecksumInRow = 16;
    const std::string_view text = asText(bytes);
    size_t at = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(archive.get(), index, 0, &stat) != 0 || stat.encryption_method != ZIP_EM_NONE) return false;
        Bytes fields;
        for (const uint64_t field : {uint64_t{stat.crc}, stat.comp_size, stat.size})
            appendLittleEndian(fields, field, 4);
        at = text.find(asText(fields), at);
        if (at == std::string_view::npos) return false;
        if (at >= kChecksumInRow && text.substr(at - kChecksumInRow).starts_with("PK\1\2")) return false;
    }
    return true;
}

bool namesFile(std::string_view name) {
    return !name.empty() && !name.ends_with('/');
}

}  // namespace

ZipArchive::ZipArchive(ByteView bytes) : bytes_(bytes), archive_(nullptr, zip_discard) {
    checkZipDirectory(asText(bytes));
    archive_ = openDirectory(bytes, 0);
    if (archive_) listEntries();
    if (!entries_.empty()) return;
    SalvagedZip salvaged = salvageZip(bytes);
    for (auto& [name, content] : salvaged.entries) addSalvaged(name, std::move(content));
    cutEntry_ = std::move(salvaged.cutEntry);
    if (entries_.empty() && !archive_) throw ZipError("no entry in it is whole");
}

void ZipArchive::listEntries() {
    const auto count = static_cast<uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        constexpr uint64_t kNeeded = ZIP_STAT_NAME | ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE;
        if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_RAW, &stat) != 0 || (stat.valid & kNeeded) != kNeeded)
            continue;
        if (stat.name && namesFile(stat.name))
            entries_.emplace(stat.name, Entry{stat.size, index, stat.comp_size, stat.crc});
    }
}

void ZipArchive::mendDirectory() {
    if (wasSalvaged_ || directoryAgreesWithEntries(bytes_)) return;
    // An archive can be made to unpack to far more than any game.
    constexpr uint64_t kMostChecked = 4 * kMaxEntrySize;
    uint64_t checked = 0;
    std::set<std::string> faulty;
    for (const auto& [name, entry] : entries_) {
        if (entry.size <= kMaxEntrySize) checked += entry.size + std::min<uint64_t>(entry.packedSize, bytes_.size());
        if (checked > kMostChecked) return;
        if (!matchesChecksum(name)) faulty.insert(name);
    }
    try {
        for (auto& [name, content] : salvageZip(bytes_).entries) {
            if (faulty.contains(name) || !entries_.contains(name)) addSalvaged(name, std::move(content));
        }
    } catch (const ZipError&) {
        // What the directory lists is then all that there is.
    }
}

bool ZipArchive::matchesChecksum(const std::string& name) const {
    try {
        const Bytes content = read(name).value_or(Bytes{});
        return crc32_z(0, content.data(), content.size()) == entries_.at(name).checksum;
    } catch (const ZipError&) {
        return false;
    }
}

void ZipArchive::addSalvaged(const std::string& name, Bytes content) {
    if (!namesFile(name)) return;
    const uint64_t size = content.size();
    entries_[name] = {.size = size, .salvaged = std::move(content)};
    wasSalvaged_ = true;
}

std::optional<Bytes> ZipArchive::read(std::string_view name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return std::nullopt;
    const Entry& entry = found->second;
    if (entry.salvaged) return entry.salvaged;
    if (entry.size > kMaxEntrySize) {
        throw ZipError(fmt::format("{} unpacks to more than the limit of {} MiB", name, kMaxEntrySize >> 20));
    }
    checkNotPadded(name, entry.packedSize, entry.size);
    const std::lock_guard lock(mutex_);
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
