#include "host/workbench/explorer/explorer.h"

#include <set>
#include <utility>

#include "host/workbench/explorer/landmarks.h"
#include "host/workbench/explorer/novelty.h"
#include "host/workbench/explorer/play_out.h"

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

class Explorer {
public:
    Explorer(Session& session, RunObserver& observer, Time end, uint32_t seed, const std::function<void()>& beforeRisk)
        : session_(session),
          phone_(session.phone(1)),
          observer_(observer),
          end_(end),
          hands_(session, observer, end, seed, beforeRisk),
          novelty_(muchSooner()) {}

    std::optional<RunObserver::Mark> run() {
        hands_.wait(kWaitBeforeFirstMove);
        while (phone_.frames().frames == 0 && !hands_.isOver()) hands_.wait(kBeat);
        if (hands_.isOver()) return std::nullopt;
        search();
        return finish();
    }

private:
    enum class Manner { Confirming, Playing };

    const Observations& seen() const { return observer_.observations(); }
    bool hasExited() { return phone_.status() == PhoneStatus::Exited; }
    bool isOnCanvas() { return phone_.screen().kind == midp::ScreenKind::Canvas; }
    Time muchSooner() const { return std::max<Time>(end_ / 10, 3s); }
    News peekNews() { return novelty_.peek(session_.now(), seen(), look()); }
    News takeNews() { return novelty_.take(session_.now(), seen(), look()); }

    const Thumbnail& look() {
        if (!look_ || lookHash_ != phone_.frames().frameHash) look_.emplace(phone_.picture().pixels());
        lookHash_ = phone_.frames().frameHash;
        return *look_;
    }

    // Ends when a line settles it, when the moves run out, or when too much effort has been undone.
    void search() {
        takeNews();
        followLine(addLandmark({}), kPatienceWithLogos, 1);
        while (!isSettled_ && observer_.undoneEffort() < allowance()) {
            const std::optional<Landmarks::Choice> choice = landmarks_.choose(end_, hands_);
            if (!choice) return;
            if (choice->landmark->baseline || kMoves[choice->move].isLine()) {
                tryMove(*choice->landmark, choice->move);
            } else {
                takeBaseline(*choice->landmark);
            }
        }
    }

    // The search goes on for as long as it keeps finding new parts of the game, but not long once it may be in play.
    Time allowance() const {
        if (landmarks_.holdPlay()) return std::min(effortAtLastWin_ + end_ / 3, end_);
        return std::min(effortAtLastWin_ + end_ * 2 / 3, end_ * 3 / 2);
    }

    // Goes on for as long as that brings something new, and leaves landmarks on the way.
    void followLine(Landmark& from, int patience, double persistence, Manner manner = Manner::Confirming) {
        constexpr int kMostLandmarksWithoutCode = 4;
        const Habit habit = from.habit;
        Landmark* last = &from;
        double worth = from.worth;
        int newCode = 0;
        int quiet = 0;
        int withoutCode = 0;
        int landmarksWithoutCode = 0;
        while (quiet < patience && withoutCode < std::max(patience, kMostBeatsWithoutCode) && !hands_.isOver()) {
            if (seen().play.isCertain() || phone_.status() == PhoneStatus::Crashed) break;
            const double peak = seen().play.peak();
            if (manner == Manner::Playing) {
                hands_.play(habit);
            } else {
                hands_.confirm(habit, quiet, withoutCode);
            }
            if (hasExited()) return;
            trySteering();
            const News news = takeNews();
            if (news.hasCode()) patience = std::min(patience, kPatienceWithLogos);
            if (news.hasCode()) persistence = 1;
            if (news.hasPart()) landmarksWithoutCode = 0;
            newCode += news.code;
            if (newCode >= News::kNewPart) worth = 1;
            if (!hands_.isHeldUp()) {
                quiet = news.hasAny() ? 0 : quiet + 1;
                withoutCode = news.hasCode() ? 0 : withoutCode + 1;
            }
            const bool isAsLast = look().distanceTo(last->look) < Thumbnail::kOtherPicture;
            const bool isOtherScreen = (news.hasAny() && !isAsLast) || news.isNewStill || news.hasPart();
            const bool isNearerPlay = seen().play.since() && seen().play.peak() > peak;
            // A screen that has only just appeared may still be deaf, so its landmark is moved a little later.
            const bool hasWoken = quiet == 2 && isAsLast && !last->baseline;
            if (hasNewFault() || (isOtherScreen && landmarksWithoutCode++ < kMostLandmarksWithoutCode)) {
                last = &addLandmark(habit, worth);
            } else if (isOtherScreen || isNearerPlay || hasWoken) {
                *last = {session_, observer_, look(), habit, worth};
            }
        }
        const bool isMoving = session_.now() - seen().lastChange < 3 * kBeat;
        last->persistence = quiet < patience ? persistence : patience == kPatienceToPersist ? 0 : isMoving ? 0.6 : 0.25;
        settleIfDone(habit);
    }

