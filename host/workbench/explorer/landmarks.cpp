#include "host/workbench/explorer/landmarks.h"

#include "host/workbench/explorer/novelty.h"

namespace softkey::host {
namespace {

double promiseOn(Phone& phone, const Move& move) {
    const midp::ScreenSummary& screen = phone.screen();
    if (move.kind == Move::Kind::Type) return screen.wantsText && screen.textLength == 0 ? move.promise : 0;
    const bool isCanvas = screen.kind == midp::ScreenKind::Canvas;
    if (move.kind != Move::Kind::Tap) return isCanvas || !move.isDigit() ? move.promise : 0;
    if (!isCanvas || !phone.handset().touch) return 0;
    return hasEdges(phone.picture().pixels(), areaOf(move, phone)) ? move.promise : move.promise / 6;
}

// What input the game has answered anywhere.
struct Answers {
    bool keys = false;
    bool taps = false;
};

// How well a kind of move suits what has been learnt of the landmark and of the game.
double fitnessAt(const Landmark& landmark, const Move& move, Answers answers) {
    using enum midp::Key;
    // Until a game has answered anything, it is probably still showing its logos.
    if (move.kind == Move::Kind::Persist) return landmark.persistence * (answers.keys || answers.taps ? 1 : 5);
    if (move.kind == Move::Kind::Play) {
        constexpr double kHopelessScore = -3.5;
        return std::clamp((landmark.mark.observations.play.score() - kHopelessScore) / 2, 0.0, 1.0);
    }
    const double ofScreen = landmark.baseline && landmark.baseline->movesOn ? 0.15 : 1;
    if (move.kind == Move::Kind::Tap)
        return ofScreen * (landmark.habit.tap || !answers.keys ? 6 : landmark.answersKeys ? 0.3 : 2);
    if (answers.taps && !answers.keys) return ofScreen * 0.2;
    if (move.kind == Move::Kind::Choose) return ofScreen * (landmark.answersKeys || move.steps == 1 ? 1 : 0.4);
    // Where confirming works, the left soft key does the same, and the right one goes back.
    return ofScreen * (landmark.answersKeys && (move.presses(Soft1) || move.presses(Soft2)) ? 0.4 : 1);
}

auto rankOf(const Landmark& landmark) {
    const PlayWatch& play = landmark.mark.observations.play;
    return std::tuple(play.since().has_value(), play.since() ? play.peak() : 0, landmark.reached, landmark.time());
}

}  // namespace

Landmark::Landmark(Session& session, RunObserver& observer, const Thumbnail& look, Habit habit, double worth)
    : mark(observer.mark(session)), look(look), habit(habit), worth(worth), reached(mark.observations.reached.size()) {
    for (size_t move = 0; move < kMoves.size(); ++move)
        promise[move] = static_cast<float>(promiseOn(session.phone(1), kMoves[move]));
}

void Landmark::scaleLike(const Move& move, float factor) {
    for (size_t each = 0; each < kMoves.size(); ++each) {
        if (kMoves[each].kind == move.kind && kMoves[each].key == move.key) promise[each] *= factor;
    }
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
    Answers answers;
    for (const Landmark& each : all_) {
        most = std::max(most, each.reached);
        answers.keys |= each.answersKeys;
        answers.taps |= each.habit.tap != nullptr;
    }
    std::optional<Choice> best;
    double bestScore = 0;
    for (Landmark& each : all_) {
        const Place& place = places_[each.reached];
        const double depth = static_cast<double>(each.reached) / most;
        const double timeLeft = std::min(1.0, 4.0 * toMillis(end - each.time()) / std::max<int64_t>(1, toMillis(end)));
        const double luck = 0.8 + hands.randomBelow(40) / 100.0;
        const double weight = depth * depth * depth * timeLeft * each.worth * (1 + std::min(place.wins, 2)) * luck;
        for (size_t move = 0; move < kMoves.size(); ++move) {
            double cost = 1 + 3 * (kMoves[move].kind == Move::Kind::Play ? playTries_ : place.tries[move]);
            // A baseline must be paid for first, and another moment of this screen may already have one.
            if (!each.baseline && !kMoves[move].isLine()) cost *= 1.25 + place.baselines;
            const double score = weight * each.promise[move] * fitnessAt(each, kMoves[move], answers) / cost;
            if (score <= bestScore) continue;
            best = {&each, move};
            bestScore = score;
        }
    }
    return best;
}

void Landmarks::noteTry(Landmark& landmark, size_t move) {
    landmark.promise[move] = 0;
    ++places_[landmark.reached].tries[move];
    playTries_ += kMoves[move].kind == Move::Kind::Play ? 1 : 0;
}

bool Landmarks::holdPlay() const {
    return std::ranges::any_of(all_, [](const Landmark& each) { return each.mark.observations.play.hasGoneOn(); });
}

bool Landmarks::holdLike(const Thumbnail& look, int reached, Time time) const {
    return std::ranges::any_of(all_, [&](const Landmark& each) {
        return each.time() <= time && std::abs(each.reached - reached) < News::kNewPart &&
               each.look.distanceTo(look) < Thumbnail::kOtherPicture;
    });
}

std::optional<Landmark> Landmarks::takeFurthest(Time end) {
    if (all_.empty()) return std::nullopt;
    const auto furthest = std::ranges::max_element(all_, {}, [end](const Landmark& each) {
        auto rank = rankOf(each);
        // Among equals, it should leave time to try the other keys.
        if (each.time() > end / 2) std::get<Time>(rank) = -each.time();
        return rank;
    });
    Landmark landmark = std::move(*furthest);
    all_.erase(furthest);
    return landmark;
}

}  // namespace softkey::host
