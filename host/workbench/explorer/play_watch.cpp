#include "host/workbench/explorer/play_watch.h"

#include <utility>

#include "base/strict_math.h"
#include "host/core/session/phone.h"
#include "midp/graphics/surface.h"
#include "midp/suite/jar.h"
#include "vm/classfile/bytecode.h"
#include "vm/classfile/class_file.h"

namespace softkey::host {
namespace {

// Scores.
constexpr double kPossible = -1;
constexpr double kLikely = 0;
constexpr double kCertain = 3;

int sitesIn(ByteView code) {
    using namespace vm::jvm;
    int sites = 0;
    for (int offset = 0; offset < std::ssize(code);) {
        const vm::Bytecode bytecode = vm::decodeBytecode(code, offset);
        sites += bytecode.opcode >= kGetstatic && bytecode.opcode <= kAnewarray ? 1 : 0;
        offset = bytecode.next;
    }
    return sites;
}

// Levels have more texture than menus, and more green and brown against the blue.
double sceneryIn(const Bitmap& picture) {
    constexpr int kAcross = 120;
    constexpr int kDown = 40;
    int flat = 0;
    int greenOverBlue = 0;
    for (int y = 0; y < kDown; ++y) {
        const Pixel* const row = picture.row((2 * y + 1) * picture.height / (2 * kDown));
        Pixel last = row[0];
        for (int x = 1; x <= kAcross; ++x) {
            const Pixel pixel = row[x * (picture.width - 1) / kAcross];
            flat += pixel == std::exchange(last, pixel) ? 1 : 0;
            greenOverBlue += static_cast<int>(pixel >> 8 & 0xFF) - static_cast<int>(pixel & 0xFF);
        }
    }
    return (0.018 * greenOverBlue - 4.5 * flat) / (kAcross * kDown);
}

// The weights, here and above, are those of a logistic regression on model-labelled runs of commercial games.
double playScore(double reached, double fresh, double sites, const Bitmap& picture) {
    // The fit had no games this small, so they are judged by their shares.
    constexpr double kFewestSites = 3000;
    const double scale = std::max(1.0, kFewestSites / sites);
    return 7.7 * strict::log(reached * scale + 20) - 5.2 * strict::log(sites * scale) +
           1.1 * strict::log(fresh * scale + 20) + sceneryIn(picture) - 16.5;
}

}  // namespace

int countSites(const midp::Jar& jar) {
    int sites = 0;
    for (const std::string& name : jar.classNames()) {
        try {
            const vm::ClassFile file(jar.readClass(name).value_or(Bytes()));
            for (const vm::MemberInfo& method : file.methods) sites += sitesIn(method.bytecode);
        } catch (const std::runtime_error&) {
            // A class that cannot be read will never run either.
        }
    }
    return sites;
}

void PlayWatch::follow(Time now, const SiteSet& window, const SiteSet& reached, int siteCount, Phone& phone) {
    constexpr size_t kWindowsOfFreshness = 8;
    const SiteSet steady = window & lastWindow_;
    lastWindow_ = window;
    double score = kNoEvidence;
    if (steady.size() > 0 && siteCount > 0 && phone.screen().kind == midp::ScreenKind::Canvas) {
        score = playScore(reached.size(), steady.countOutside(reachedEarlier_.front()), siteCount,
                          phone.picture().pixels());
    }
    if (isLikely()) codeSinceLikely_ += reached.countOutside(reachedEarlier_.back());
    if (reachedEarlier_.size() == kWindowsOfFreshness) reachedEarlier_.erase(reachedEarlier_.begin());
    reachedEarlier_.push_back(reached);
    // It must hold for two windows, which a screen that only passes does not.
    peak_ = std::max(peak_, std::min(score, std::exchange(lastScore_, score)));
    if (!possibleSince_ && peak_ >= kPossible) possibleSince_ = now - kWindow;
    if (!likelySince_ && peak_ >= kLikely) likelySince_ = now - kWindow;
}

bool PlayWatch::hasGoneOn() const {
    constexpr int kLeastCode = 60;
    return codeSinceLikely_ >= kLeastCode;
}

bool PlayWatch::isCertain() const {
    return isSteered_ || peak_ >= kCertain;
}

}  // namespace softkey::host
