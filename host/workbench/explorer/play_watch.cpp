#include "host/workbench/explorer/play_watch.h"

#include <utility>

#include "base/strict_math.h"
#include "host/core/session/phone.h"
#include "host/workbench/explorer/thumbnail.h"
#include "midp/graphics/surface.h"
#include "midp/suite/jar.h"
#include "vm/classfile/bytecode.h"
#include "vm/classfile/class_file.h"

namespace softkey::host {
namespace {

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

// The weights are those of a logistic regression on model-labelled runs of commercial games.
double playScore(double reached, double fresh, double sites, double detail) {
    // The fit had no games this small, so they are judged by their shares.
    constexpr double kFewestSites = 3000;
    const double scale = std::max(1.0, kFewestSites / sites);
    return 6.7 * strict::log(reached * scale + 20) - 4.35 * strict::log(sites * scale) +
           1.1 * strict::log(fresh * scale + 20) + 2.5 * detail - 20.6;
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
    constexpr double kLikely = -0.2;
    const SiteSet steady = window & lastWindow_;
    lastWindow_ = window;
    double score = kNoEvidence;
    if (steady.size() > 0 && siteCount > 0 && phone.screen().kind == midp::ScreenKind::Canvas) {
        score = playScore(reached.size(), steady.countOutside(reachedEarlier_.front()), siteCount,
                          detailOf(phone.picture().pixels()));
    }
    if (reachedEarlier_.size() == kWindowsOfFreshness) reachedEarlier_.erase(reachedEarlier_.begin());
    reachedEarlier_.push_back(reached);
    // It must hold for two windows, which a screen that only passes does not.
    peak_ = std::max(peak_, std::min(score, std::exchange(lastScore_, score)));
    if (!since_ && peak_ >= kLikely) since_ = now - kWindow;
}

bool PlayWatch::isCertain() const {
    constexpr double kCertain = 3;
    return peak_ >= kCertain;
}

}  // namespace softkey::host
