#include "host/run/report.h"

#include <set>

#include "base/hashes.h"
#include "host/netplay/netplay.h"
#include "host/run/json.h"

namespace softkey::host {
namespace {

Json exceptionsJson(const vm::Incidents& incidents) {
    Json list = Json::array();
    for (const vm::UncaughtException& each : incidents.exceptions) {
        list.push_back({{"time_ms", toMillis(each.time)},
                        {"thread", each.thread},
                        {"class", each.className},
                        {"message", each.message},
                        {"stack", each.stack}});
    }
    return list;
}

std::set<std::string> apisOf(const std::vector<std::string>& missing) {
    std::set<std::string> apis;
    for (const std::string& name : missing) apis.insert(midp::apiOfMissing(name));
    return apis;
}

Json expectationJson(const Expectation& each) {
    constexpr const char* kOutcomes[] = {"not-reached", "passed", "failed"};
    return {{"line", each.line},
            {"phone", each.phone},
            {"command", each.command},
            {"passed", each.outcome == Expectation::Outcome::Passed},
            {"status", kOutcomes[static_cast<int>(each.outcome)]},
            {"detail", each.detail}};
}

Json netplayJson(const netplay::Netplay& game) {
    const netplay::Netplay::Figures figures = game.figures();
    return {{"phone", game.ownPhone()},
            {"rollbacks", figures.timeline.rollbacks},
            {"replayed_ms", toMillis(figures.timeline.replayed)},
            {"states_taken", figures.statesTaken},
            {"real_ms", toMillis(figures.played)},
            {"waited_ms", toMillis(figures.waited)}};
}

}  // namespace

Report::Report(Session& session, const netplay::Netplay* netplay)
    : session_(session), netplay_(netplay), time_(session.now()) {
    for (const auto& phone : session.phones()) {
        phones_.push_back(
            {phone->status(), phone->frames(), phone->m3gFrames(), session.network().figures(phone->number())});
    }
}

std::string Report::toJson(const std::vector<Expectation>& expectations) const {
    Json report{{"version", 1}, {"phones", Json::array()}, {"expectations", Json::array()}};
    for (const auto& phone : session_.phones()) {
        const Figures& figures = phones_[phone->number() - 1];
        const vm::Incidents& incidents = phone->inspect().incidents();
        report["phones"].push_back({
            {"number", phone->number()},
            {"suite", phone->setup().game->suite.name()},
            {"midlet", phone->midlet().className},
            {"device", phone->handset().name},
            {"screen", toString(phone->handset().screen)},
            {"status", toString(figures.status)},
            {"time_ms", toMillis(time_)},
            {"frames", figures.frames.frames},
            {"m3g_frames", figures.m3gFrames},
            {"frame_hash", formatHash(figures.frames.frameHash)},
            {"frames_hash", formatHash(figures.frames.framesHash)},
            {"exceptions", exceptionsJson(incidents)},
            {"exception_count", incidents.exceptionCount},
            {"missing", incidents.missing},
            {"missing_apis", apisOf(incidents.missing)},
            {"absent_attributes", phone->absentAttributes()},
            {"diagnosis", phone->diagnosis()},
            {"bluetooth",
             {{"connections", figures.bluetooth.connections},
              {"bytes_sent", figures.bluetooth.bytesSent},
              {"bytes_received", figures.bluetooth.bytesReceived}}},
        });
    }
    for (const Expectation& each : expectations) report["expectations"].push_back(expectationJson(each));
    if (netplay_) report["netplay"] = netplayJson(*netplay_);
    return jsonText(report);
}

}  // namespace softkey::host
