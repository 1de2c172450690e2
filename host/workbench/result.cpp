#include "host/workbench/result.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/file_names.h"
#include "base/os/files.h"
#include "base/text.h"
#include "host/core/titles/title_names.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

// The plain fields, listed once for both directions.
template <class SomeResult, class Visit>
void visitFields(SomeResult& result, Visit visit) {
    visit("id", result.id);
    visit("file", result.file);
    visit("sha256", result.sha256);
    visit("suite", result.suite);
    visit("vendor", result.vendor);
    visit("midlet", result.midlet);
    visit("midlet_name", result.midletName);
    visit("script", result.script);
    visit("reason", result.reason);
    visit("expectations", result.expectations);
    visit("failures", result.failures);
    visit("device", result.device);
    visit("screen", result.screen);
    visit("status", result.status);
    visit("time_ms", result.timeMs);
    visit("frames", result.frames);
    visit("m3g_frames", result.m3gFrames);
    visit("frame_hash", result.frameHash);
    visit("frames_hash", result.framesHash);
    visit("exceptions", result.exceptions);
    visit("missing", result.missing);
    visit("apis_needed", result.apisNeeded);
    visit("apis_referred", result.apisReferred);
    visit("threads", result.threads);
    visit("reproduce", result.reproduce);
    visit("log", result.log);
    visit("cpu_seconds", result.cpuSeconds);
}

template <class SomeBuild, class Visit>
void visitBuildFields(SomeBuild& build, Visit visit) {
    visit("name", build.name);
    visit("vendor", build.vendor);
    visit("version", build.version);
    visit("main_class", build.mainClass);
    visit("width", build.screen.width);
    visit("height", build.screen.height);
    visit("maker", build.maker);
    visit("languages", build.languages);
    visit("3d", build.is3d);
    visit("bluetooth", build.hasBluetooth);
    visit("touch", build.hasTouch);
    visit("lacks_api", build.lacksApi);
}

// For a JAR that was never opened, or whose results are from a release that did not describe it.
Build buildFromLabel(const CaseLabel& label) {
    return {.sha256 = label.sha256, .name = withoutSignatures(label.suite), .vendor = plainVendor(label.vendor)};
}

template <class Enum>
Enum readName(const Json& json, const char* field, std::span<const std::string_view> names) {
    const std::optional<Enum> value = valueNamed<Enum>(names, json.at(field).get<std::string>());
    if (!value) throw std::runtime_error(fmt::format("unknown {}", field));
    return *value;
}

// Release 0.2.0 wrote none of these.
void readEvidence(const Json& json, Result& result) {
    result.build = buildFromLabel(result);
    if (!json.contains("stage")) {
        result.stage = result.verdict == Verdict::Plays ? Stage::Menu
                       : result.pictures.empty()        ? Stage::None
                                                        : Stage::Logo;
        return;
    }
    result.stage = readName<Stage>(json, "stage", kStageNames);
    if (!json.at("play_ms").is_null()) result.playMs = json.at("play_ms").get<int64_t>();
    for (const Json& each : json.at("warnings")) result.warnings.push_back({each.at("kind"), each.at("detail")});
    json.at("host_failure").get_to(result.hostFailure);
    const Json& build = json.at("build");
    visitBuildFields(result.build, [&]<class T>(const char* name, T& value) { value = build.at(name).get<T>(); });
}

// The library recurses without limit as it copies a value, which parsing does too.
void checkJsonDepth(std::string_view text) {
    constexpr int kDeepest = 100;
    int depth = 0;
    bool isInString = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '"') isInString = !isInString;
        if (c == '\\') ++at;
        if (!isInString) depth += (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0);
        if (depth > kDeepest) throw std::runtime_error(fmt::format("it nests over {} deep", kDeepest));
    }
}

