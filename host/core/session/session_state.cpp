// A session in a state.

#include <fmt/core.h>

#include "base/archive/archive.h"
#include "base/text.h"
#include "host/core/session/session.h"
#include "host/core/session/timing.h"
#include "host/core/usage_error.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

// What a state holds of a session besides its phones and its network.
struct SessionBasics {
    Time now{0};
    int64_t startDate = 0;
    bluetooth::NetworkOptions network;

    void serialize(Archive& archive) {
        constexpr int64_t kFarthestDate = int64_t{1} << 61;
        constexpr Time kLongestDelay = std::chrono::hours(1);
        int timingVersion = kTimingVersion;
        archive("timingVersion", timingVersion);
        archive("now", now, Time::zero(), Archive::kLongestTime / 2);
        archive.require(now % Session::kStep == Time::zero(), "its time lies between two steps");
        archive("startDate", startDate, -kFarthestDate, kFarthestDate);
        archive.group("radio", [&] {
            archive("kind", network.radio);
            archive.require(network.radio == "virtual" || network.radio == "off", "it reaches outside");
            archive("latency", network.latency, Time::zero(), kLongestDelay);
            archive("jitter", network.jitter, Time::zero(), kLongestDelay);
            archive("bandwidth", network.bandwidth);
        });
    }
};

StateSummary::Phone summaryOf(Phone& phone) {
    const Game& game = *phone.setup().game;
    return {game.suite.name(),
            game.suite.vendor(),
            game.suite.attribute("MIDlet-Version"),
            game.sha256,
            phone.setup().midlet,
            phone.handset().name,
            phone.picture().pixels()};
}

void requireSameGames(const StateSummary& summary, const std::vector<PhoneSetup>& phones) {
    if (phones.size() < summary.phones.size()) {
        throw StateError(
            fmt::format("it has {} phones, and there is a game for only {}", summary.phones.size(), phones.size()));
    }
    for (size_t index = 0; index < summary.phones.size(); ++index) {
        const StateSummary::Phone& saved = summary.phones[index];
        const Game& game = *phones[index].game;
        if (saved.jarSha256 == game.sha256) continue;
        constexpr size_t kDigitsShown = 12;
        throw StateError(fmt::format("it is for another JAR: {} (SHA-256 {}), and not {} ({})", shortened(saved.name),
                                     saved.jarSha256.substr(0, kDigitsShown), shortened(game.suite.name()),
                                     game.sha256.substr(0, kDigitsShown)));
    }
}

}  // namespace

State Session::saveState() {
    if (network_->reachesOutside())
        throw UsageError("a state cannot be saved while Bluetooth reaches outside this program");
    State state{{SOFTKEY_VERSION, 0, now_}, phone(1).vm_->library()};
    state.session = Archive::save([this](Archive& archive) {
        SessionBasics{now_, startDate_, networkOptions_}.serialize(archive);
        archive.list("phones", phones_, [&](std::unique_ptr<Phone>& phone) {
            phone->serializeSetup(archive);
            phone->serializeContents(archive);
        });
        archive("network", *network_);
    });
    for (const auto& phone : phones_) state.summary.phones.push_back(summaryOf(*phone));
    return state;
}

LoadedState Session::loadState(const State& state) {
    std::vector<PhoneSetup> setups;
    setups.reserve(phones_.size());
    for (const auto& phone : phones_) setups.push_back(phone->setup());
    return loadState(state, std::move(setups));
}

LoadedState Session::loadState(const State& state, std::vector<PhoneSetup> setups) {
    if (network_->reachesOutside()) throw StateError("Bluetooth reaches outside this program");
    requireSameGames(state.summary, setups);
    SessionBasics basics;
    std::unique_ptr<bluetooth::Network> network;
    std::vector<std::unique_ptr<Phone>> phones;
    Archive::load(state.session, [&](Archive& archive) {
        basics.serialize(archive);
        network = std::make_unique<bluetooth::Network>(basics.network);
        size_t index = 0;
        archive.list("phones", phones, [&](std::unique_ptr<Phone>& phone) {
            archive.require(index < state.summary.phones.size(), "the summary lacks it");
            phone = std::make_unique<Phone>(index + 1, std::move(setups[index]), console_, *network, archive,
                                            state.library);
            archive.require(phone->vm_->now() >= basics.now, "its clock is behind");
            ++index;
        });
        archive.require(phones.size() == state.summary.phones.size(), "it lacks a phone");
        archive("network", *network);
    });

    // The present games' saves must be on disk before they are compared with the state's.
    for (const auto& phone : phones_) midp::finishSaves(*phone->vm_);
    LoadedState loaded;
    try {
        for (const auto& phone : phones) loaded.savesAreNewer |= phone->resumeSaves();
    } catch (const midp::SavesError& error) {
        throw StateError(error.what());
    }

    phones_ = std::move(phones);
    network_ = std::move(network);
    networkOptions_ = basics.network;
    now_ = basics.now;
    startDate_ = basics.startDate;
    library_ = state.library;
    inputs_.resize(1);
    lastInput_ = 0;
    ++loadCount_;
    if (phoneCount() > 1) console_.showPhoneNumbers();
    updateListening();
    return loaded;
}

}  // namespace softkey::host
