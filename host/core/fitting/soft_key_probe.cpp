#include "host/core/fitting/soft_key_probe.h"

#include <algorithm>
#include <map>

#include "midp/handset/profiles.h"

namespace softkey::host {
namespace {

using midp::Handset;
using midp::Key;

constexpr Time kAnswerTime = std::chrono::milliseconds(300);
// It is used with the sign of the code that it stands in for, since some games ignore all negative codes.
constexpr int kMeaninglessCode = 29;

// The presses of one moment. Each is of the same key at the same time, so only its code can make a difference.
class Presses {
public:
    Presses(UnseenPhone& unseen, Key key, const Handset& own)
        : unseen_(unseen), key_(key), own_(own), start_(unseen.session().checkpoint()) {}

    // The other keys have the profile's codes meanwhile, so that getGameAction gives no meaning to this one.
    bool isAnswered(const Handset& profile, int code) {
        const int meaningless = code < 0 ? -kMeaninglessCode : kMeaninglessCode;
        if (!unanswered_.contains(meaningless)) unanswered_[meaningless] = picturesAfter(own_, meaningless);
        return picturesAfter(profile, code) != unanswered_[meaningless];
    }

private:
    std::vector<uint64_t> picturesAfter(const Handset& profile, int code) {
        std::array<int, 8> codes = profile.controlKeyCodes;
        codes[static_cast<size_t>(key_) - static_cast<size_t>(Key::Up)] = code;
        unseen_.phone().setControlKeyCodes(codes);
        std::vector<uint64_t> pictures = unseen_.press(key_, kAnswerTime);
        unseen_.phone().setControlKeyCodes(own_.controlKeyCodes);
        unseen_.restore(start_);
        return pictures;
    }

    UnseenPhone& unseen_;
    Key key_;
    const Handset& own_;
    Session::Checkpoint start_;
    std::map<int, std::vector<uint64_t>> unanswered_;
};

// Siemens' soft keys have the codes of Nokia's up and right, which a game for Nokia answers along with down and left.
bool isTakenForArrow(Presses& presses, const Handset& profile, int code) {
    const Handset& usual = midp::handsetProfiles().front();
    if (usual.gameAction(code) == 0) return false;
    return presses.isAnswered(profile, usual.keyCode(Key::Down)) ||
           presses.isAnswered(profile, usual.keyCode(Key::Left));
}

std::string_view makerOf(const Handset& profile) {
    return std::string_view(profile.name).substr(0, profile.name.find('-'));
}

}  // namespace

void SoftKeyProbe::probe(UnseenPhone& unseen, bool triesOtherMakers) {
    const midp::ScreenSummary screen = unseen.phone().screen();
    // A soft key that has a command never reaches the game as a code.
    if (screen.kind != midp::ScreenKind::Canvas || !screen.leftSoftKey.empty() || !screen.rightSoftKey.empty()) return;
    Presses presses(unseen, Key::Soft1, own_);
    std::set<int> tried;
    const auto tryProfile = [&](const Handset& profile) {
        for (const Key key : {Key::Soft2, Key::Soft1}) {
            const int code = profile.keyCode(key);
            if (isSettled() || answered_.contains(code) || !tried.insert(code).second) continue;
            if (!presses.isAnswered(profile, code)) continue;
            if (&profile == &own_ || !isTakenForArrow(presses, profile, code)) answered_.insert(code);
        }
    };
    tryProfile(own_);
    if (triesOtherMakers) std::ranges::for_each(midp::handsetProfiles(), tryProfile);
}

const Handset* SoftKeyProbe::betterProfile() const {
    if (isSettled()) return nullptr;
    const auto answers = [this](const Handset& profile) {
        return answered_.count(profile.keyCode(Key::Soft1)) + answered_.count(profile.keyCode(Key::Soft2));
    };
    // One code of the phone's own is not enough, since Nokia's left soft key has the code of Motorola's down.
    const Handset* best = &own_;
    for (const Handset& profile : midp::handsetProfiles()) {
        const bool isKin = best != &own_ && makerOf(profile) == makerOf(own_);
        if (answers(profile) > answers(*best) || (isKin && answers(profile) == answers(*best))) best = &profile;
    }
    return best == &own_ ? nullptr : best;
}

}  // namespace softkey::host
