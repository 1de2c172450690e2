#include "host/workbench/explorer.h"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <random>

#include "midp/lcdui/picture_hash.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;
using midp::Key;

struct Move {
    enum class Kind { Press, Tap, Type };

    Kind kind;
    Key key;
    // How likely it is to lead somewhere, before anything is known about the game.
    double promise;
    // The cell of the screen that a tap lands in.
    int column = 0;
    int row = 0;
};

constexpr Move press(Key key, double promise) {
    return {Move::Kind::Press, key, promise};
}

constexpr std::array kKeyMoves{
    press(Key::Fire, 10),   press(Key::Soft1, 4),   press(Key::Num5, 2),     press(Key::Down, 3),
    press(Key::Right, 2.5), press(Key::Left, 2),    press(Key::Up, 1.5),     press(Key::Soft2, 1),
    press(Key::Num2, 0.4),  press(Key::Num4, 0.4),  press(Key::Num6, 0.4),   press(Key::Num8, 0.4),
    press(Key::Num1, 0.3),  press(Key::Num0, 0.2),  press(Key::Num3, 0.15),  press(Key::Num7, 0.15),
    press(Key::Num9, 0.15), press(Key::Star, 0.15), press(Key::Pound, 0.15),
};

constexpr int kTapColumns = 5;
constexpr int kTapRows = 7;

// The keys, typing, and a tap in each cell of a grid. Buttons are mostly down the middle or in the bottom corners.
constexpr auto kMoves = [] {
    std::array<Move, kKeyMoves.size() + 1 + size_t{kTapColumns} * kTapRows> moves{};
    auto* next = std::ranges::copy(kKeyMoves, moves.begin()).out;
    *next++ = {Move::Kind::Type, {}, 30};
    for (int row = 0; row < kTapRows; ++row) {
        for (int column = 0; column < kTapColumns; ++column) {
            const bool isMiddle = column == kTapColumns / 2 && row > 0;
            const bool isCorner = row == kTapRows - 1 && column % (kTapColumns - 1) == 0;
            *next++ = {Move::Kind::Tap, {}, isMiddle ? 0.5 - 0.04 * row : isCorner ? 0.2 : 0.08, column, row};
        }
    }
    return moves;
}();

constexpr Time kWaitBeforeFirstMove = 1s;
constexpr Time kKeyDown = 120ms;
// While the picture moves, a direction key is held for longer, so that it steers something.
constexpr Time kSteeringKeyDown = 300ms;
// After each move the game gets this long to react.
constexpr Time kSettling = 280ms;
// A picture counts as still once it has not changed for this long.
constexpr Time kTimeUntilStill = 230ms;
constexpr Time kLongestSettling = 1500ms;
// The explorer waits this long when no move is worth making.
constexpr Time kPatience = 800ms;
// A move that reaches this many new methods and calls has opened a new part of the game, such as a level.
// Every move is then worth another try.
constexpr uint64_t kBreakthroughCode = 25;
// After a tap makes a breakthrough, taps are preferred to keys until this many have reached no new code. The
// preference must wear off, because a splash screen may have ended by itself just as the tap came.
constexpr int kFavouredTaps = 8;
constexpr size_t kMostUndoable = 16;
// Undoing a move costs time, so it has a budget. It stops once all the virtual time that has been run, the undone
// included, is this multiple of the time asked for.
constexpr int kEffortForIdleMoves = 2;
constexpr int kEffortForExits = 4;

// Recognises an animated screen. Its pixels differ in every frame, so this hashes only the rough brightness of 16
// cells.
uint64_t coarseHash(const Bitmap& picture) {
    constexpr int kCells = 4;
    constexpr int kSamples = 8;
    uint64_t hash = 0;
    for (int cell = 0; cell < kCells * kCells; ++cell) {
        uint32_t sum = 0;
        for (int sample = 0; sample < kSamples * kSamples; ++sample) {
            const int x = (cell % kCells * kSamples + sample % kSamples) * picture.width / (kCells * kSamples);
            const int y = (cell / kCells * kSamples + sample / kSamples) * picture.height / (kCells * kSamples);
            sum += brightnessOf(picture.at(x, y));
        }
        hash = midp::chainHash(hash, sum / (kSamples * kSamples) / 48);
    }
    return hash;
}

