#include "host/workbench/experiments.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "host/core/session/pictures.h"
#include "host/core/settings/time_text.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

constexpr Time kResponseTime = 500ms;
// For a game that is hard at work and shows few frames.
constexpr Time kSlowResponseTime = 8s;
constexpr uint64_t kFramesToRespond = 3;
constexpr int kMostInputsTried = 80;
constexpr int kMostInputsTriedInPlay = 8;
// No shift in timing explains a difference this large.
constexpr double kPlainDifference = 10;

// Sends the inputs that are due from now up to, but not at, `end`.
void replay(Session& session, RunObserver& observer, std::span<const TimedInput> inputs, Time end) {
    const Time start = session.now();
    for (const TimedInput& timed : inputs) {
        if (timed.time < start || timed.time >= end) continue;
        observer.runUntil(session, timed.time);
        session.send(timed.phone, timed.input);
    }
    observer.runUntil(session, end);
}

bool beginsGesture(const TimedInput& timed) {
    using enum Input::Kind;
    return timed.input.kind == KeyDown || timed.input.kind == PointerDown || timed.input.kind == Text;
}

bool showsAlert(Phone& phone) {
    return phone.screen().kind == midp::ScreenKind::Alert;
}

// What phone 1 showed over a stretch of time.
struct Film {
    // Without repeats, so that painting the same picture again is no response.
    std::vector<uint64_t> pictures;
    midp::Surface last;
    bool endsInAlert = false;
};

Film shoot(Session& session, RunObserver& observer, const RunObserver::Mark& from, std::span<const TimedInput> inputs,
           Time length) {
    observer.goBack(session, from);
    Phone& phone = session.phone(1);
    Film film{{phone.frames().frameHash}, {}};
    for (const Time end = session.now() + length; session.now() < end && !session.allOff();) {
        replay(session, observer, inputs, session.now() + Session::kStep);
        if (phone.frames().frameHash != film.pictures.back()) film.pictures.push_back(phone.frames().frameHash);
    }
    film.last = phone.picture();
    film.endsInAlert = showsAlert(phone);
    return film;
}

// The same events at the same times, but of a key that games have no use for.
std::vector<TimedInput> placeboFor(std::span<const TimedInput> inputs) {
    std::vector<TimedInput> placebo(inputs.begin(), inputs.end());
    for (TimedInput& timed : placebo) timed.input = Input::ofKey(midp::Key::Clear, beginsGesture(timed));
    return placebo;
}

// It shows few frames and never rests, as when it loads.
bool hasBeenBusy(const Observations& seen, const RunObserver::Mark& since, Time now) {
    return seen.frames.frames - since.observations.frames.frames < kFramesToRespond &&
           now - seen.lastIdle > kResponseTime / 2;
}

// Goes through the gestures of a run, and plays each moment with and without its own.
class ResponseSearch {
public:
    // A game that is busy must be watched for far longer, so those moments have a pass of their own.
    enum class Moments { Easy, Busy };

    ResponseSearch(Session& session, RunObserver& observer, const PastRun& run)
        : session_(session), observer_(observer), inputs_(run.inputs) {}

    // True once the search is over.
    bool lookFrom(const RunObserver::Mark& start, int mostGestures, Moments moments) {
        observer_.goBack(session_, start);
        for (auto first = inputs_.begin(); first != inputs_.end() && mostGestures > 0; ++first) {
            if (first->time < start.checkpoint.time || first->phone != 1 || !beginsGesture(*first)) continue;
            replay(session_, observer_, inputs_, first->time);
            // Dismissing an error message is not play.
            if (showsAlert(session_.phone(1))) continue;
            --mostGestures;
            const RunObserver::Mark before = observer_.mark(session_);
            const std::optional<Response> response =
                responseTo({first, std::find_if(first + 1, inputs_.end(), beginsGesture)}, before, moments);
            if (!found_ || (response && !response->isAlert)) found_ = response;
            if (found_ && !found_->isAlert) return true;
            observer_.goBack(session_, before);
        }
        return false;
    }

    const std::optional<Response>& found() const { return found_; }
    bool hasMetBusyMoments() const { return hasMetBusyMoments_; }

private:
    std::optional<Response> responseTo(std::span<const TimedInput> gesture, const RunObserver::Mark& before,
                                       Moments moments) {
        Film without = shoot(session_, observer_, before, {}, kResponseTime);
        const bool isBusy = hasBeenBusy(observer_.observations(), before, session_.now());
        hasMetBusyMoments_ |= isBusy;
        if (isBusy != (moments == Moments::Busy)) return std::nullopt;
        const Time length = isBusy ? kSlowResponseTime : kResponseTime;
        if (isBusy) without = shoot(session_, observer_, before, {}, length);
        const Film with = shoot(session_, observer_, before, gesture, length);
        if (with.pictures == without.pictures) return std::nullopt;
        // Handling any event takes time, which is enough to change a picture that follows the clock.
        if (without.pictures.size() > 1 &&
            percentDiffering(with.last.pixels(), without.last.pixels()) < kPlainDifference &&
            shoot(session_, observer_, before, placeboFor(gesture), length).pictures == with.pictures)
            return std::nullopt;
        return Response{gesture.front(), with.endsInAlert};
    }

