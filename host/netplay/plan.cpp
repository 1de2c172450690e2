#include <fmt/core.h>

#include "base/text.h"
#include "host/core/usage_error.h"
#include "host/netplay/guest.h"
#include "host/netplay/host.h"
#include "host/netplay/invitation.h"

namespace softkey::host::netplay {
namespace {

void checkNetplayOptions(const Options& options, const SessionSetup& setup) {
    constexpr Time kLongestDelay = std::chrono::seconds(2);
    const bluetooth::NetworkOptions& network = setup.network;
    const bool joins = !options.join.empty();
    if (!joins && options.listen.empty())
        throw UsageError("--name, --players and --spectate need --netplay or --netplay-listen");
    if (joins && !options.listen.empty())
        throw UsageError("give --netplay to join a game or --netplay-listen to host one, not both");
    if (joins && options.room.empty()) throw UsageError("--netplay needs the --room code that the host was given");
    if (joins && options.players) throw UsageError("--players is for the host");
    if (!joins && options.spectates) throw UsageError("--spectate is for joining with --netplay");
    if (!network.link.empty() || !network.linkListen.empty() || (network.radio != "virtual" && network.radio != "off"))
        throw UsageError("netplay runs all the phones on the virtual radio, so it takes no link and no other radio");
    if (options.latency + options.jitter > kLongestDelay)
        throw UsageError("in netplay, --latency and --jitter may come to 2s at most");
    const int phones = static_cast<int>(setup.phones.size());
    if (phones > 1 && options.players > phones)
        throw UsageError(fmt::format("--players is {}, and there are only {} phones", options.players, phones));
    for (const PhoneSetup& phone : setup.phones) {
        if (phone.game->sha256 != setup.phones.front().game->sha256)
            throw UsageError("netplay is for one game on every phone; unlike games can meet over --link");
        if (const size_t count = phone.game->suite.midlets.size(); std::cmp_greater(phone.midlet, count))
            throw UsageError(
                fmt::format("{}: there is no MIDlet {}; it has {}", phone.game->suite.jarPath, phone.midlet, count));
    }
}

}  // namespace

Plan makePlan(Options options, SessionSetup& setup, Console::Writer output, bool isReplay) {
    if (const auto invitation = parseInvitation(options.join); invitation && !invitation->address.empty()) {
        if (invitation->isLink) throw UsageError("that invitation is to a link radio's room; join it with --link");
        options.join = invitation->address;
        if (options.room.empty()) options.room = invitation->code;
    }
    checkNetplayOptions(options, setup);
    // These three were meant for the line between the PCs.
    setup.network.room.clear();
    if (!isReplay) {
        setup.network.latency = bluetooth::NetworkOptions().latency;
        setup.network.jitter = Time(0);
    }

    Plan plan{.options = std::move(options), .phones = std::move(setup.phones), .output = std::move(output)};
    plan.isReplay = isReplay;
    plan.saves = std::make_unique<OwnSaves>(plan.phones.front(), [output = plan.output](const std::string& line) {
        output(Console::Stream::Notice, "softkey: " + printable(line));
    });
    for (PhoneSetup& phone : plan.phones) {
        const bool isOwn = &phone == &plan.phones.front();
        midp::SaveData saves = isOwn ? plan.saves->latest() : midp::SaveData();
        if (isReplay && !isOwn) saves = midp::SavesKeeper(phone.dataFolder, phone.savesKey()).latest();
        phone.heldSaves = std::make_shared<midp::SaveData>(std::move(saves));
        phone.dataFolder.clear();
        // Neither would give the same run on every PC.
        for (const char* name : {"allow-network", "renderer"}) phone.settings.erase(name);
        if (!isOwn) phone.settings.erase("render-scale");
    }
    setup.phones = {plan.phones.front()};
    return plan;
}

std::unique_ptr<Netplay> Netplay::start(Plan plan, Session& session) {
    if (plan.options.join.empty()) return std::make_unique<Host>(std::move(plan), session);
    return std::make_unique<Guest>(std::move(plan), session);
}

}  // namespace softkey::host::netplay
