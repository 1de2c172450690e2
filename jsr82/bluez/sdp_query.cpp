#include "jsr82/bluez/sdp_query.h"

#include "jsr82/bluez/bluetooth_socket.h"

namespace softkey::bluetooth {
namespace {

// A server could otherwise continue its answer for ever.
constexpr int kMaxPieces = 1024;

sdp_session_t* connectSdp(Address local, Address device) {
    const bdaddr_t from = toBdaddr(local);
    const bdaddr_t to = toBdaddr(device);
    // libbluetooth takes this address to mean the PC's own server.
    return device == 0xFFFFFF000000 ? nullptr : sdp_connect(&from, &to, SDP_NON_BLOCKING);
}

// Old phones match a UUID only in the size in which they hold it, which is the shortest.
uuid_t sdpUuid(const Uuid& uuid) {
    uuid_t result{};
    sdp_uuid128_create(&result, uuid.data());
    sdp_uuid128_to_uuid(&result);
    return result;
}

}  // namespace

SdpQuery::SdpQuery(Address local, Address device, std::span<const Uuid> pattern)
    : local_(local),
      device_(device),
      session_(connectSdp(local, device), sdp_close),
      pattern_(pattern.begin(), pattern.end()),
      finished_(!session_) {}

bool SdpQuery::ask() {
    std::vector<uuid_t> uuids(pattern_.size());
    std::vector<sdp_list_t> search(pattern_.size());
    for (size_t i = 0; i < pattern_.size(); ++i) {
        uuids[i] = sdpUuid(pattern_[i]);
        search[i] = {i + 1 < search.size() ? &search[i + 1] : nullptr, &uuids[i]};
    }
    uint32_t everyAttribute = 0x0000FFFF;
    const sdp_list_t attributes{nullptr, &everyAttribute};
    const auto onAnswer = [](uint8_t type, uint16_t status, uint8_t* bytes, size_t size, void* self) {
        auto& query = *static_cast<SdpQuery*>(self);
        query.finished_ = true;
        if (status != 0 || type != SDP_SVC_SEARCH_ATTR_RSP) return;
        query.answer_ = size == 0 ? encode(DataElement::sequence({})) : Bytes(bytes, bytes + size);
    };
    return sdp_set_notify(session_.get(), onAnswer, this) == 0 &&
           sdp_service_search_attr_async(session_.get(), search.data(), SDP_ATTR_REQ_RANGE, &attributes) == 0;
}

bool SdpQuery::poll() {
    if (finished_) return true;
    const SocketReadiness ready = Socket::readinessOf(sdp_get_socket(session_.get()));
    if (ready.isOver() && !reached_ && !hasCalledAgain_) {
        // A call can meet the end of the link that an earlier one left idle, and games seldom search twice.
        hasCalledAgain_ = true;
        session_.reset(connectSdp(local_, device_));
        finished_ = !session_;
    } else if (ready.isOver()) {
        finished_ = true;
    } else if (!reached_ && ready.canWrite) {
        reached_ = true;
        finished_ = pattern_.empty() || !ask();
    } else if (reached_ && ready.canRead) {
        // This may call back with the answer, which finishes the query too.
        if (sdp_process(session_.get()) < 0 || ++pieces_ == kMaxPieces) finished_ = true;
    }
    return finished_;
}

}  // namespace softkey::bluetooth
