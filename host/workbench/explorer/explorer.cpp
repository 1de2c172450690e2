#include "host/workbench/explorer/explorer.h"

#include <deque>
#include <set>
#include <utility>

#include "host/workbench/explorer/landmarks.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

constexpr Time kBeat = Hands::kBeat;
constexpr Time kWaitBeforeFirstMove = 1s;
// These are in beats: how long a try is given after its move, and how long a line goes on with nothing new.
constexpr int kTryBeats = 2;
constexpr int kPatience = 7;
constexpr int kPatienceWithLogos = 14;
constexpr int kPatienceToPersist = 30;
// An animated background shows new pictures for ever, so a line that reaches no new code must end some time.
constexpr int kMostBeatsWithoutCode = 24;
// Fewer new sites than the first are only the game noting which key it was. The second are a new part of the game.
constexpr int kNewCode = 8;
constexpr int kNewPart = 30;
// Distances between thumbnails.
constexpr int kNewPicture = 6;
constexpr int kSceneChange = 100;

class Explorer {
public:
    Explorer(Session& session, RunObserver& observer, Time end, uint32_t seed, const std::function<void()>& beforeRisk)
        : session_(session),
          phone_(session.phone(1)),
          observer_(observer),
          end_(end),
          hands_(session, observer, end, seed, beforeRisk) {}

    void run() {
        hands_.wait(kWaitBeforeFirstMove);
        while (phone_.frames().frames == 0 && !hands_.isOver()) hands_.wait(kBeat);
        if (hands_.isOver()) return;
        const RunObserver::Mark start = observer_.mark(session_);
        bool hasUntriedMoves = search({}, end_);
        // A search that took a wrong turn early finds nothing new on the right way, since the two share their code. So
        // the next ones forget what it saw, and begin with other habits.
        for (const Habit& habit : {Habit{midp::Key::Soft1, &kUpperTap}, Habit{midp::Key::Num5, &kLowerTap}}) {
            if (!hasUntriedMoves || isSettled_ || !knownFaults_.empty() || landmarks_.holdPlay()) break;
            landmarks_.retire();
            knownCode_ = {};
            knownStills_.clear();
            knownLooks_.clear();
            observer_.goBack(session_, start);
            hasUntriedMoves = search(habit, observer_.undoneEffort() + end_ * 2 / 3);
        }
        finish();
    }

private:
    // What has come up that no line has shown before.
    struct News {
        int code = 0;
        // From the nearest picture that is known.
        int distance = 0;
        bool isNewStill = false;
    };

    const Observations& seen() const { return observer_.observations(); }
    bool hasExited() { return phone_.status() == PhoneStatus::Exited; }
    Thumbnail look() { return Thumbnail(phone_.picture().pixels()); }

    News peekNews() {
        const bool isStill = session_.now() - seen().lastChange >= kBeat / 3;
        News news{seen().reached.countOutside(knownCode_), INT32_MAX,
                  isStill && !knownStills_.contains(seen().frames.frameHash)};
        const Thumbnail here = look();
        for (const Thumbnail& known : knownLooks_) news.distance = std::min(news.distance, here.distanceTo(known));
        return news;
    }

    News takeNews() {
        constexpr size_t kMostLooks = 600;
        const News news = peekNews();
        knownCode_.add(seen().reached);
        knownStills_.insert(seen().frames.frameHash);
        if (news.distance >= kNewPicture) knownLooks_.push_back(look());
        if (knownLooks_.size() > kMostLooks) knownLooks_.pop_front();
        return news;
    }

    // Stops when all the effort that has been undone comes to the allowance. False if it ran out of moves first.
    bool search(const Habit& habit, Time allowance) {
        takeNews();
        followLine(addLandmark(habit), kPatienceWithLogos, 1);
        while (!isSettled_ && observer_.undoneEffort() < allowance) {
            const std::optional<Landmarks::Choice> choice = landmarks_.choose(end_, hands_);
            if (!choice) return false;
            if (choice->landmark->baseline || kMoves[choice->move].kind == Move::Kind::Persist) {
                tryMove(*choice->landmark, choice->move);
            } else {
                takeBaseline(*choice->landmark);
            }
        }
        return true;
    }

