#pragma once

#include <vector>

#include "midp/media/formats/clip.h"

namespace softkey::midp {

// Packets of compressed sound, taken out of their container.
struct Packets {
    static constexpr size_t kMaxCount = 1 << 20;

    Bytes data;
    std::vector<uint32_t> ends;

    void add(ByteView packet) {
        data.insert(data.end(), packet.begin(), packet.end());
        ends.push_back(static_cast<uint32_t>(data.size()));
    }
    ByteView at(size_t index) const {
        return ByteView(data).first(ends.at(index)).subspan(index == 0 ? 0 : ends[index - 1]);
    }
};

struct AacStream {
    // The AudioSpecificConfig of ISO 14496-3.
    Bytes config;
    Packets packets;
};

// The length comes from the stream's headers alone, so it does not depend on the decoder's version.
ClipPointer readAac(std::string contentType, AacStream stream);
// A clip that libfaad plays.
ClipPointer aacClip(ClipInfo info, AacStream stream);

}  // namespace softkey::midp
