#include "jsr82/air/air_frame.h"

namespace softkey::bluetooth {

bool AirFrame::payloadSuitsKind() const {
    const size_t size = payload.size();
    switch (kind) {
        case Kind::Inquiry: return size == 3;
        case Kind::InquiryReply: return size >= 3 && size <= 3 + kMaxNameSize;
        case Kind::NameReply: return size <= kMaxNameSize;
        case Kind::Search: return size <= 256;
        case Kind::SearchReply: return size <= kMaxRecordsSize;
        case Kind::Connect: return size == 8;
        case Kind::Accept: return size == 3;
        case Kind::Data: return size <= kMaxMessage;
        case Kind::Credit: return size == 4;
        case Kind::Refuse:
        case Kind::Secure: return size == 1;
        case Kind::Name:
        case Kind::Close:
        case Kind::Gone: return size == 0;
    }
    return false;
}

void putFrame(Bytes& out, const AirFrame& frame) {
    appendBigEndian(out, static_cast<uint8_t>(frame.kind), 1);
    appendBigEndian(out, frame.from, 6);
    appendBigEndian(out, frame.to, 6);
    appendBigEndian(out, frame.source, 4);
    appendBigEndian(out, frame.target, 4);
    putBytes(out, frame.payload);
}

AirFrame decodeFrame(ByteView bytes) {
    WireReader reader(bytes);
    AirFrame frame{static_cast<AirFrame::Kind>(reader.number(1)),
                   reader.number(6),
                   reader.number(6),
                   static_cast<Id>(reader.number(4)),
                   static_cast<Id>(reader.number(4)),
                   copyOf(reader.rest())};
    if (!frame.payloadSuitsKind()) throw Malformed("a frame has an unknown kind or a wrong size");
    const bool toAll = frame.kind == AirFrame::Kind::Inquiry || frame.kind == AirFrame::Kind::Gone;
    if (toAll != (frame.to == kEveryone)) throw Malformed("a frame is wrongly addressed");
    return frame;
}

}  // namespace softkey::bluetooth
