#include "host/run/info.h"

#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "host/core/settings/folders.h"
#include "host/extract/embedded_files.h"
#include "host/run/json.h"
#include "host/run/state_slots.h"
#include "vm/classfile/descriptor.h"

namespace softkey::host {
namespace {

std::vector<std::string> withDots(std::vector<std::string> classNames) {
    for (std::string& name : classNames) name = vm::dotted(name);
    return classNames;
}

using FormatCounts = std::map<std::string, int>;

// What lies within each of the game's own archives, by the archive's path.
std::map<std::string, FormatCounts> contentsOfPacks(const Game& game) {
    uint64_t budget = uint64_t{256} << 20;
    std::map<std::string, FormatCounts> packs;
    for (const midp::Asset& asset : game.assets) {
        if (asset.format != "data" || asset.size > budget) continue;
        budget -= asset.size;
        try {
            const Bytes bytes = game.suite.jar->readResource(asset.path).value_or(Bytes());
            for (const EmbeddedFile& file : findEmbeddedFiles(bytes)) ++packs[asset.path][std::string(file.format)];
        } catch (const ZipError&) {
            // It stays plain data.
        }
    }
    return packs;
}

std::string assetSummary(const Game& game) {
    const std::map<std::string, FormatCounts> packs = contentsOfPacks(game);
    FormatCounts counts;
    FormatCounts packed;
    for (const midp::Asset& asset : game.assets) ++counts[packs.contains(asset.path) ? "pack" : asset.format];
    for (const auto& pack : packs) {
        for (const auto& [format, count] : pack.second) packed[format] += count;
    }
    std::string summary = fmt::format("{} classes", game.suite.jar->classNames().size());
    for (const auto& [format, count] : counts) summary += fmt::format(", {} {}", count, format);
    const char* separator = "; in the packs:";
    for (const auto& [format, count] : packed)
        summary += fmt::format("{} {} {}", std::exchange(separator, ","), count, format);
    return summary;
}

}  // namespace

std::string describeGame(const Game& game) {
    const midp::Suite& suite = game.suite;
    std::string text;
    const auto row = [&text](std::string_view label, const std::string& value) {
        if (!value.empty()) text += fmt::format("{:<14}{}\n", label, value);
    };
    row("Name", suite.name());
    row("Vendor", suite.vendor());
    row("Version", suite.attribute("MIDlet-Version"));
    row("Description", suite.attribute("MIDlet-Description"));
    row("Profile", suite.attribute("MicroEdition-Profile"));
    row("Configuration", suite.attribute("MicroEdition-Configuration"));
    for (size_t index = 0; index < suite.midlets.size(); ++index) {
        row(fmt::format("MIDlet {}", index + 1),
            fmt::format("{} ({})", suite.midlets[index].name, suite.midlets[index].className));
    }
    std::string apis;
    for (const midp::ApiUse& api : game.apis) apis += (apis.empty() ? "" : ", ") + api.name;
    row("APIs", apis);
    for (const std::string& line : game.explainMissingApis()) row("Missing", line);
    row("Handset", game.explainHandset(game.settingsBeside()));
    row("Contents", assetSummary(game));
    row("JAR", fmt::format("{} ({} bytes)", suite.jarPath, suite.jar->bytes().size()));
    row("JAD", suite.jadPath);
    row("SHA-256", game.sha256);
    row("Settings", game.settingsPath());
    row("States", StateSlots(dataFolder(), {game.sha256}).folder());
    for (const std::string& note : suite.notes) row("Note", note);
    return printable(text);
}

std::string describeGameAsJson(const Game& game) {
    const midp::Suite& suite = game.suite;
    Json midlets = Json::array();
    for (const midp::MidletEntry& midlet : suite.midlets) {
        midlets.push_back({{"number", midlets.size() + 1},
                           {"name", midlet.name},
                           {"icon", midlet.icon},
                           {"class", midlet.className}});
    }
    Json apis = Json::array();
    for (const midp::ApiUse& api : game.apis) {
        apis.push_back({{"name", api.name},
                        {"supported", api.missing.empty()},
                        {"classes", withDots(api.classes)},
                        {"missing", withDots(api.missing)}});
    }
    const std::map<std::string, FormatCounts> packs = contentsOfPacks(game);
    Json assets = Json::array();
    for (const midp::Asset& asset : game.assets) {
        assets.push_back({{"path", asset.path}, {"size", asset.size}, {"format", asset.format}});
        if (asset.width) assets.back().update({{"width", asset.width}, {"height", asset.height}});
        if (const auto pack = packs.find(asset.path); pack != packs.end())
            assets.back().update({{"format", "pack"}, {"holds", pack->second}});
    }
    const midp::Handset handset = game.handset({});
    return jsonText({
        {"version", 1},
        {"name", suite.name()},
        {"vendor", suite.vendor()},
        {"jar", suite.jarPath},
        {"jad", suite.jadPath.empty() ? Json() : Json(suite.jadPath)},
        {"size", suite.jar->bytes().size()},
        {"sha256", game.sha256},
        {"attributes", suite.attributes},
        {"midlets", midlets},
        {"apis", apis},
        {"handset",
         {{"device", handset.name},
          {"device_reason", game.guess.deviceReason},
          {"screen", toString(handset.screen)},
          {"screen_reason", game.guess.screenReason},
          {"rotation", 90 * game.guess.quarterTurns}}},
        {"class_count", suite.jar->classNames().size()},
        {"assets", assets},
        {"notes", suite.notes},
    });
}

}  // namespace softkey::host