    void settleIfDone(const Habit& habit) {
        constexpr Time kHung = 5s;
        constexpr Time kTimeToGoOn = 5s;
        const PlayWatch& play = seen().play;
        const bool endsInPlay =
            hands_.isOver() && play.isLikely() && (play.hasGoneOn() || play.since() > end_ - kTimeToGoOn);
        const bool hasFailed =
            phone_.status() == PhoneStatus::Crashed || phone_.inputWaitingSince() < session_.now() - kHung;
        if (!play.isCertain() && !endsInPlay && !hasFailed) return;
        isSettled_ = true;
        isFinding_ = !play.isLikely();
        addLandmark(habit);
    }

    // Only in play is there much code that the directions alone reach. It is looked for whenever a line that may be in
    // play has come further.
    void trySteering() {
        constexpr int kSteeringCode = 16;
        if (!seen().play.isLikely() || seen().play.isCertain() || hands_.isHeldUp()) return;
        if (seen().reached.countOutside(codeWhenSteered_) < 2 * News::kNewPart) return;
        codeWhenSteered_.add(seen().reached);
        const RunObserver::Mark mark = observer_.mark(session_);
        for (const midp::Key key : {midp::Key::Right, midp::Key::Down, midp::Key::Left}) hands_.steer(key);
        const SiteSet steered = seen().reached;
        const Time length = session_.now() - mark.checkpoint.time;
        observer_.goBack(session_, mark);
        if (steered.countOutside(seen().reached) < kSteeringCode) return;
        hands_.wait(length);
        const bool isSteered = steered.countOutside(seen().reached) >= kSteeringCode;
        observer_.goBack(session_, mark);
        if (isSteered) observer_.noteSteering();
    }

    bool hasNewFault() const {
        const std::vector<vm::UncaughtException>& exceptions = phone_.inspect().incidents().exceptions;
        return !exceptions.empty() && !knownFaults_.contains(exceptions.back().stack);
    }

    // This may drop any other landmark.
    Landmark& addLandmark(Habit habit, double worth = 1) {
        // An exception is a finding, so all the lines that lack it are dropped.
        if (hasNewFault()) {
            knownFaults_.insert(phone_.inspect().incidents().exceptions.back().stack);
            landmarks_.clear();
        }
        return landmarks_.add({session_, observer_, look(), habit, worth});
    }

    void takeBaseline(Landmark& landmark) {
        observer_.goBack(session_, landmark.mark);
        hands_.wait((kTryBeats + 1) * kBeat);
        const int drift = look().distanceTo(landmark.look);
        const bool isLoading = seen().reached.countOutside(landmark.mark.observations.reached) >= News::kNewPart;
        // A picture that is still changing after a transition has an animated background.
        const bool isTransition = drift >= Thumbnail::kOtherScene && !landmark.followsTransition;
        const Landmark::Baseline& baseline = landmark.baseline.emplace(
            Landmark::Baseline{look(), drift, seen().lastChange <= landmark.time(),
                               hasExited() || isLoading || isTransition, observer_.runSinceMark()});
        landmark.idleCode = baseline.run;
        if (!baseline.movesOn) landmarks_.noteBaseline(landmark.reached);
        if (hasExited()) return;
        takeNews();
        if (baseline.movesOn) {
            // The line may have pressed its way through the screen that this leads to, and left no landmark there.
            if (!hands_.isOver() && !landmarks_.holdLike(look(), seen().reached.size(), session_.now() + muchSooner()))
                addLandmark(landmark.habit, landmark.worth).followsTransition = true;
            return;
        }

        observer_.goBack(session_, landmark.mark);
        const Move confirmation{.key = landmark.habit.key};
        hands_.perform(confirmation);
        hands_.wait(kTryBeats * kBeat);
        landmark.answersKeys = !endsAsBaseline(landmark, baseline);
        if (!landmark.answersKeys) landmark.idleCode.add(observer_.runSinceMark());
        // To wait is no use on a screen that is ready.
        if (landmark.answersKeys && baseline.isStill) landmark.persistence = 0;
        if (!hasExited() && peekNews().hasPart()) takeUp(confirmation, landmark);
    }

    bool endsAsBaseline(const Landmark& landmark, const Landmark::Baseline& baseline) {
        if (baseline.isStill) return seen().lastChange <= landmark.time();
        return look().distanceTo(baseline.end) < Thumbnail::kOtherPicture;
    }

