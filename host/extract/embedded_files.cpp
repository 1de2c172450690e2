#include "host/extract/embedded_files.h"

#include <zlib.h>

#include <algorithm>

#include "base/byte_reader.h"
#include "base/os/files.h"

namespace softkey::host {
namespace {

// Measures a file from its signature on. Reading past the end gives zeros.
class Ruler {
public:
    // Each chunk takes a step, so that data which is all signatures and chunks cannot take long.
    Ruler(ByteView data, size_t& stepsLeft) : data_(data), stepsLeft_(stepsLeft) {}

    // These give 0 for what is not such a file.
    uint64_t png() {
        for (uint64_t at = 8; step(at);) {
            const uint64_t next = at + 12 + bigEndian(at);
            if (has(at + 4, "IEND")) return next;
            at = next;
        }
        return 0;
    }
    uint64_t midi() {
        const uint32_t tracks = bigEndian(8) & 0xFFFF;
        uint64_t at = 14;
        for (uint32_t track = 0; track < tracks && step(at) && has(at, "MTrk"); ++track)
            at += 8 + uint64_t{bigEndian(at + 4)};
        return at == 14 ? 0 : at;
    }
    uint64_t wav() { return has(8, "WAVE") ? 8 + uint64_t{littleEndian(4)} : 0; }
    uint64_t smaf() { return has(8, "CNTI") ? 8 + uint64_t{bigEndian(4)} : 0; }
    // The header object, which is never compressed, gives the size of the whole.
    uint64_t m3g() { return littleEndian(29); }

    bool hasBadPngChecksum(size_t size) const {
        for (size_t at = 8; at < size; at += size_t{12} + bigEndian(at)) {
            const uint32_t length = bigEndian(at);
            if (crc32(0, &data_[at + 4], length + 4) != bigEndian(at + 8 + length)) return true;
        }
        return false;
    }

private:
    bool step(uint64_t at) { return at < data_.size() && stepsLeft_ > 0 && --stepsLeft_ > 0; }
    bool has(uint64_t at, std::string_view text) const {
        return at < data_.size() && asText(data_).substr(at).starts_with(text);
    }
    uint32_t bigEndian(uint64_t at) const { return bigEndianAt(data_, at, 4); }
    uint32_t littleEndian(uint64_t at) const { return littleEndianAt(data_, at, 4); }

    ByteView data_;
    size_t& stepsLeft_;
};

struct Signature {
    std::string_view bytes;
    std::string_view format;
    uint64_t (Ruler::*measure)();
};

constexpr Signature kSignatures[] = {
    {"\x89PNG\r\n\x1A\n", "png", &Ruler::png},
    {std::string_view("MThd\0\0\0\6", 8), "midi", &Ruler::midi},
    {"RIFF", "wav", &Ruler::wav},
    {"MMMD", "smaf", &Ruler::smaf},
    {"\xABJSR184\xBB\r\n\x1A\n", "m3g", &Ruler::m3g},
};

}  // namespace

std::vector<EmbeddedFile> findEmbeddedFiles(ByteView data) {
    constexpr size_t kSmallestFile = 22;
    const std::string_view text = asText(data);
    size_t stepsLeft = data.size();
    std::vector<EmbeddedFile> files;
    for (const Signature& signature : kSignatures) {
        for (size_t at = 0; (at = text.find(signature.bytes, at)) != std::string_view::npos;) {
            Ruler ruler(data.subspan(at), stepsLeft);
            const uint64_t size = (ruler.*signature.measure)();
            const bool isWhole = size >= kSmallestFile && size <= data.size() - at;
            if (isWhole)
                files.push_back({signature.format, data.subspan(at, size),
                                 signature.format == "png" && ruler.hasBadPngChecksum(size)});
            at += isWhole ? size : 1;
        }
    }
    std::ranges::sort(files, {}, [](const EmbeddedFile& file) { return file.bytes.data(); });
    return files;
}

}  // namespace softkey::host
