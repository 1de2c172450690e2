#include "jsr82/air/air_frame.h"

namespace softkey::bluetooth {
namespace {

bool payloadSuits(AirFrame::Kind kind, size_t size) {
    switch (kind) {
        case AirFrame::Kind::Inquiry: return size == 3;
        case AirFrame::Kind::InquiryReply: return size >= 3 && size <= 3 + AirFrame::kMaxNameSize;
        case AirFrame::Kind::NameReply: return size <= AirFrame::kMaxNameSize;
        case AirFrame::Kind::Search: return size <= 256;
        case AirFrame::Kind::SearchReply: return size <= kMaxRecordsSize;
        case AirFrame::Kind::Connect: return size == 8;
        case AirFrame::Kind::Accept: return size == 3;
        case AirFrame::Kind::Data: return size <= kMaxMessage;
        case AirFrame::Kind::Credit: return size == 4;
        case AirFrame::Kind::Refuse:
        case AirFrame::Kind::Secure: return size == 1;
        case AirFrame::Kind::Name:
        case AirFrame::Kind::Close:
        case AirFrame::Kind::Gone: return size == 0;
    }
    return false;
}

}  // namespace

void putFrame(Bytes& out, const AirFrame& frame) {
    putNumber(out, static_cast<uint8_t>(frame.kind), 1);
    putNumber(out, frame.from, 6);
    putNumber(out, frame.to, 6);
    putNumber(out, frame.source, 4);
    putNumber(out, frame.target, 4);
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
    if (!payloadSuits(frame.kind, frame.payload.size())) throw Malformed("a frame has an unknown kind or a wrong size");
    const bool toAll = frame.kind == AirFrame::Kind::Inquiry || frame.kind == AirFrame::Kind::Gone;
    if (toAll != (frame.to == kEveryone)) throw Malformed("a frame is wrongly addressed");
    return frame;
}

}  // namespace softkey::bluetooth
