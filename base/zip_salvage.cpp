#include "base/zip_salvage.h"

#include <archive.h>

#include <memory>
#include <optional>

#include "base/os/files.h"
#include "base/zip_archive.h"

namespace softkey {
namespace {

constexpr std::string_view kEntryMark = "PK\3\4";
constexpr std::string_view kDirectoryMark = "PK\1\2";
constexpr size_t kEntryHeaderSize = 30;
// Bytes that are read or unpacked. Each header counts for some too, since it starts a reader.
constexpr uint64_t kMaxSalvageWork = uint64_t{512} << 20;
constexpr uint64_t kWorkPerHeader = 4 << 10;
// libarchive looks a little beyond an entry that states its sizes after its data.
constexpr size_t kLookAhead = 64;

// libarchive would recode the name for the locale, so it is taken as it stands.
std::string_view entryName(std::string_view header) {
    return header.substr(kEntryHeaderSize, static_cast<uint8_t>(header[26]) | static_cast<uint8_t>(header[27]) << 8);
}

// Handsets knew only these two methods, and the decoders of the others can be made to take gigabytes.
bool isStoredOrDeflated(std::string_view header) {
    return (header[8] == 0 || header[8] == 8) && header[9] == 0;
}

struct UnpackedEntry {
    Bytes data;
    bool isWhole = false;
    size_t bytesRead = 0;
};

UnpackedEntry unpackFirstEntry(std::string_view bytes) {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    if (!reader) throw std::bad_alloc();
    archive_read_support_format_zip_streamable(reader.get());
    UnpackedEntry entry;
    archive_entry* header = nullptr;
    if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) return entry;
    int status = archive_read_next_header(reader.get(), &header);
    if (status == ARCHIVE_WARN) status = ARCHIVE_OK;
    while (status == ARCHIVE_OK && entry.data.size() <= ZipArchive::kMaxEntrySize) {
        const void* block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        status = archive_read_data_block(reader.get(), &block, &size, &offset);
        const ByteView piece(static_cast<const uint8_t*>(block), size);
        if (status == ARCHIVE_OK) entry.data.insert(entry.data.end(), piece.begin(), piece.end());
        entry.isWhole = status == ARCHIVE_EOF;
    }
    entry.bytesRead = archive_filter_bytes(reader.get(), 0);
    return entry;
}

}  // namespace

SalvagedZip salvageZip(ByteView archive) {
    const std::string padded = std::string(asText(archive)).append(kLookAhead, '\0');
    const std::string_view bytes = padded;
    SalvagedZip salvaged;
    size_t cutAt = 0;
    uint64_t work = 0;
    for (size_t at = 0; (at = bytes.find(kEntryMark, at)) != std::string_view::npos;) {
        const std::string_view rest = bytes.substr(at);
        UnpackedEntry entry = isStoredOrDeflated(rest) ? unpackFirstEntry(rest) : UnpackedEntry();
        work += kWorkPerHeader + entryName(rest).size() + entry.bytesRead + entry.data.size();
        if (work > kMaxSalvageWork) throw ZipError("there is too much in it to search without a directory");
        if (!entry.isWhole) {
            salvaged.cutEntry = entryName(rest).substr(0, entryName(rest).find('\0'));
            cutAt = at++;
            continue;
        }
        salvaged.cutEntry.clear();
        salvaged.entries.emplace(entryName(rest), std::move(entry.data));
        at += entry.bytesRead;
        // What follows the directory belongs to some other archive.
        if (bytes.substr(at).starts_with(kDirectoryMark)) break;
    }
    if (bytes.find(kDirectoryMark, cutAt) != std::string_view::npos) salvaged.cutEntry.clear();
    return salvaged;
}

}  // namespace softkey
