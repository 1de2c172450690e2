#pragma once

#include "jsr82/bluez/pairing_agent.h"
#include "jsr82/bluez/visibility.h"
#include "jsr82/stack/radio.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

// What a radio does through bluetoothd rather than through sockets. No method waits. What the game has asked
// for is asked again when bluetoothd or the adapter comes back.
class Adapter {
public:
    // Takes a name such as hci0, or none for the first adapter that is on. Throws SetupError.
    Adapter(const std::string& name, const PairingOptions& pairing, Notify alert);
    Adapter(const Adapter&) = delete;
    Adapter& operator=(const Adapter&) = delete;
    // Puts the discoverable state back as it was. The records and an inquiry end with the D-Bus connection.
    ~Adapter();

    const DeviceInfo& local() const { return local_; }
    std::vector<DeviceInfo> pairedDevices() const;
    std::optional<std::string> nameOf(Address device) const;

    bool discoverable() const { return visibility_.isWanted(); }
    void setDiscoverable(bool on) { visibility_.want(on); }

    void startDiscovery();
    void stopDiscovery();
    bool discoveryFailed() const { return discoveryFailed_; }

    // An empty text withdraws the record.
    void publish(Id service, const std::string& xml);

    // Returns the devices that have been heard since the last call.
    std::vector<DeviceInfo> poll();

private:
    Daemon::OnError complaint(const std::string& action) const;
    void followAdapter();
    void reportTrouble(const std::string& trouble);
    void sendChanges();
    std::optional<DeviceInfo> deviceAt(const std::string& path) const;

    Notify alert_;
    Daemon daemon_;
    // It is empty while the adapter is away, and may differ once that is back.
    std::string path_;
    DeviceInfo local_;
    Visibility visibility_;
    std::optional<PairingAgent> agent_;
    // That of the bluetoothd which has been told about this process.
    int generation_ = -1;
    // Why it cannot be used just now, if it cannot.
    std::string trouble_;
    std::chrono::steady_clock::time_point troubleSince_;
    std::string reportedTrouble_;
    bool discoveryFailed_ = false;
    // What the game wants is sent only when the daemon has caught up, so that changes cannot pile up.
    bool wantDiscovery_ = false;
    bool restartDiscovery_ = false;
    bool sentDiscovery_ = false;
    std::map<Id, std::string> wantedRecords_;
    std::map<Id, std::string> sentRecords_;
};

}  // namespace softkey::bluetooth