    // Goes on confirming for as long as that brings something new, and leaves landmarks on the way.
    void followLine(Landmark& from, int patience, double persistence) {
        constexpr int kMostLandmarksWithoutCode = 4;
        const Habit habit = from.habit;
        Landmark* last = &from;
        int quiet = 0;
        int withoutCode = 0;
        int landmarksWithoutCode = 0;
        while (quiet < patience && withoutCode < std::max(patience, kMostBeatsWithoutCode) && !hands_.isOver()) {
            if (seen().play.isCertain() || phone_.status() == PhoneStatus::Crashed) break;
            const double peak = seen().play.peak();
            hands_.confirm(habit, quiet);
            if (hasExited()) return;
            const News news = takeNews();
            const int distance = look().distanceTo(last->look);
            const bool isNewCode = news.code >= kNewCode;
            const bool isNew = isNewCode || news.distance >= kNewPicture || news.isNewStill;
            if (isNewCode) patience = std::min(patience, kPatienceWithLogos);
            if (isNewCode) persistence = 1;
            if (!hands_.isHeldUp()) {
                quiet = isNew ? 0 : quiet + 1;
                withoutCode = isNewCode ? 0 : withoutCode + 1;
            }
            if (news.code >= kNewPart) landmarksWithoutCode = 0;
            const bool isNearerPlay = seen().play.since() && seen().play.peak() > peak;
            const bool isOtherScreen = isNew && (distance >= kNewPicture || news.isNewStill || news.code >= kNewPart);
            if (hasNewFault() || (isOtherScreen && landmarksWithoutCode++ < kMostLandmarksWithoutCode)) {
                last = &addLandmark(habit);
            } else if (isOtherScreen || isNearerPlay || (quiet == 2 && distance < kNewPicture)) {
                // A screen that has only just appeared may still be deaf.
                *last = {session_, observer_, habit};
            }
        }
        const bool isMoving = session_.now() - seen().lastChange < 3 * kBeat;
        last->persistence = quiet < patience ? persistence : patience == kPatienceToPersist ? 0 : isMoving ? 0.6 : 0.25;
        constexpr Time kHung = 5s;
        isSettled_ = seen().play.isCertain() || phone_.status() == PhoneStatus::Crashed ||
                     phone_.inputWaitingSince() < session_.now() - kHung || (hands_.isOver() && seen().play.since());
        if (!isSettled_) return;
        addLandmark(habit);
        // A crash or a hang is a finding, so the line that led to it is kept.
        if (!seen().play.since()) isFinding_ = true;
    }

    bool hasNewFault() const {
        const std::vector<vm::UncaughtException>& exceptions = phone_.inspect().incidents().exceptions;
        return !exceptions.empty() && !knownFaults_.contains(exceptions.back().stack);
    }

    Landmark& addLandmark(const Habit& habit) {
        // An exception is a finding too, so all the lines that lack it are dropped.
        if (hasNewFault()) {
            knownFaults_.insert(phone_.inspect().incidents().exceptions.back().stack);
            landmarks_.clear();
        }
        return landmarks_.add({session_, observer_, habit});
    }

    void takeBaseline(Landmark& landmark) {
        observer_.goBack(session_, landmark.mark);
        hands_.wait((kTryBeats + 1) * kBeat);
        const int drift = look().distanceTo(landmark.look);
        const bool isLoading = seen().reached.countOutside(landmark.mark.observations.reached) >= kNewPart;
        landmark.baseline = {drift, seen().lastChange <= landmark.time(),
                             hasExited() || isLoading || drift >= kSceneChange, observer_.runSinceMark()};
        if (hasExited()) return;
        takeNews();

        const Thumbnail unprompted = look();
        observer_.goBack(session_, landmark.mark);
        hands_.perform({.key = landmark.habit.key});
        hands_.wait(kTryBeats * kBeat);
        landmark.answersKeys = landmark.baseline->isStill ? seen().lastChange > landmark.time()
                                                          : look().distanceTo(unprompted) >= kNewPicture;
    }