bool isSoftKey(const Move& move) {
    return move.kind == Move::Kind::Press && (move.key == Key::Soft1 || move.key == Key::Soft2);
}

bool isDirection(const Move& move) {
    return move.kind == Move::Kind::Press && move.key >= Key::Up && move.key <= Key::Right;
}

class Explorer {
public:
    Explorer(Session& session, RunObserver& observer, Time end, uint32_t seed, const std::function<void()>& beforeRisk)
        : session_(session),
          phone_(session.phone(1)),
          observer_(observer),
          end_(end),
          random_(seed),
          beforeRisk_(beforeRisk) {}

    void run() {
        pass(kWaitBeforeFirstMove);
        while (session_.now() < end_ || hasExited()) {
            if (hasExited() && !takeBackExit()) return;
            if (session_.allOff()) return;
            if (phone_.frames().frames == 0) {
                pass(kSettling);
            } else {
                makeMove();
            }
        }
    }

private:
    // One screen of the game: how often each move was tried there, which did nothing, and which ended the MIDlet.
    struct Place {
        std::array<int, kMoves.size()> tries{};
        std::bitset<kMoves.size()> idle;
        std::bitset<kMoves.size()> fatal;
    };
    struct Step {
        RunObserver::Mark before;
        Place* place;
        size_t move;
    };

    void pass(Time duration) { observer_.runUntil(session_, std::min(session_.now() + duration, end_)); }
    bool hasExited() { return phone_.status() == PhoneStatus::Exited; }
    bool isMoving() const { return session_.now() - observer_.observations().lastChange < kTimeUntilStill; }
    bool canAfford(int effort) const { return observer_.effort() < effort * end_; }
    // The standard distributions differ between C++ libraries, so a seed would not give the same play everywhere.
    int randomBelow(int limit) { return static_cast<int>(random_() % limit); }

    uint64_t placeKey() { return isMoving() ? coarseHash(phone_.picture().pixels()) : phone_.frames().frameHash; }

    void makeMove() {
        const bool wasMoving = isMoving();
        Place& place = places_[placeKey()];
        // With the budget for undoing spent, the game runs on, so a move that did nothing earlier may work now.
        if (!canAfford(kEffortForIdleMoves)) place.idle.reset();
        const std::optional<size_t> hopeful = choose(place, place.fatal | place.idle);
        const std::optional<size_t> move = hopeful ? hopeful : choose(place, place.fatal);
        if (!move) return pass(kPatience);

        const Time start = session_.now();
        const uint64_t codeBefore = phone_.inspect().codeReached();
        if (steps_.size() == kMostUndoable) steps_.pop_front();
        steps_.push_back({observer_.mark(session_), &place, *move});
        ++place.tries[*move];
        perform(kMoves[*move], wasMoving);
        settle();
        if (phone_.status() != PhoneStatus::Running) return;

        const uint64_t newCode = phone_.inspect().codeReached() - codeBefore;
        const bool isTap = kMoves[*move].kind == Move::Kind::Tap;
        fatigue_[*move] = newCode > 0 ? 0 : fatigue_[*move] + 1;
        if (newCode >= kBreakthroughCode) {
            fatigue_.fill(0);
            if (isTap) favouredTaps_ = kFavouredTaps;
        } else if (isTap && newCode == 0 && favouredTaps_ > 0) {
            --favouredTaps_;
        }
        // Every move has failed on this screen, so it may be one that ends by itself.
        if (!hopeful) return pass(kPatience);

        const bool didNothing = observer_.observations().lastChange <= start;
        const bool leftPlay = wasMoving && isSoftKey(kMoves[*move]) && !isMoving() && places_.contains(placeKey());
        if (newCode == 0 && (didNothing || leftPlay) && canAfford(kEffortForIdleMoves)) {
            place.idle[*move] = true;
            observer_.goBack(session_, steps_.back().before);
            steps_.pop_back();
        }
    }

