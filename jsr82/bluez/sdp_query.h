#pragma once

#include <bluetooth/bluetooth.h>
#include <bluetooth/sdp.h>
#include <bluetooth/sdp_lib.h>

#include <memory>

#include "jsr82/stack/address.h"

namespace softkey::bluetooth {

// One search of a device's SDP server, through libbluetooth. It never waits.
class SdpQuery {
public:
    // With no pattern it only reaches the server.
    SdpQuery(Address local, Address device, std::span<const Uuid> pattern);
    SdpQuery(const SdpQuery&) = delete;
    SdpQuery& operator=(const SdpQuery&) = delete;
    ~SdpQuery() = default;

    // True once it has finished.
    bool poll();
    bool reached() const { return reached_; }
    // Every attribute of the matching records, as the server sent them. Empty if it failed to.
    const Bytes& answer() const { return answer_; }

private:
    bool ask();

    Address local_;
    Address device_;
    std::unique_ptr<sdp_session_t, int (*)(sdp_session_t*)> session_;
    std::vector<Uuid> pattern_;
    bool hasCalledAgain_ = false;
    bool reached_ = false;
    bool finished_ = false;
    int pieces_ = 0;
    Bytes answer_;
};

}  // namespace softkey::bluetooth
