#include "host/run/recording.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/hashes.h"
#include "base/os/files.h"
#include "host/core/usage_error.h"
#include "midp/io/connections.h"
#include "midp/rms/saves.h"

namespace softkey::host {
namespace {

constexpr const char* kRecordStoresEntry = "record-stores";
constexpr const char* kFilesEntry = "files/";
constexpr size_t kMaxRecordedFile = 64 << 20;

// Natives' costs change only with the release, and the library's own bytecode is charged like the game's.
std::string currentTiming() {
    return fmt::format("{}-{}ns-{:.12}", SOFTKEY_VERSION, vm::Options().bytecodeCost.count(),
                       sha256Hex(vm::classLibraryArchive()));
}

std::map<std::string, Bytes> captureSaves(const PhoneSetup& phone) {
    std::map<std::string, Bytes> saves;
    if (phone.dataFolder.empty()) return saves;
    if (std::filesystem::exists(midp::savesFile(phone.dataFolder, phone.suiteName()))) {
        const ScratchFolder scratch;
        const std::string exported = scratch.path() + "/" + kRecordStoresEntry;
        midp::exportSaves(phone.dataFolder, phone.suiteName(), exported);
        saves[kRecordStoresEntry] = readFile(exported, kMaxRecordedFile);
    }
    const std::filesystem::path files = midp::filesFolder(phone.dataFolder, phone.suiteName());
    if (!std::filesystem::exists(files)) return saves;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(files)) {
        if (entry.is_symlink()) continue;
        const std::string name = kFilesEntry + entry.path().lexically_relative(files).string();
        if (entry.is_directory()) saves[name + "/"] = {};
        if (entry.is_regular_file()) saves[name] = readFile(entry.path(), kMaxRecordedFile);
    }
    return saves;
}

void layOutSaves(const std::map<std::string, Bytes>& saves, const PhoneSetup& phone) {
    for (const auto& [name, bytes] : saves) {
        if (name == kRecordStoresEntry) {
            const std::string exported = phone.dataFolder + "/" + name;
            writeFile(exported, asText(bytes));
            midp::importSaves(phone.dataFolder, phone.suiteName(), exported);
        } else if (name.starts_with(kFilesEntry)) {
            const std::string path =
                midp::filesFolder(phone.dataFolder, phone.suiteName()).string() + name.substr(name.find('/'));
            path.ends_with('/') ? void(std::filesystem::create_directories(path)) : writeFile(path, asText(bytes));
        }
    }
}

}  // namespace

RecordedStart captureStart(const SessionSetup& setup) {
    const bluetooth::NetworkOptions& network = setup.network;
    RecordedStart start{currentTiming(), setup.date,     network.radio != "off",
                        network.latency, network.jitter, network.bandwidth};
    for (const PhoneSetup& phone : setup.phones) {
        // The guess is written down too: it may depend on the file's name, and on the JAD beside it.
        const midp::Handset handset = phone.game->handset(phone.settings);
        GameSettings settings = phone.settings;
        settings.set("device", handset.name);
        settings.set("screen", toString(handset.screen));
        for (const char* name : {"speed", "render-scale", "rotation", "allow-network"}) settings.erase(name);
        start.phones.push_back({phone.game->sha256, phone.midlet, settings, captureSaves(phone)});
    }
    return start;
}

std::string writeRecording(const RecordedStart& start, Session& session) {
    std::string text = "# Play this with: softkey run GAME --script FILE\n";
    if (session.reachesOutside())
        text += "# What came from outside the program is not in it, so it will not replay exactly.\n";
    text += writeRecordedStart(start) + '\n' + writeInputs(session.history(), session.now());
    for (const auto& phone : session.phones()) {
        text += fmt::format("# phone {} ended with frame_hash {}\n", phone->number(),
                            formatHash(phone->frames().frameHash));
    }
    return text;
}

Replay::Replay(const RecordedStart& start, const RunOptions& options, SessionSetup& setup) {
    if (start.phones.size() != setup.phones.size()) {
        throw UsageError(fmt::format("{}: it was recorded on {} phone{}, and this run has {}", options.script,
                                     start.phones.size(), start.phones.size() == 1 ? "" : "s", setup.phones.size()));
    }
    if (start.timing != currentTiming()) {
        warnings_.push_back(
            fmt::format("warning: {} was recorded with the timing {}, and this is {}; the replay may drift",
                        options.script, start.timing, currentTiming()));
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
        phone.settings.overlay(options.settings);
        if (options.midlets.empty()) phone.midlet = recorded.midlet;
        phone.dataFolder = fmt::format("{}/phone-{}", saves_.path(), index + 1);
        layOutSaves(recorded.saves, phone);
    }
    if (!options.dataDir.empty())
        warnings_.emplace_back("a recording brings its own saves, so --data-dir is left alone");
}

}  // namespace softkey::host