// The paths of a result become links in the pages, and its id the name of a folder.
void checkPaths(Result& result) {
    const std::string& id = result.id;
    const auto isPlain = [](const std::string& name) {
        const auto isAllowed = [](char c) {
            return isAsciiAlphanumeric(c) || c == '.' || c == '-' || c == '_' || c == '~';
        };
        return !name.empty() && !name.starts_with('.') && std::ranges::all_of(name, isAllowed) && isPlainOnDisk(name);
    };
    const std::string folder = caseFolder(id) + "/";
    const auto isInFolder = [&](const std::string* path) {
        return path->empty() || (path->starts_with(folder) && isPlain(path->substr(folder.size())));
    };
    if (!isPlain(id) || !std::ranges::all_of(result.paths(), isInFolder))
        throw UsageError(fmt::format("the case \"{}\" names files outside its folder", excerpt(id)));
}

}  // namespace

Result Result::of(const CaseLabel& label, Judgement judgement) {
    Result result{label, judgement.verdict, std::move(judgement.reason)};
    result.build = buildFromLabel(label);
    return result;
}

std::string Result::title() const {
    const std::string name = midletName.empty() || midletName == suite ? suite : suite + ": " + midletName;
    return script.empty() ? name : fmt::format("{} ({})", name, script);
}

bool Result::hasFailed() const {
    if (!failures.empty() || verdict == Verdict::Crashed) return true;
    return expectations == 0 && verdict > Verdict::Starts && verdict != Verdict::NotAMidlet;
}

std::string Result::stackTraces() const {
    std::string text;
    for (const Json& exception : exceptions) {
        text +=
            fmt::format("{}: {} (thread \"{}\", {} ms)\n", exception.value("class", ""), exception.value("message", ""),
                        exception.value("thread", ""), exception.value("time_ms", 0));
        for (const Json& frame : exception.at("stack")) text += "    at " + frame.get<std::string>() + '\n';
    }
    return text;
}

std::string Result::bestPicture() const {
    const auto inPlay =
        std::ranges::find_if(pictures, [this](const Picture& each) { return playMs && each.timeMs > *playMs; });
    return inPlay != pictures.end() ? inPlay->path : pictures.empty() ? "" : pictures.back().path;
}

std::vector<std::string*> Result::paths() {
    std::vector<std::string*> all{&reproduce, &log};
    for (Picture& picture : pictures) all.push_back(&picture.path);
    return all;
}

Json toJson(const Result& result) {
    Json json{{"id", result.id}, {"verdict", toString(result.verdict)}, {"failed", result.hasFailed()}};
    visitFields(result, [&](const char* name, const auto& value) { json[name] = value; });
    Json& pictures = json["pictures"] = Json::array();
    for (const Result::Picture& each : result.pictures)
        pictures.push_back({{"time_ms", each.timeMs}, {"path", each.path}});
    json["stage"] = toString(result.stage);
    json["play_ms"] = result.playMs ? Json(*result.playMs) : Json();
    Json& warnings = json["warnings"] = Json::array();
    for (const Warning& each : result.warnings) warnings.push_back({{"kind", each.kind}, {"detail", each.detail}});
    json["host_failure"] = result.hostFailure;
    visitBuildFields(result.build, [&](const char* name, const auto& value) { json["build"][name] = value; });
    json["title"] = result.titleName;
    json["title_number"] = result.titleNumber;
    json["duplicate_of"] = result.duplicateOf;
    json["rating"] = toString(result.rating);
    json["rated_by"] = result.ratedBy();
    json["note"] = result.note;
    return json;
}

Result resultFromJson(const Json& json) {
    Result result;
    visitFields(result, [&]<class T>(const char* name, T& value) { value = json.at(name).get<T>(); });
    result.verdict = readName<Verdict>(json, "verdict", kVerdictNames);
    for (const Json& each : json.at("pictures")) result.pictures.push_back({each.at("time_ms"), each.at("path")});
    readEvidence(json, result);
    // The exceptions stay JSON, so this is what checks their fields before a page is half written.
    result.stackTraces();
    checkPaths(result);
    return result;
}

Json readJsonFile(const std::string& path) {
    constexpr size_t kLargestFile = size_t{1} << 30;
    const Bytes bytes = readFile(path, kLargestFile);
    checkJsonDepth(asText(bytes));
    return Json::parse(asText(bytes));
}

}  // namespace softkey::host
