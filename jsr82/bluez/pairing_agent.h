#pragma once

#include "jsr82/bluez/daemon.h"
#include "jsr82/pairing.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

// Takes bluetoothd's pairing questions to the player. When it goes, the agent that was there before has them again.
class PairingAgent {
public:
    PairingAgent(Daemon& daemon, PairingOptions options, Notify alert);
    PairingAgent(const PairingAgent&) = delete;
    PairingAgent& operator=(const PairingAgent&) = delete;
    ~PairingAgent();

    // Call it for each new bluetoothd.
    void enrol();
    // Sends an answer that the player has given.
    void poll();

private:
    // Whether the call was one of an agent's.
    bool take(sd_bus_message* call);
    void ask(sd_bus_message* call, PairingQuestion question);
    void withdraw();
    std::string describe(const std::string& devicePath) const;
    bool isPaired(const std::string& devicePath) const;

    Daemon& daemon_;
    PairingOptions options_;
    Notify alert_;
    Daemon::SlotPointer object_;
    // bluetoothd asks one question at a time.
    std::shared_ptr<PairingQuestion> question_;
    Daemon::MessagePointer call_;
    // The device that was last asked about, until it has paired.
    std::string pairingPath_;
};

}  // namespace softkey::bluetooth