    Session& session_;
    RunObserver& observer_;
    std::span<const TimedInput> inputs_;
    std::optional<Response> found_;
    bool hasMetBusyMoments_ = false;
};

std::vector<TimedInput> otherInput(Time from, Time until) {
    std::vector<TimedInput> inputs;
    size_t key = 0;
    for (Time time = from; time < until; time += 300ms) {
        key = (key + 7) % midp::kKeyCount;
        inputs.push_back({time, 1, Input::ofKey(static_cast<midp::Key>(key), true)});
        inputs.push_back({time + 150ms, 1, Input::ofKey(static_cast<midp::Key>(key), false)});
    }
    return inputs;
}

// Every key, and taps all over the screen.
std::vector<TimedInput> everyInput(const midp::Handset& handset, Time from) {
    constexpr int kTapsAcross = 6;
    constexpr int kTapsDown = 10;
    std::vector<TimedInput> inputs;
    const auto add = [&](const Input& down, const Input& up) {
        inputs.push_back({from, 1, down});
        inputs.push_back({from + 120ms, 1, up});
        from += 200ms;
    };
    for (auto key = static_cast<int>(midp::Key::Soft2); key >= 0; --key)
        add(Input::ofKey(static_cast<midp::Key>(key), true), Input::ofKey(static_cast<midp::Key>(key), false));
    for (int cell = 0; handset.touch && cell < kTapsAcross * kTapsDown; ++cell) {
        const int x = (2 * (cell % kTapsAcross) + 1) * handset.screen.width / (2 * kTapsAcross);
        const int y = (2 * (cell / kTapsAcross) + 1) * handset.screen.height / (2 * kTapsDown);
        add(Input::ofPointer(Input::Kind::PointerDown, x, y), Input::ofPointer(Input::Kind::PointerUp, x, y));
    }
    return inputs;
}

}  // namespace

std::optional<Response> findResponse(Session& session, RunObserver& observer, const PastRun& run) {
    using enum ResponseSearch::Moments;
    ResponseSearch search(session, observer, run);
    // Play answers at once, whereas the first inputs of a run mostly fall on logos.
    if (run.inPlay && search.lookFrom(*run.inPlay, kMostInputsTriedInPlay, Easy)) return search.found();
    if (!search.lookFrom(run.start, kMostInputsTried, Easy) && search.hasMetBusyMoments())
        search.lookFrom(run.start, kMostInputsTried, Busy);
    return search.found();
}

bool isFrozen(Session& session, RunObserver& observer) {
    // A game may go on blinking a prompt, or turning a wheel, when nothing else works.
    constexpr size_t kLongestCycle = 12;
    constexpr Time kCycleTime = 3s;
    constexpr Time kPatience = 20s;
    Phone& phone = session.phone(1);
    // The phone's own screens are still while they wait for the player.
    if (phone.isOff() || phone.screen().kind != midp::ScreenKind::Canvas) return false;
    std::set<uint64_t> pictures{phone.frames().frameHash};
    const auto showsOver = [&](size_t most, std::span<const TimedInput> inputs, Time length) {
        for (const Time end = session.now() + length; session.now() < end && pictures.size() <= most;) {
            if (phone.isOff()) return true;
            replay(session, observer, inputs, session.now() + Session::kStep);
            pictures.insert(phone.frames().frameHash);
        }
        return pictures.size() > most;
    };
    if (showsOver(kLongestCycle, {}, kCycleTime)) return false;
    return !showsOver(pictures.size(), everyInput(phone.handset(), session.now()), kPatience);
}

std::string checkRestore(Session& session, RunObserver& observer, const PastRun& run) {
    const Time first = run.start.checkpoint.time;
    const Time third = (run.end - first) / 3 / Session::kStep * Session::kStep;
    const Time from = first + third;
    const auto figures = [&] {
        std::vector<std::pair<uint64_t, uint64_t>> all;
        for (const auto& phone : session.phones()) all.emplace_back(phone->frames().frames, phone->frames().framesHash);
        return all;
    };
    observer.goBack(session, run.start);
    replay(session, observer, run.inputs, from);
    const RunObserver::Mark mark = observer.mark(session);
    replay(session, observer, run.inputs, from + third);
    const auto expected = figures();

    observer.goBack(session, mark);
    replay(session, observer, otherInput(from, from + third / 2), from + third / 2);
    observer.goBack(session, mark);
    replay(session, observer, run.inputs, from + third);
    if (figures() == expected) return {};
    return fmt::format("after a restore to {}, the same input gave other frames by {}", formatDuration(from),
                       formatDuration(from + third));
}

}  // namespace softkey::host
