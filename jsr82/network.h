#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/types.h"
#include "jsr82/pairing.h"
#include "jsr82/stack/figures.h"
#include "jsr82/stack/setup.h"

namespace softkey {
class Archive;
}

namespace softkey::vm {
class Vm;
}

namespace softkey::bluetooth {

// The Bluetooth options of `softkey run`, as the user typed them.
struct NetworkOptions {
    std::string radio = "virtual";  // virtual, lan, bluez, bluez:hciN or off
    Time latency = std::chrono::milliseconds(10);
    Time jitter{0};
    uint64_t bandwidth = 0;  // bytes a second from each phone; 0 is no limit
    std::string link;        // HOST:PORT
    std::string linkListen;  // [ADDRESS:]PORT
    std::string room;
    // Takes lines for the user, to be shown as they are, such as "listening on 127.0.0.1:4000".
    Notify notify;
    // Takes those that a player in a window should see too. Without it they go to notify.
    Notify alert;
    PairingOptions pairing;
};

struct RadioStatus {
    struct Peer {
        std::string address;
        // Empty if it is not known.
        std::string name;
    };

    std::string address;  // 12 hex digits
    std::string name;
    bool inRange = true;
    bool discoverable = false;
    bool searching = false;
    bool isServing = false;
    // The phones that it has a connection with.
    std::vector<Peer> peers;
    Figures figures;
};

struct NetworkStatus {
    std::string summary;             // such as "Hosting a room"
    std::string room;                // the room code, if there is a room
    std::vector<std::string> peers;  // the processes that this one is linked to, as ADDRESS:PORT
    std::string listening;           // ADDRESS:PORT, while it hosts a room
};

struct NetworkSnapshot;

// The Bluetooth of every phone in a process, and what lies between them. The host's loop is:
//
//     end = std::min(end, network.sliceEnd(now));
//     for (each phone) vm.runUntil(end);
//     network.advance(now = end);
class Network {
public:
    // Throws SetupError. With `link` it waits, for some seconds at most, until the room has let it in.
    explicit Network(const NetworkOptions& options = {});
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    // Does not touch the VMs, so they may go first.
    ~Network();

    // Gives a phone (1 to kMaxPhones) its radio, before it first runs. Throws SetupError if there is no radio for it.
    void addPhone(int number, vm::Vm& vm);
    // Ends a phone's connections and services, when its MIDlet has ended. Its figures stay, and a restore undoes it.
    void switchOff(int number);

    // The latest time to which phones may run before the next advance().
    Time sliceEnd(Time now) const;
    // Delivers what is due and wakes the threads that wait for it. It never blocks.
    void advance(Time now);
    // If so, the run must be paced to the wall clock, and cannot be restored.
    bool reachesOutside() const;

    void setInRange(int number, bool inRange);
    Figures figures(int number) const;
    RadioStatus phoneStatus(int number) const;
    NetworkStatus status() const;
    // System.getProperty for "bluetooth.*" and "obex.*".
    std::optional<std::string> property(std::string_view name) const;

    // Take and restore these together with every phone's VM, and add no phone in between.
    // They throw std::logic_error if reachesOutside().
    std::shared_ptr<const NetworkSnapshot> checkpoint() const;
    void restore(const NetworkSnapshot& snapshot);
    // Saves all but the options, or loads it into a new Network that has the same options and phones. It does not touch
    // the VMs. Throws StateError, also if reachesOutside(); a Network that failed to load must be thrown away.
    void serialize(Archive& archive);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace softkey::bluetooth
