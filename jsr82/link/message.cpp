#include "jsr82/link/message.h"

#include <algorithm>
#include <utility>

namespace softkey::bluetooth {
namespace {

bool namesMember(Message::Type type) {
    return type == Message::Type::Join || type == Message::Type::Left;
}

}  // namespace

Bytes encode(const Message& message) {
    Bytes bytes{static_cast<uint8_t>(message.type)};
    if (namesMember(message.type)) appendBigEndian(bytes, message.member, 4);
    if (message.type == Message::Type::AirFrame) putFrame(bytes, message.frame);
    return bytes;
}

Message decodeMessage(ByteView bytes) {
    WireReader reader(bytes);
    Message message{static_cast<Message::Type>(reader.number(1))};
    if (message.type < Message::Type::Join || message.type > Message::Type::AirFrame) {
        throw Malformed("it sent a message of an unknown type");
    }
    if (namesMember(message.type)) message.member = static_cast<Member>(reader.number(4));
    if (message.type == Message::Type::AirFrame) {
        message.frame = decodeFrame(reader.rest());
    } else if (!reader.atEnd()) {
        throw Malformed("it sent a message that is too long");
    }
    return message;
}

size_t floodCost(const AirFrame& frame) {
    // A request costs four times its largest answer, so that nobody can make a third party flood.
    switch (frame.kind) {
        case AirFrame::Kind::Search: return 4 * kMaxRecordsSize;
        case AirFrame::Kind::Inquiry: return 16 << 10;
        case AirFrame::Kind::Name:
        case AirFrame::Kind::Connect:
        case AirFrame::Kind::Accept: return 4 << 10;
        default: return 256 + frame.payload.size();
    }
}

bool Allowance::spend(size_t cost, Time now) {
    const std::chrono::duration<double> passed = now - std::exchange(refilled_, now);
    left_ = std::min(perSecond_, left_ + passed.count() * perSecond_);
    if (left_ < static_cast<double>(cost)) return false;
    left_ -= static_cast<double>(cost);
    return true;
}

}  // namespace softkey::bluetooth