    void tryMove(Landmark& landmark, size_t index) {
        const Move& move = kMoves[index];
        landmarks_.noteTry(landmark, index);
        observer_.goBack(session_, landmark.mark);
        if (move.kind == Move::Kind::Play) return followLine(landmark, kPatience, 0, Manner::Playing);
        if (move.kind == Move::Kind::Persist || !landmark.baseline)
            return followLine(landmark, kPatienceToPersist, std::exchange(landmark.persistence, 0) / 3);
        const Landmark::Baseline& baseline = *landmark.baseline;
        hands_.perform(move);
        const SiteSet moveCode = observer_.runSinceMark();
        if (isFutile(move, landmark, baseline)) return;
        // The game has heard it, so this may be a list with more items further down.
        if (move.kind == Move::Kind::Choose && move.steps == 1 && move.key == midp::Key::Down)
            landmark.scaleLike(move, 3);
        for (int beat = 0; beat < kTryBeats; ++beat) {
            if (move.kind == Move::Kind::Choose && beat == 0) {
                hands_.confirm(landmark.habit, 0, 0);
                continue;
            }
            const News news = peekNews();
            const bool isNew = news.hasPart() || news.distance >= Thumbnail::kOtherPicture + 2 * baseline.drift ||
                               (baseline.isStill && (news.isNewStill || news.hasCode()));
            if (!hasExited() && (isNew || hasNewFault() || hands_.isHeldUp())) return takeUp(move, landmark);
            hands_.wait(kBeat);
        }
        if (hasExited()) return;
        if (peekNews().hasPart()) return takeUp(move, landmark);
        if (move.kind != Move::Kind::Choose && endsAsBaseline(landmark, baseline)) landmark.idleCode.add(moveCode);
    }

    // Whether the move that has just been made is already known to lead nowhere. So may others like it be.
    bool isFutile(const Move& move, Landmark& landmark, const Landmark::Baseline& baseline) {
        const bool looksUnmoved = baseline.isStill ? seen().lastChange <= landmark.time()
                                                   : look().distanceTo(landmark.look) <= baseline.drift;
        // The phone's own screens run none of the game's code.
        if (!looksUnmoved || !isOnCanvas() || hands_.isHeldUp()) return false;
        const SiteSet& run = observer_.runSinceMark();
        const bool isUnheard = run.countOutside(baseline.run) == 0;
        if (isUnheard || (baseline.isStill && move.kind == Move::Kind::Choose)) landmark.scaleLike(move, 0);
        return run.countOutside(landmark.idleCode) == 0;
    }

    // The move has led somewhere new.
    void takeUp(const Move& move, const Landmark& from) {
        constexpr double kWorthWithoutCode = 0.3;
        constexpr int kWinningCode = 3 * News::kNewPart;
        Habit habit = from.habit;
        if (!from.answersKeys) {
            // The right soft key often leads on from a prompt, but elsewhere it goes back.
            if (move.kind == Move::Kind::Press && move.key != midp::Key::Soft2) habit.key = move.key;
            // A text that takes no other key may have to be scrolled to its end.
            if (move.kind == Move::Kind::Choose && move.key == midp::Key::Down && isOnCanvas()) habit.key = move.key;
            if (move.kind == Move::Kind::Tap) habit.tap = &move;
        }
        const int place = from.reached;
        const int knownBefore = novelty_.knownSites();
        const double worth = takeNews().hasPart() ? 1 : kWorthWithoutCode;
        followLine(addLandmark(habit, worth), kPatience, 1);
        if (novelty_.knownSites() - knownBefore < kWinningCode) return;
        landmarks_.noteWin(place);
        effortAtLastWin_ = observer_.undoneEffort();
    }

    // Plays to the end from the furthest landmark that does not lead to an exit, if there is one.
    std::optional<RunObserver::Mark> finish() {
        const Time allowance = observer_.undoneEffort() + end_;
        if (isFinding_ && playOut(session_, observer_, hands_, {}, allowance)) return std::nullopt;
        while (const std::optional<Landmark> furthest = landmarks_.takeFurthest(end_)) {
            observer_.goBack(session_, furthest->mark);
            if (playOut(session_, observer_, hands_, furthest->habit, allowance)) return furthest->mark;
            if (observer_.undoneEffort() >= allowance) break;
        }
        return std::nullopt;
    }

    Session& session_;
    Phone& phone_;
    RunObserver& observer_;
    Time end_;
    Hands hands_;
    Landmarks landmarks_;
    Novelty novelty_;
    // Of the picture with this hash.
    std::optional<Thumbnail> look_;
    uint64_t lookHash_ = 0;
    SiteSet codeWhenSteered_;
    // How much had been undone when a try last led to a new part of the game.
    Time effortAtLastWin_{0};
    // By their stacks.
    std::set<std::vector<std::string>> knownFaults_;
    // The search is over, because a line has come to play or to a finding.
    bool isSettled_ = false;
    // That line has crashed or hung, and is kept for that reason.
    bool isFinding_ = false;
};

}  // namespace

std::optional<RunObserver::Mark> explore(Session& session, RunObserver& observer, Time end, uint32_t seed,
                                         const std::function<void()>& beforeRisk) {
    return Explorer(session, observer, end, seed, beforeRisk).run();
}

}  // namespace softkey::host
