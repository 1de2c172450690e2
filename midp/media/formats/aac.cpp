#include "midp/media/formats/aac.h"

#include "midp/media/formats/formats.h"
#include "midp/media/formats/sampled.h"
#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {
namespace {

constexpr size_t kAdtsHeaderSize = 7;

// Of the core stream, which in HE-AAC has half the rate that is heard.
int aacRate(ByteView config) {
    constexpr std::array<int, 16> kRates{96'000, 88'200, 64'000, 48'000, 44'100, 32'000, 24'000,
                                         22'050, 16'000, 12'000, 11'025, 8000,   7350};
    return kRates.at(SoundReader(config).u16() >> 7 & 15);
}

}  // namespace

ClipPointer readAac(std::string contentType, AacStream stream) {
    constexpr int64_t kSamplesPerPacket = 1024;
    ClipInfo info{.contentType = std::move(contentType),
                  .length = lengthOfFrames(kSamplesPerPacket * std::ssize(stream.packets.ends), aacRate(stream.config)),
                  .bytes = stream.packets.data.size() + sizeof(uint32_t) * stream.packets.ends.size()};
    return aacClip(std::move(info), std::move(stream));
}

bool startsWithAdts(ByteView bytes) {
    // MP3 has the same mark, but never the layer 0.
    return bytes.size() >= kAdtsHeaderSize && (bigEndianAt(bytes, 0, 2) & 0xFFF6) == 0xFFF0;
}

ClipPointer readAdts(ByteView bytes) {
    const uint32_t format = bigEndianAt(bytes, 2, 2);
    const uint32_t objectType = (format >> 14) + 1;
    const uint32_t config = objectType << 11 | (format >> 10 & 15) << 7 | (format >> 6 & 7) << 3;
    AacStream stream{.config = {uint8_t(config >> 8), uint8_t(config)}};
    while (startsWithAdts(bytes) && stream.packets.ends.size() < Packets::kMaxCount) {
        const size_t size = bigEndianAt(bytes, 3, 3) >> 5 & 0x1FFF;
        const bool hasChecksum = (bytes[1] & 1) == 0;
        const size_t header = kAdtsHeaderSize + (hasChecksum ? 2 : 0);
        if (size <= header || size > bytes.size()) break;
        stream.packets.add(bytes.first(size).subspan(header));
        bytes = bytes.subspan(size);
    }
    return readAac("audio/aac", std::move(stream));
}

}  // namespace softkey::midp
