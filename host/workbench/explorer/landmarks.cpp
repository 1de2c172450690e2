#include "host/workbench/explorer/landmarks.h"

namespace softkey::host {
namespace {

double promiseOn(Phone& phone, const Move& move) {
    const midp::ScreenSummary& screen = phone.screen();
    if (move.kind == Move::Kind::Type) return screen.wantsText && screen.textLength == 0 ? move.promise : 0;
    const bool isCanvas = screen.kind == midp::ScreenKind::Canvas;
    if (move.kind != Move::Kind::Tap) return isCanvas || !move.isDigit() ? move.promise : 0;
    if (!isCanvas || !phone.handset().touch) return 0;
    const Bitmap& picture = phone.picture().pixels();
    return hasEdges(picture, areaOn(picture, move)) ? move.promise : move.promise / 6;
}

// How well a kind of move suits what has been learnt of the landmark.
double fitnessAt(const Landmark& landmark, const Move& move, bool haveKeysWorked) {
    if (move.kind == Move::Kind::Persist) return landmark.persistence;
    const double forChoice = landmark.baseline && landmark.baseline->movesOn ? 0.15 : 1;
    if (move.kind == Move::Kind::Tap)
        return forChoice * (landmark.habit.tap || !haveKeysWorked ? 6 : landmark.answersKeys ? 0.3 : 2);
    if (move.kind == Move::Kind::Choose) return forChoice * (landmark.answersKeys ? 1 : 0.4);
    // Where confirming works, the right soft key goes back.
    return forChoice * (landmark.answersKeys && move.presses(midp::Key::Soft2) ? 0.4 : 1);
}

auto rankOf(const Landmark& landmark) {
    const PlayWatch& play = landmark.mark.observations.play;
    return std::tuple(play.since().has_value(), play.since() ? play.peak() : 0, landmark.reached, landmark.time());
}

}  // namespace

Landmark::Landmark(Session& session, RunObserver& observer, Habit habit)
    : mark(observer.mark(session)),
      look(session.phone(1).picture().pixels()),
      habit(habit),
      reached(mark.observations.reached.size()) {
    for (size_t move = 0; move < kMoves.size(); ++move)
        promise[move] = static_cast<float>(promiseOn(session.phone(1), kMoves[move]));
}

Landmark& Landmarks::add(Landmark landmark) {
    constexpr size_t kFewest = 4;
    constexpr size_t kMost = 48;
    constexpr size_t kMostBytes = size_t{256} << 20;
    const size_t bytesEach = vm::snapshotBytes(*landmark.mark.checkpoint.phones.front().snapshot) + 1;
    all_.push_back(std::move(landmark));
    while (all_.size() > std::clamp(kMostBytes / bytesEach, kFewest, kMost))
        all_.erase(std::ranges::min_element(all_.begin(), std::prev(all_.end()), {}, rankOf));
    return all_.back();
}

std::optional<Landmarks::Choice> Landmarks::choose(Time end, Hands& hands) {
    int most = 1;
    for (const Landmark& each : all_) most = std::max(most, each.reached);
    const bool haveKeysWorked = std::ranges::any_of(all_, &Landmark::answersKeys);
    std::optional<Choice> best;
    double bestScore = 0;
    for (Landmark& each : all_) {
        const double depth = static_cast<double>(each.reached) / most;
        const double timeLeft = std::min(1.0, 4.0 * toMillis(end - each.time()) / std::max<int64_t>(1, toMillis(end)));
        const double weight = depth * depth * depth * timeLeft * (0.8 + hands.randomBelow(40) / 100.0);
        for (size_t move = 0; move < kMoves.size(); ++move) {
            const double score = weight * each.promise[move] * fitnessAt(each, kMoves[move], haveKeysWorked);
            if (score <= bestScore) continue;
            best = {&each, move};
            bestScore = score;
        }
    }
    return best;
}

void Landmarks::retire() {
    if (!all_.empty()) retired_.splice(retired_.end(), all_, std::ranges::max_element(all_, {}, rankOf));
    all_.clear();
}

bool Landmarks::holdPlay() const {
    return std::ranges::any_of(all_,
                               [](const Landmark& each) { return each.mark.observations.play.since().has_value(); });
}

std::optional<Landmark> Landmarks::takeFurthest() {
    all_.splice(all_.end(), retired_);
    if (all_.empty()) return std::nullopt;
    const auto furthest = std::ranges::max_element(all_, {}, rankOf);
    Landmark landmark = std::move(*furthest);
    all_.erase(furthest);
    return landmark;
}

}  // namespace softkey::host