    std::optional<size_t> choose(const Place& place, const std::bitset<kMoves.size()>& excluded) {
        const midp::ScreenSummary& screen = phone_.screen();
        std::optional<size_t> best;
        double bestScore = 0;
        for (size_t move = 0; move < kMoves.size(); ++move) {
            const double weariness = 1 + place.tries[move] + (isMoving() ? fatigue_[move] : 0);
            const double luck = 0.7 + randomBelow(60) / 100.0;
            const double score = kMoves[move].promise * fitness(kMoves[move], screen) * luck / (weariness * weariness);
            if (excluded[move] || score <= bestScore) continue;
            best = move;
            bestScore = score;
        }
        return best;
    }

    double fitness(const Move& move, const midp::ScreenSummary& screen) {
        if (move.kind == Move::Kind::Type) return screen.wantsText && screen.textLength == 0 ? 1 : 0;
        if (screen.kind == midp::ScreenKind::Canvas) {
            if (move.kind == Move::Kind::Tap) return !phone_.handset().touch ? 0 : favouredTaps_ > 0 ? 20 : 1;
            // A moving picture is probably the game itself, which the soft keys would pause or quit.
            return isSoftKey(move) && isMoving() ? 0.4 : 1;
        }
        const bool isDigit = move.kind == Move::Kind::Press && move.key < Key::Up;
        return isDigit || move.kind == Move::Kind::Tap ? 0 : 1;
    }

    void perform(const Move& move, bool isSteering) {
        if (move.kind == Move::Kind::Type) {
            // A text field takes digits whatever its constraints are.
            return send(Input::ofText("1234"), kKeyDown);
        }
        if (move.kind == Move::Kind::Tap) {
            const midp::ScreenSize screen = phone_.handset().screen;
            const auto within = [this](int cell, int side) { return cell * side + side / 4 + randomBelow(side / 2); };
            const int x = within(move.column, screen.width / kTapColumns);
            const int y = within(move.row, screen.height / kTapRows);
            send(Input::ofPointer(Input::Kind::PointerDown, x, y), kKeyDown);
            return send(Input::ofPointer(Input::Kind::PointerUp, x, y), 0ms);
        }
        send(Input::ofKey(move.key, true), isSteering && isDirection(move) ? kSteeringKeyDown : kKeyDown);
        send(Input::ofKey(move.key, false), 0ms);
    }

    void send(const Input& input, Time duration) {
        session_.send(1, input);
        beforeRisk_();
        pass(duration);
    }

    // Lets the game react, and waits longer while it keeps reaching new code, as it does when it loads a level.
    void settle() {
        for (Time waited = 0ms; waited < kLongestSettling; waited += kSettling) {
            const uint64_t code = phone_.inspect().codeReached();
            pass(kSettling);
            if (phone_.inspect().codeReached() - code < kBreakthroughCode) return;
        }
    }

    // Undoes moves, the latest first, until the MIDlet no longer exits. The move that made it exit is not made on that
    // screen again. If no move is to blame, the exit stands and the result is false.
    bool takeBackExit() {
        const RunObserver::Mark exited = observer_.mark(session_);
        for (; !steps_.empty() && canAfford(kEffortForExits); steps_.pop_back()) {
            const Step& step = steps_.back();
            observer_.goBack(session_, step.before);
            observer_.runUntil(session_, exited.checkpoint.time + kSettling);
            if (hasExited()) continue;
            observer_.goBack(session_, step.before);
            step.place->fatal[step.move] = true;
            ++fatigue_[step.move];
            steps_.pop_back();
            return true;
        }
        observer_.goBack(session_, exited);
        return false;
    }

    Session& session_;
    Phone& phone_;
    RunObserver& observer_;
    Time end_;
    std::mt19937 random_;
    const std::function<void()>& beforeRisk_;
    std::map<uint64_t, Place> places_;
    // How many times in a row each move has reached no new code. It makes the move less likely in a moving picture.
    std::array<int, kMoves.size()> fatigue_{};
    int favouredTaps_ = 0;
    std::deque<Step> steps_;
};

}  // namespace

void explore(Session& session, RunObserver& observer, Time end, uint32_t seed,
             const std::function<void()>& beforeRisk) {
    Explorer(session, observer, end, seed, beforeRisk).run();
}

}  // namespace softkey::host
