#include "host/workbench/baseline.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/os/files.h"
#include "host/core/session/pictures.h"
#include "host/core/usage_error.h"
#include "host/workbench/results_file.h"

namespace softkey::host {
namespace {

// The later picture, faded, with the pixels that changed in magenta.
Bitmap highlightChanges(const Bitmap& before, const Bitmap& after) {
    constexpr Pixel kMagenta = 0xFFE0007A;
    Bitmap marked = after;
    for (size_t at = 0; at < marked.pixels.size(); ++at) {
        const Pixel faded = grey(192 + brightnessOf(after.pixels[at]) / 4);
        marked.pixels[at] = before.pixels[at] == after.pixels[at] ? faded : kMagenta;
    }
    return marked;
}

// Higher is worse. The ways of not working rank alike, since none of them is an improvement on another.
int severity(const Result& result) {
    const int verdict = std::min(static_cast<int>(result.verdict), static_cast<int>(Verdict::Blank));
    return 2 * verdict + (result.hasFailed() || result.verdict == Verdict::NotAMidlet ? 1 : 0) +
           (result.failures.empty() ? 0 : 2 * static_cast<int>(std::size(kVerdictNames)));
}

std::string contentKey(const Result& result) {
    return fmt::format("{} {} {}", result.sha256, result.midlet, result.script);
}

}  // namespace

std::string_view toString(Change::Kind kind) {
    constexpr std::string_view kNames[] = {"regression", "untested", "improvement", "changed", "added", "removed"};
    return kNames[static_cast<int>(kind)];
}

Baseline::Baseline(std::string folder, std::string out) : folder_(std::move(folder)), out_(std::move(out)) {
    std::error_code absent;
    if (std::filesystem::equivalent(folder_, out_, absent)) {
        throw UsageError("--baseline and --out are the same folder, so the run would overwrite its baseline");
    }
    results_ = blaming("--baseline", [this] { return readFindings(folder_).results; });
}

std::vector<Change> Baseline::compare(const std::vector<Result>& results) const {
    std::map<std::string, const Result*> unmatched;
    for (const Result& each : results_) unmatched[each.id] = &each;
    std::vector<Change> changes;
    const auto pairUp = [&](auto found, const Result& after) {
        if (auto change = compare(*found->second, after)) changes.push_back(std::move(*change));
        unmatched.erase(found);
    };

    std::vector<const Result*> strangers;
    for (const Result& after : results) {
        const auto found = unmatched.find(after.id);
        if (found == unmatched.end()) {
            strangers.push_back(&after);
        } else {
            pairUp(found, after);
        }
    }
    // A JAR that was renamed or moved is still the same game.
    std::map<std::string, std::string> idsByContent;
    for (const auto& [id, before] : unmatched) idsByContent.emplace(contentKey(*before), id);
    for (const Result* after : strangers) {
        const auto found = unmatched.find(after->sha256.empty() ? "" : idsByContent[contentKey(*after)]);
        if (found != unmatched.end()) {
            pairUp(found, *after);
        } else {
            changes.push_back({Change::Kind::Added, after->id, after->title(), std::string(toString(after->verdict))});
        }
    }
    for (const auto& [id, before] : unmatched) {
        changes.push_back(
            {Change::Kind::Removed, id, before->title(), fmt::format("was {}", toString(before->verdict))});
    }
    std::ranges::stable_sort(changes, {}, &Change::kind);
    return changes;
}

std::optional<Change> Baseline::compare(const Result& before, const Result& after) const {
    if (!after.hostFailure.empty()) return Change{Change::Kind::Untested, after.id, after.title(), after.reason};
    Change change{Change::Kind::Pictures, after.id, after.title()};
    if (severity(after) > severity(before)) change.kind = Change::Kind::Regression;
    if (severity(after) < severity(before)) change.kind = Change::Kind::Improvement;
    if (before.verdict != after.verdict) {
        change.detail = fmt::format("{} -> {}: {}", toString(before.verdict), toString(after.verdict), after.reason);
    } else if (change.kind != Change::Kind::Pictures) {
        change.detail = after.failures.empty() ? "its script now passes" : after.failures.front();
    } else if (before.framesHash != after.framesHash) {
        change.detail = "the frames differ";
    } else {
        return std::nullopt;
    }
    if (before.frameHash != after.frameHash && !before.pictures.empty() && !after.pictures.empty()) {
        illustrate(change, before, after);
    }
    return change;
}

void Baseline::illustrate(Change& change, const Result& before, const Result& after) const {
    Bitmap earlier;
    try {
        earlier = loadPicture(folder_ + "/" + before.pictures.back().path);
    } catch (const FileError&) {
        change.detail += " (the baseline's picture cannot be read)";
        return;
    }
    change.before = caseFolder(after.id) + "/baseline.png";
    change.after = after.pictures.back().path;
    savePicture(out_ + "/" + change.before, earlier);
    const Bitmap later = loadPicture(out_ + "/" + change.after);
    if (earlier.bounds() != later.bounds()) return;
    change.difference = caseFolder(after.id) + "/difference.png";
    change.detail += fmt::format(" ({:.1f}% of the last picture)", percentDiffering(earlier, later));
    savePicture(out_ + "/" + change.difference, highlightChanges(earlier, later));
}

}  // namespace softkey::host