    void tryMove(Landmark& landmark, size_t index) {
        const Move& move = kMoves[index];
        landmark.promise[index] = 0;
        Habit habit = landmark.habit;
        observer_.goBack(session_, landmark.mark);
        if (move.kind == Move::Kind::Persist)
            return followLine(landmark, kPatienceToPersist, std::exchange(landmark.persistence, 0) / 3);
        const Landmark::Baseline baseline = landmark.baseline.value_or(Landmark::Baseline());
        hands_.perform(move);
        if (move.kind == Move::Kind::Tap && observer_.runSinceMark().countOutside(baseline.run) == 0) {
            for (size_t each = 0; each < kMoves.size(); ++each) {
                if (kMoves[each].kind == Move::Kind::Tap) landmark.promise[each] = 0;
            }
            return;
        }
        for (int beat = 0; beat < kTryBeats; ++beat) {
            if (move.kind == Move::Kind::Choose && beat == 0) {
                hands_.confirm(habit, 0);
                continue;
            }
            const News news = peekNews();
            const bool isNew = news.code >= kNewPart || news.distance >= kNewPicture + 2 * baseline.drift ||
                               (baseline.isStill && (news.isNewStill || news.code >= kNewCode));
            if (!hasExited() && (isNew || hasNewFault() || hands_.isHeldUp()))
                return takeUp(move, habit, landmark.answersKeys);
            hands_.wait(kBeat);
        }
        if (!hasExited() && peekNews().code >= kNewPart) takeUp(move, habit, landmark.answersKeys);
    }

    // The move has led somewhere new.
    void takeUp(const Move& move, Habit habit, bool answeredKeys) {
        // The right soft key often leads on from a prompt, but elsewhere it goes back.
        if (!answeredKeys && move.kind == Move::Kind::Press && move.key != midp::Key::Soft2) habit.key = move.key;
        if (move.kind == Move::Kind::Tap && !answeredKeys) habit.tap = &move;
        takeNews();
        followLine(addLandmark(habit), kPatience, 1);
    }

    // Plays to the end from the furthest landmark that does not lead to an exit, if there is one.
    void finish() {
        if (isFinding_ && playOut({})) return;
        while (const std::optional<Landmark> furthest = landmarks_.takeFurthest()) {
            observer_.goBack(session_, furthest->mark);
            if (playOut(furthest->habit) || !canAvoidExit()) return;
        }
    }

    // An exit ends the run, so avoiding one is worth more than any other search.
    bool canAvoidExit() const { return observer_.undoneEffort() < 4 * end_; }

    // False if the game exits, and no late move is to blame.
    bool playOut(const Habit& habit) {
        constexpr size_t kMostUndone = 12;
        std::deque<RunObserver::Mark> recent;
        while (!hands_.isOver() || hasExited()) {
            if (hasExited() && !takeBackExit(recent)) return false;
            if (recent.size() == kMostUndone) recent.pop_front();
            recent.push_back(observer_.mark(session_));
            hands_.play(habit);
        }
        return true;
    }

    // Undoes moves, the latest first, until the MIDlet no longer exits by itself, and then lets a beat pass instead.
    bool takeBackExit(std::deque<RunObserver::Mark>& recent) {
        const RunObserver::Mark exited = observer_.mark(session_);
        for (; !recent.empty() && canAvoidExit(); recent.pop_back()) {
            observer_.goBack(session_, recent.back());
            observer_.runUntil(session_, exited.checkpoint.time + kBeat);
            if (hasExited()) continue;
            observer_.goBack(session_, recent.back());
            hands_.wait(kBeat);
            return true;
        }
        observer_.goBack(session_, exited);
        return false;
    }

    Session& session_;
    Phone& phone_;
    RunObserver& observer_;
    Time end_;
    Hands hands_;
    Landmarks landmarks_;
    SiteSet knownCode_;
    std::set<uint64_t> knownStills_;
    std::deque<Thumbnail> knownLooks_;
    // By their stacks.
    std::set<std::vector<std::string>> knownFaults_;
    // The search is over, because a line has come to play or to a finding.
    bool isSettled_ = false;
    bool isFinding_ = false;
};

}  // namespace

void explore(Session& session, RunObserver& observer, Time end, uint32_t seed,
             const std::function<void()>& beforeRisk) {
    Explorer(session, observer, end, seed, beforeRisk).run();
}

}  // namespace softkey::host
