#include "jsr82/bluez/adapter.h"

#include <algorithm>

#include "base/os/process.h"

namespace softkey::bluetooth {
namespace {

constexpr char kProfileManager[] = "org.bluez.ProfileManager1";
// A restart passes through several states in a moment, and only one that lasts is worth telling.
constexpr std::chrono::milliseconds kTroublePatience{500};

DeviceInfo infoOf(const Daemon::Object& object) {
    std::string address = object.text("Address");
    std::erase(address, ':');
    DeviceInfo info{parseAddress(address).value_or(0), static_cast<int>(object.number("Class") & 0xFFFFFF)};
    // A device's alias is only its address until its name is known.
    const char* property = object.isAdapter ? "Alias" : "Name";
    if (object.texts.contains(property)) info.name = object.text(property);
    return info;
}

std::string chooseAdapter(const Daemon& daemon, const std::string& name) {
    std::string problem = name.empty() ? "this PC has no Bluetooth adapter" : "there is no adapter " + name;
    for (const auto& [path, object] : daemon.objects()) {
        if (!object.isAdapter || (!name.empty() && !path.ends_with("/" + name))) continue;
        if (object.number("Powered")) return path;
        problem = "the adapter " + path.substr(path.rfind('/') + 1) + " is off (try `bluetoothctl power on`)";
    }
    throw SetupError(problem);
}

}  // namespace

Adapter::Adapter(const std::string& name, const PairingOptions& pairing, Notify alert)
    : alert_(std::move(alert)),
      path_(chooseAdapter(daemon_, name)),
      local_(infoOf(daemon_.objects().at(path_))),
      visibility_(daemon_, daemon_.objects().at(path_), alert_) {
    // Any agent makes the PC accept pairings, so there is none unless somebody can answer.
    if (pairing.canAnswer()) agent_.emplace(daemon_, pairing, alert_);
}

Adapter::~Adapter() {
    agent_.reset();
    daemon_.dropUnsentCalls();
    if (!path_.empty()) visibility_.restore(path_);
    daemon_.finishCalls();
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
    return [this, action](const std::string& message) { alert_("BlueZ could not " + action + ": " + message); };
}

void Adapter::followAdapter() {
    const auto isOurs = [this](const auto& each) {
        return each.second.isAdapter && infoOf(each.second).address == local_.address;
    };
    const auto found = std::ranges::find_if(daemon_.objects(), isOurs);
    const bool isThere = found != daemon_.objects().end();
    path_ = isThere ? found->first : "";
    if (isThere) local_ = infoOf(found->second);
    if (!daemon_.isRunning()) return reportTrouble("bluetoothd has stopped");
    if (!isThere) return reportTrouble("The Bluetooth adapter has gone");
    reportTrouble(found->second.number("Powered") ? "" : "The Bluetooth adapter is switched off");
}

void Adapter::reportTrouble(const std::string& trouble) {
    const auto now = std::chrono::steady_clock::now();
    if (std::exchange(trouble_, trouble) != trouble) {
        troubleSince_ = now;
        if (trouble.empty()) alert_("Bluetooth is back, and phones can find the game again");
    }
    if (trouble.empty()) reportedTrouble_.clear();
    if (trouble == reportedTrouble_ || now - troubleSince_ < kTroublePatience) return;
    reportedTrouble_ = trouble;
    alert_(trouble + "; no phone can find the game until it is back");
}

void Adapter::sendChanges() {
    if (std::exchange(generation_, daemon_.generation()) != daemon_.generation()) {
        sentRecords_.clear();
        if (agent_) agent_->enrol();
    }
    visibility_.keep(path_, daemon_.objects().at(path_));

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
    if (trouble_.empty() && daemon_.queuedCalls() == 0) sendChanges();
    const std::set<std::string> heardPaths = daemon_.poll();
    followAdapter();
    if (agent_) agent_->poll();
    if (!trouble_.empty()) {
        discoveryFailed_ = true;
        sentDiscovery_ = false;
    }
    std::vector<DeviceInfo> heard;
    for (const std::string& path : heardPaths) {
        if (const auto device = deviceAt(path)) heard.push_back(*device);
    }
    return heard;
}

}  // namespace softkey::bluetooth
