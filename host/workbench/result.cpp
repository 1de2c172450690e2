#include "host/workbench/result.h"

#include <fmt/core.h>

#include "base/os/files.h"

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

}  // namespace

Result Result::of(const CaseLabel& label, Judgement judgement) {
    return {label, judgement.verdict, std::move(judgement.reason)};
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

Json toJson(const Result& result) {
    Json json{{"id", result.id}, {"verdict", toString(result.verdict)}, {"failed", result.hasFailed()}};
    visitFields(result, [&](const char* name, const auto& value) { json[name] = value; });
    Json& pictures = json["pictures"] = Json::array();
    for (const Result::Picture& each : result.pictures)
        pictures.push_back({{"time_ms", each.timeMs}, {"path", each.path}});
    return json;
}

Result resultFromJson(const Json& json) {
    Result result;
    visitFields(result, [&]<class T>(const char* name, T& value) { value = json.at(name).get<T>(); });
    const std::optional<Verdict> verdict = verdictNamed(json.at("verdict").get<std::string>());
    if (!verdict) throw std::runtime_error("unknown verdict");
    result.verdict = *verdict;
    for (const Json& each : json.at("pictures")) result.pictures.push_back({each.at("time_ms"), each.at("path")});
    return result;
}

Json readJsonFile(const std::string& path) {
    constexpr size_t kLargestFile = size_t{1} << 30;
    const Bytes bytes = readFile(path, kLargestFile);
    return Json::parse(asText(bytes));
}

}  // namespace softkey::host
