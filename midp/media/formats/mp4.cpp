// Takes the sound out of the ISO base media format (ISO 14496-12), which MP4 and 3GP share.

#include <algorithm>

#include "midp/media/formats/aac.h"
#include "midp/media/formats/formats.h"
#include "midp/media/formats/sound_reader.h"

namespace softkey::midp {
namespace {

// The version and the flags that begin most boxes.
constexpr size_t kBoxVersionSize = 4;

// Its tag is empty at the end.
SoundReader::Chunk takeBox(SoundReader& in) {
    constexpr uint64_t kHeaderSize = 8;
    uint64_t size = in.u32();
    const std::string_view tag = asText(in.take(4));
    if (size == 1) size = in.u64() - sizeof(uint64_t);
    // A size of 0 runs to the end.
    return {tag, in.take(size - kHeaderSize)};
}

// The body of the first box on a path of nested ones; empty if there is none.
ByteView findBox(ByteView boxes, std::initializer_list<std::string_view> path) {
    for (const std::string_view tag : path) {
        SoundReader in(boxes);
        SoundReader::Chunk box = takeBox(in);
        while (box.tag != tag && !box.tag.empty()) box = takeBox(in);
        boxes = box.body;
    }
    return boxes;
}

SoundReader openVersionedBox(ByteView boxes, std::string_view tag) {
    SoundReader in(findBox(boxes, {tag}));
    in.take(kBoxVersionSize);
    return in;
}

ByteView findSampleTable(ByteView file) {
    ByteView table;
    SoundReader movie(findBox(file, {"moov"}));
    for (SoundReader::Chunk box = takeBox(movie); !box.tag.empty(); box = takeBox(movie)) {
        if (box.tag != "trak") continue;
        SoundReader handler = openVersionedBox(findBox(box.body, {"mdia"}), "hdlr");
        handler.take(4);
        const std::string_view kind = asText(handler.take(4));
        if (kind == "vide") throw SoundFormatError("it is a video");
        if (kind == "soun" && table.empty()) table = findBox(box.body, {"mdia", "minf", "stbl"});
    }
    if (table.empty()) throw SoundFormatError("the MP4 or 3GP file has no sound track");
    return table;
}

// Packets lie in chunks, and runs of chunks have the same number of packets each.
Packets gatherPackets(ByteView file, ByteView table) {
    SoundReader sizes = openVersionedBox(table, "stsz");
    const uint32_t commonSize = sizes.u32();
    const size_t count = std::min<size_t>(sizes.u32(), Packets::kMaxCount);
    SoundReader runs = openVersionedBox(table, "stsc");
    runs.take(4);
    const bool hasLongOffsets = findBox(table, {"stco"}).empty();
    SoundReader offsets = openVersionedBox(table, hasLongOffsets ? "co64" : "stco");
    offsets.take(4);

    Packets packets;
    uint32_t nextRun = runs.u32();
    uint32_t packetsInChunk = 0;
    for (uint32_t chunk = 1; !offsets.rest().empty(); ++chunk) {
        if (chunk == nextRun) {
            packetsInChunk = runs.u32();
            runs.take(4);
            nextRun = runs.u32();
        }
        if (hasLongOffsets) offsets.take(4);
        SoundReader data(file);
        data.take(offsets.u32());
        for (uint32_t index = 0; index < packetsInChunk; ++index) {
            const ByteView packet = data.take(commonSize != 0 ? commonSize : sizes.u32());
            // Chunks can be made to overlap, and so to hold more than the file.
            const bool isFull = packets.ends.size() == count || packets.data.size() + packet.size() > file.size();
            if (isFull || data.overran() || sizes.overran()) return packets;
            packets.add(packet);
        }
    }
    return packets;
}

// From the nested descriptors of ISO 14496-1, each a tag and a size.
Bytes aacConfigOf(ByteView sampleEntry) {
    constexpr size_t kAudioEntrySize = 28;
    constexpr uint8_t kStream = 3;
    constexpr uint8_t kDecoder = 4;
    constexpr uint8_t kDecoderSpecific = 5;
    SoundReader entry(sampleEntry);
    entry.take(kAudioEntrySize);
    SoundReader in = openVersionedBox(entry.rest(), "esds");
    if (in.u8() == kStream) {
        in.quantity();
        in.take(2);
        const uint8_t flags = in.u8();
        if (flags & 0x80) in.take(2);
        if (flags & 0x40) in.take(in.u8());
        if (flags & 0x20) in.take(2);
    }
    if (in.u8() == kDecoder) {
        constexpr size_t kDecoderFieldsSize = 13;
        in.quantity();
        in.take(kDecoderFieldsSize);
    }
    if (in.u8() != kDecoderSpecific) throw SoundFormatError("the MP4 file's sound is not AAC");
    constexpr uint32_t kLongestConfig = 512;
    const ByteView config = in.take(std::min(in.quantity(), kLongestConfig));
    return {config.begin(), config.end()};
}

}  // namespace

ClipPointer readMp4(ByteView bytes) {
    const ByteView table = findSampleTable(bytes);
    SoundReader descriptions = openVersionedBox(table, "stsd");
    descriptions.take(4);
    const SoundReader::Chunk entry = takeBox(descriptions);
    if (entry.tag == "mp4a") return readAac("audio/mp4", {aacConfigOf(entry.body), gatherPackets(bytes, table)});
    if (entry.tag != "samr" && entry.tag != "sawb") throw SoundFormatError("the file's sound is neither AAC nor AMR");
    return readAmr(gatherPackets(bytes, table).data, entry.tag == "sawb" ? AmrBand::Wide : AmrBand::Narrow);
}

}  // namespace softkey::midp
