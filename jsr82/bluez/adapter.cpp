#include "jsr82/bluez/adapter.h"

#include "base/os/process.h"

namespace softkey::bluetooth {
namespace {

constexpr char kAdapterInterface[] = "org.bluez.Adapter1";
constexpr char kProfileManager[] = "org.bluez.ProfileManager1";
constexpr char kProperties[] = "org.freedesktop.DBus.Properties";

DeviceInfo infoOf(const Daemon::Object& object) {
    std::string address = object.text("Address");
    std::erase(address, ':');
    DeviceInfo info{parseAddress(address).value_or(0), static_cast<int>(object.number("Class") & 0xFFFFFF)};
    // A device's alias is only its address until its name is known.
    const char* property = object.isAdapter ? "Alias" : "Name";
    if (object.texts.contains(property)) info.name = object.text(property);
    return info;
}

}  // namespace

Adapter::Adapter(const std::string& name, Notify notify) : notify_(std::move(notify)) {
    std::string problem = name.empty() ? "this PC has no Bluetooth adapter" : "there is no adapter " + name;
    for (const auto& [path, object] : daemon_.objects()) {
        if (!object.isAdapter || (!name.empty() && !path.ends_with("/" + name))) continue;
        problem = "the adapter " + path.substr(path.rfind('/') + 1) + " is off (try `bluetoothctl power on`)";
        if (!object.number("Powered")) continue;
        path_ = path;
        wasDiscoverable_ = object.number("Discoverable") != 0;
        oldTimeout_ = static_cast<uint32_t>(object.number("DiscoverableTimeout"));
        return;
    }
    throw SetupError(problem);
}

Adapter::~Adapter() {
    if (sentDiscoverable_) sendDiscoverable(wasDiscoverable_, oldTimeout_);
}

DeviceInfo Adapter::local() const {
    const auto found = daemon_.objects().find(path_);
    return found == daemon_.objects().end() ? DeviceInfo{} : infoOf(found->second);
}

std::optional<DeviceInfo> Adapter::deviceAt(const std::string& path) const {
    const auto found = daemon_.objects().find(path);
    if (found == daemon_.objects().end() || !path.starts_with(path_ + "/")) return std::nullopt;
    // Only Low Energy devices have random addresses, and another program's scan can turn those up.
    if (found->second.text("AddressType") == "random") return std::nullopt;
    return infoOf(found->second);
}

std::vector<DeviceInfo> Adapter::pairedDevices() const {
    std::vector<DeviceInfo> devices;
    for (const auto& [path, object] : daemon_.objects()) {
        const auto device = deviceAt(path);
        if (device && object.number("Paired")) devices.push_back(*device);
    }
    return devices;
}

std::optional<std::string> Adapter::nameOf(Address device) const {
    for (const auto& [path, object] : daemon_.objects()) {
        const auto info = deviceAt(path);
        if (info && info->address == device) return info->name;
    }
    return std::nullopt;
}

bool Adapter::discoverable() const {
    return wantDiscoverable_.value_or(wasDiscoverable_);
}

void Adapter::setDiscoverable(bool on) {
    wantDiscoverable_ = on;
}

void Adapter::startDiscovery() {
    wantDiscovery_ = restartDiscovery_ = true;
    discoveryFailed_ = false;
}

void Adapter::stopDiscovery() {
    wantDiscovery_ = false;
}

void Adapter::publish(Id service, const std::string& xml) {
    if (xml.empty()) {
        wantedRecords_.erase(service);
    } else {
        wantedRecords_[service] = xml;
    }
}

Daemon::OnError Adapter::complaint(const std::string& action) const {
    return [this, action](const std::string& message) { notify_("BlueZ could not " + action + ": " + message); };
}

void Adapter::sendDiscoverable(bool on, uint32_t timeout) {
    sentDiscoverable_ = on;
    const Daemon::OnError onError = complaint("change the adapter's visibility");
    daemon_.call(onError, path_, kProperties, "Set", "ssv", kAdapterInterface, "DiscoverableTimeout", "u", timeout);
    daemon_.call(onError, path_, kProperties, "Set", "ssv", kAdapterInterface, "Discoverable", "b", int{on});
}

void Adapter::sendChanges() {
    if (wantDiscoverable_ != sentDiscoverable_) sendDiscoverable(discoverable(), 0);

    // A discovery that goes on would not name the devices that it has already seen.
    const bool restart = std::exchange(restartDiscovery_, false);
    if (sentDiscovery_ && (restart || !wantDiscovery_)) daemon_.call({}, path_, kAdapterInterface, "StopDiscovery", "");
    if (wantDiscovery_ && restart) {
        daemon_.call({}, path_, kAdapterInterface, "SetDiscoveryFilter", "a{sv}", 1, "Transport", "s", "bredr");
        const auto onError = [this](const std::string& message) {
            discoveryFailed_ = true;
            complaint("look for devices")(message);
        };
        daemon_.call(onError, path_, kAdapterInterface, "StartDiscovery", "");
    }
    sentDiscovery_ = wantDiscovery_;

    const auto profilePath = [](Id service) { return "/softkey/service" + std::to_string(service); };
    std::erase_if(sentRecords_, [&](const auto& sent) {
        const auto wanted = wantedRecords_.find(sent.first);
        if (wanted != wantedRecords_.end() && wanted->second == sent.second) return false;
        daemon_.call({}, "/org/bluez", kProfileManager, "UnregisterProfile", "o", profilePath(sent.first).c_str());
        return true;
    });
    for (const auto& [service, xml] : wantedRecords_) {
        if (!sentRecords_.emplace(service, xml).second) continue;
        // A profile's UUID may be registered only once on a PC, but need not be the record's.
        const std::string uuid = hexOf(processId(), 8) + "-50F7-4CE0-8000-" + hexOf(service, 12);
        daemon_.call(complaint("publish a service"), "/org/bluez", kProfileManager, "RegisterProfile", "osa{sv}",
                     profilePath(service).c_str(), uuid.c_str(), 2, "Role", "s", "server", "ServiceRecord", "s",
                     xml.c_str());
    }
}

std::vector<DeviceInfo> Adapter::poll() {
    if (daemon_.queuedCalls() == 0) sendChanges();
    std::vector<DeviceInfo> heard;
    for (const std::string& path : daemon_.poll()) {
        if (const auto device = deviceAt(path)) heard.push_back(*device);
    }
    return heard;
}

}  // namespace softkey::bluetooth
