#include "host/library/play_tracker.h"

#include <algorithm>
#include <utility>

#include "host/core/session/pictures.h"
#include "host/core/settings/folders.h"
#include "host/library/covers/cover_pictures.h"
#include "host/library/marks.h"
#include "host/run/terminal.h"
#include "midp/graphics/surface.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

// Before this a game shows its maker's logos.
constexpr Time kFirstGlance = 10s;
constexpr Time kBetweenGlances = 2s;
constexpr size_t kMostGlances = 6;
// A kill loses no more than this.
constexpr auto kBetweenStores = 60s;
// A game that has been played for this long works, whatever ended it.
constexpr int64_t kProvingSeconds = 60;

Marks::LastRun howItRan(Phone& phone) {
    if (phone.status() == PhoneStatus::Crashed || !phone.diagnosis().empty()) return Marks::LastRun::Failed;
    return phone.frames().frames > 0 ? Marks::LastRun::Worked : Marks::LastRun::None;
}

}  // namespace

void PlayTracker::follow(Session& session, bool isStopped) {
    const auto now = std::chrono::steady_clock::now();
    const auto before = std::exchange(lastFollowed_, now);
    if (isStopped || !before) return;
    // A longer gap means that the PC was asleep.
    unstored_ += std::min<std::chrono::steady_clock::duration>(now - *before, 1s);
    if (session.now() >= kFirstGlance && std::chrono::abs(session.now() - glancedAt_) >= kBetweenGlances)
        glance(session);
    if (unstored_ >= kBetweenStores) store(session);
}

void PlayTracker::glance(Session& session) {
    glancedAt_ = session.now();
    const Bitmap& picture = session.phone(1).picture().pixels();
    const double richness = richnessOf(picture);
    if (richness < kLeastRichness) return;
    glances_.push_back({picture, richness});
    if (glances_.size() > kMostGlances) glances_.pop_front();
}

void PlayTracker::store(Session& session) {
    Phone& phone = session.phone(1);
    const std::string hash = phone.setup().game->sha256;
    const auto seconds = std::chrono::round<std::chrono::seconds>(unstored_);
    unstored_ -= seconds;
    const auto edit = [seconds, ran = howItRan(phone), now = std::chrono::system_clock::now()](Marks& marks) {
        marks.secondsPlayed += std::max<int64_t>(0, seconds.count());
        marks.lastPlayed = std::chrono::system_clock::to_time_t(now);
        if (ran != Marks::LastRun::None) marks.lastRun = ran;
        if (marks.secondsPlayed >= kProvingSeconds) marks.lastRun = Marks::LastRun::Worked;
    };
    // The very last pictures are often of the menu that led out of the game, which is much plainer.
    double richest = 0;
    for (const Glance& each : glances_) richest = std::max(richest, each.richness);
    while (!glances_.empty() && glances_.back().richness < 0.75 * richest) glances_.pop_back();
    const int turns = phone.setup().game->quarterTurns(phone.setup().settings);
    writer_.post([hash, edit, turns, picture = glances_.empty() ? Bitmap() : glances_.back().picture] {
        try {
            const MarkFiles files(dataFolder());
            files.change(hash, edit);
            if (!picture.pixels.empty()) savePicture(files.picturePath(hash), turnedClockwise(picture, turns));
        } catch (const std::runtime_error& error) {
            tell(error.what());
        }
    });
    played_.insert(hash);
}

void PlayTracker::finish(Session& session) {
    store(session);
    lastFollowed_.reset();
    unstored_ = {};
    glancedAt_ = {};
    glances_.clear();
}

std::set<std::string> PlayTracker::takePlayed() {
    writer_.finish();
    return std::exchange(played_, {});
}

}  // namespace softkey::host
