#include "host/run/info.h"

#include <fmt/core.h>

#include "base/text.h"
#include "host/core/settings/folders.h"
#include "host/run/json.h"
#include "host/run/state_slots.h"
#include "vm/classfile/descriptor.h"

namespace softkey::host {
namespace {

std::vector<std::string> withDots(std::vector<std::string> classNames) {
    for (std::string& name : classNames) name = vm::dotted(name);
    return classNames;
}

std::string assetSummary(const Game& game) {
    std::map<std::string, int> counts;
    for (const midp::Asset& asset : game.assets) ++counts[asset.format];
    std::string summary = fmt::format("{} classes", game.suite.jar->classNames().size());
    for (const auto& [format, count] : counts) summary += fmt::format(", {} {}", count, format);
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
    Json assets = Json::array();
    for (const midp::Asset& asset : game.assets) {
        assets.push_back({{"path", asset.path}, {"size", asset.size}, {"format", asset.format}});
        if (asset.width) assets.back().update({{"width", asset.width}, {"height", asset.height}});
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
