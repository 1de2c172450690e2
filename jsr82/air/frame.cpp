#include "jsr82/air/frame.h"

namespace softkey::bluetooth {
namespace {

bool payloadSuits(Frame::Kind kind, size_t size) {
    switch (kind) {
        case Frame::Kind::Inquiry: return size == 3;
        case Frame::Kind::InquiryReply: return size >= 3 && size <= 3 + Frame::kMaxNameSize;
        case Frame::Kind::NameReply: return size <= Frame::kMaxNameSize;
        case Frame::Kind::Search: return size <= 256;
        case Frame::Kind::SearchReply: return size <= kMaxRecordsSize;
        case Frame::Kind::Connect: return size == 8;
        case Frame::Kind::Accept: return size == 3;
        case Frame::Kind::Data: return size <= kMaxMessage;
        case Frame::Kind::Credit: return size == 4;
        case Frame::Kind::Refuse:
        case Frame::Kind::Secure: return size == 1;
        case Frame::Kind::Name:
        case Frame::Kind::Close:
        case Frame::Kind::Gone: return size == 0;
    }
    return false;
}

}  // namespace

void putFrame(Bytes& out, const Frame& frame) {
    putNumber(out, static_cast<uint8_t>(frame.kind), 1);
    putNumber(out, frame.from, 6);
    putNumber(out, frame.to, 6);
    putNumber(out, frame.source, 4);
    putNumber(out, frame.target, 4);
    putBytes(out, frame.payload);
}

Frame decodeFrame(ByteView bytes) {
    WireReader reader(bytes);
    Frame frame{static_cast<Frame::Kind>(reader.number(1)),
                reader.number(6),
                reader.number(6),
                static_cast<Id>(reader.number(4)),
                static_cast<Id>(reader.number(4)),
                copyOf(reader.rest())};
    if (!payloadSuits(frame.kind, frame.payload.size())) throw Malformed("a frame has an unknown kind or a wrong size");
    const bool toAll = frame.kind == Frame::Kind::Inquiry || frame.kind == Frame::Kind::Gone;
    if (toAll != (frame.to == kEveryone)) throw Malformed("a frame is wrongly addressed");
    return frame;
}

}  // namespace softkey::bluetooth
