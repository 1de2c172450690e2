#include "host/run/recording.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/file_names.h"
#include "base/hashes.h"
#include "base/os/files.h"
#include "base/os/paths.h"
#include "host/core/session/timing.h"
#include "host/core/settings/folders.h"
#include "host/core/usage_error.h"
#include "midp/saves/saves_search.h"
#include "vm/class_library.h"

namespace softkey::host {
namespace {

constexpr const char* kSavesEntry = "all";
// Version 1 had the record stores and each file apart.
constexpr const char* kRecordStoresEntry = "record-stores";
constexpr std::string_view kFilesEntry = "files/";

// The class library is named too, because its own bytecode is charged like the game's. A state brings its own.
std::string currentTiming(bool startsFromState) {
    return fmt::format("{}-{}ns-{:.12}", kTimingVersion, vm::Options().bytecodeCost.count(),
                       startsFromState ? "state" : sha256Hex(vm::ClassLibrary::builtIn()->jar()));
}

std::map<std::string, Bytes> captureSaves(const PhoneSetup& phone) {
    std::optional<Bytes> image = phone.dataFolder.empty() ? std::nullopt : phone.saves().image();
    if (!image) return {};
    return {{kSavesEntry, std::move(*image)}};
}

void layOutSaves(const std::map<std::string, Bytes>& saves, const PhoneSetup& phone) {
    if (saves.empty()) return;
    const std::filesystem::path file = midp::savesFile(phone.dataFolder, phone.savesKey().claimed);
    const std::string files = pathText(std::filesystem::path(file).replace_extension(".files"));
    for (const auto& [name, bytes] : saves) {
        if (!name.starts_with(kFilesEntry)) continue;
        const std::string path = files + pathOnDisk(name.substr(name.find('/')));
        if (path.ends_with('/')) {
            std::filesystem::create_directories(toPath(path));
        } else {
            writeFile(path, asText(bytes));
        }
    }
    for (const auto& [name, bytes] : saves) {
        if (name != kSavesEntry && name != kRecordStoresEntry) continue;
        const std::string exported = phone.dataFolder + "/" + name;
        writeFile(exported, asText(bytes));
        phone.saves().importFrom(exported);
    }
}

}  // namespace

RecordedStart captureStart(const SessionSetup& setup) {
    const bluetooth::NetworkOptions& network = setup.network;
    RecordedStart start{currentTiming(false), setup.date,     network.radio != "off",
                        network.latency,      network.jitter, network.bandwidth};
    for (const PhoneSetup& phone : setup.phones) {
        // The guess is written down too: it may depend on the file's name, and on the JAD beside it.
        const midp::Handset handset = phone.game->handset(phone.settings);
        GameSettings settings = phone.settings;
        settings.set("device", handset.name);
        settings.set("screen", toString(handset.screen));
        if (!settings.get("timing")) settings.set("timing", "handset");
        for (const char* name : {"rotation", "allow-network"}) settings.erase(name);
        for (const char* name : kSettingsUnseenByGame) settings.erase(name);
        start.phones.push_back({phone.game->sha256, phone.midlet, settings, captureSaves(phone)});
    }
    return start;
}

RecordedStart captureStart(const State& state) {
    RecordedStart start{.timing = currentTiming(true), .date = kFixedDate, .state = encodeState(state)};
    for (const StateSummary::Phone& phone : state.summary.phones)
        start.phones.push_back({phone.jarSha256, phone.midlet});
    return start;
}

Replay::Replay(const RecordedStart& start, const RunOptions& options, SessionSetup& setup) {
    if (const std::string timing = currentTiming(!start.state.empty()); start.timing != timing) {
        warnings_.push_back(
            fmt::format("warning: {} was recorded with the timing {}, and this is {}; the replay may drift",
                        options.script, start.timing, timing));
    }
    if (!options.dataDir.empty())
        warnings_.emplace_back("a recording brings its own saves, so --data-dir is left alone");
    if (!start.state.empty()) return;
    if (start.phones.size() != setup.phones.size()) {
        throw UsageError(fmt::format("{}: it was recorded on {} phone{}, and this run has {}", options.script,
                                     start.phones.size(), start.phones.size() == 1 ? "" : "s", setup.phones.size()));
    }
    setup.date = start.date;
    if (!start.hasBluetooth) setup.network.radio = "off";
    setup.network.latency = start.latency;
    setup.network.jitter = start.jitter;
    setup.network.bandwidth = start.bandwidth;
    for (size_t index = 0; index < start.phones.size(); ++index) {
        const RecordedStart::Phone& recorded = start.phones[index];
        PhoneSetup& phone = setup.phones[index];
        if (recorded.sha256 != phone.game->sha256) {
            warnings_.push_back(
                fmt::format("warning: {} was recorded with another JAR than {}; its SHA-256 hash was {}",
                            options.script, phone.game->suite.jarPath, recorded.sha256));
        }
        phone.settings = phone.game->confined(recorded.settings);
        // Releases up to 0.2.0 had no other timing, and so did not name it.
        if (!phone.settings.get("timing")) phone.settings.set("timing", "regular");
        phone.settings.overlay(options.settings);
        if (options.midlets.empty()) phone.midlet = recorded.midlet;
        phone.dataFolder = phoneFolder(saves_.path(), static_cast<int>(index) + 1);
        layOutSaves(recorded.saves, phone);
    }
}

}  // namespace softkey::host
