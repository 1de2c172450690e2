#pragma once

#include "jsr82/bluez/daemon.h"
#include "jsr82/stack/radio.h"
#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {

// What a radio does through bluetoothd rather than through sockets. No method waits.
class Adapter {
public:
    // Takes a name such as hci0, or none for the first adapter that is on. Throws SetupError.
    Adapter(const std::string& name, Notify notify);
    Adapter(const Adapter&) = delete;
    Adapter& operator=(const Adapter&) = delete;
    // Puts the discoverable state back as it was. The records and an inquiry end with the D-Bus connection.
    ~Adapter();

    DeviceInfo local() const;
    std::vector<DeviceInfo> pairedDevices() const;
    std::optional<std::string> nameOf(Address device) const;

    bool discoverable() const;
    void setDiscoverable(bool on);

    void startDiscovery();
    void stopDiscovery();
    bool discoveryFailed() const { return discoveryFailed_; }

    // An empty text withdraws the record.
    void publish(Id service, const std::string& xml);

    // Returns the devices that have been heard since the last call.
    std::vector<DeviceInfo> poll();

private:
    Daemon::OnError complaint(const std::string& action) const;
    void sendDiscoverable(bool on, uint32_t timeout);
    void sendChanges();
    std::optional<DeviceInfo> deviceAt(const std::string& path) const;

    Notify notify_;
    std::string path_;
    bool discoveryFailed_ = false;
    // What the game wants is sent only when the daemon has caught up, so that changes cannot pile up.
    std::optional<bool> wantDiscoverable_;
    std::optional<bool> sentDiscoverable_;
    bool wantDiscovery_ = false;
    bool restartDiscovery_ = false;
    bool sentDiscovery_ = false;
    std::map<Id, std::string> wantedRecords_;
    std::map<Id, std::string> sentRecords_;
    bool wasDiscoverable_ = false;
    uint32_t oldTimeout_ = 0;
    // Last, because its destructor can still run callbacks that use the members above.
    Daemon daemon_;
};

}  // namespace softkey::bluetooth
