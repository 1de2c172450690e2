#include "host/workbench/trial.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "base/os/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "host/core/session/pictures.h"
#include "host/core/usage_error.h"
#include "host/run/run.h"
#include "host/workbench/experiments.h"
#include "host/workbench/explorer/explorer.h"
#include "host/workbench/explorer/screen_check.h"
#include "host/workbench/filmstrip.h"
#include "host/workbench/journal.h"
#include "host/workbench/state_check.h"
#include "midp/suite/survey.h"

namespace softkey::host {
namespace {

constexpr size_t kMostStackTraces = 5;

class Trial {
public:
    Trial(const Case& testCase, const TestOptions& options)
        : case_(testCase),
          options_(options),
          observer_(options.cpuLimit),
          stateLoaders_(startStateLoaders(testCase, options, onDisk(caseFolder(testCase.id)))),
          run_(runOptions()),
          session_(run_.session()) {}

    Result conduct() {
        observer_.followCode(phone());
        PastRun past{observer_.mark(session_), {}, {}};
        const ptrdiff_t earlyInputs = std::ssize(session_.history());
        const bool finished = withinTime([&] { play(past); });
        Evidence evidence = gatherEvidence();
        evidence.ranOutOfTime = !finished;
        observer_.stopFollowingCode();

        const RunObserver::Mark end = observer_.mark(session_);
        past.inputs = session_.history();
        past.inputs.erase(past.inputs.begin(), past.inputs.begin() + std::min(earlyInputs, std::ssize(past.inputs)));
        past.end = session_.now();
        std::string restoreFault;
        std::vector<std::string> stateFaults;
        if (finished) {
            evidence.ranOutOfTime = !withinTime([&] {
                if (options_.checksStates)
                    stateFaults = checkStates(session_, observer_, past, case_, options_.seed,
                                              onDisk(caseFolder(case_.id)), stateLoaders_);
                evidence.response = findResponse(session_, observer_, past);
                observer_.goBack(session_, end);
                evidence.isFrozen = isFrozen(session_, observer_);
                if (options_.checksRestore) restoreFault = checkRestore(session_, observer_, past);
            });
            observer_.goBack(session_, end);
        }

        Result result = Result::of(case_, judge(evidence));
        noteProgress(result, evidence);
        if (!restoreFault.empty()) result.failures.push_back(restoreFault);
        result.failures.insert(result.failures.end(), stateFaults.begin(), stateFaults.end());
        if (result.verdict == Verdict::Hung || result.verdict == Verdict::Blank)
            result.threads = phone().inspect().dumpThreads();
        savePictures(result);
        noteApis(result, evidence);
        finish(result);
        return result;
    }

private:
    Phone& phone() { return session_.phone(1); }
    std::string inFolder(const std::string& name) const { return caseFolder(case_.id) + "/" + name; }
    std::string onDisk(const std::string& path) const { return options_.out + "/" + path; }

    RunOptions runOptions() {
        RunOptions run = case_.run;
        run.record = onDisk(reproducingScript(case_.id));
        run.report = onDisk(inFolder("report.json"));
        run.output = [this](Console::Stream /*stream*/, const std::string& line) { observer_.noteLogLine(line); };
        return run;
    }

    static bool withinTime(const std::function<void()>& work) {
        try {
            work();
            return true;
        } catch (const OutOfTime&) {
            return false;
        }
    }

    void play(PastRun& past) {
        if (case_.script.empty()) {
            Journal journal(run_.options().record, case_.midlet, options_.duration);
            auto searched = explore(session_, observer_, options_.duration, options_.seed,
                                    [&] { journal.write(session_.history()); });
            if (searched && searched->observations.play.since()) past.inPlay = std::move(searched);
            return;
        }
        while (!run_.hasEnded()) {
            run_.step();
            observer_.observe(session_);
        }
    }

    Evidence gatherEvidence() {
        const Observations& seen = observer_.observations();
        const vm::Inspector vm = phone().inspect();
        std::vector<std::string> apisReferred;
        for (const midp::ApiUse& api : phone().setup().game->apis) {
            if (!api.missing.empty()) apisReferred.push_back(api.name);
        }
        return {.status = phone().status(),
                .end = session_.now(),
                .frames = seen.frames.frames,
                .lastFrame = seen.lastFrame,
                .lastChange = seen.lastChange,
                .lastIdle = seen.lastIdle,
                .lastDetail = seen.lastDetail,
                .inputWaitingSince = phone().inputWaitingSince(),
                .isDeadlocked = vm.dumpThreads().find("DEADLOCKED on the lock") != std::string::npos,
                .apisReferred = apisReferred,
                .incidents = vm.incidents(),
                .diagnosis = phone().diagnosis(),
                .hostFailure = phone().hostFailure(),
                .playSince = case_.script.empty() ? seen.play.since() : seen.play.likelySince(),
                .wrongScreen = whyScreenIsWrong(seen, phone())};
    }

    void noteProgress(Result& result, const Evidence& evidence) {
        result.stage = stageOf(evidence);
        if (result.stage == Stage::Play && evidence.playSince) result.playMs = toMillis(*evidence.playSince);
        result.warnings = warningsOf(evidence);
        if (result.verdict != Verdict::Plays) result.hostFailure = shortened(evidence.hostFailure);
        result.build = describeBuild(*phone().setup().game);
        result.build.screen = phone().handset().screen;
    }

    // Those of destroyApp count too, so the run must have finished.
    void noteExceptions(Result& result) {
        for (const auto& each : session_.phones()) {
            const std::optional<Warning> warning = warningOfExceptions(each->inspect().incidents());
            if (!warning) continue;
            result.warnings.push_back(*warning);
            if (options_.failsOnException) result.failures.push_back(warning->detail);
            return;
        }
    }

    void savePictures(Result& result) {
        if (phone().frames().frames == 0) return;
        const Observations::Moment last{session_.now(), phone().picture(), phone().frames().frameHash};
        for (const Observations::Moment* moment : chooseFilmstrip(observer_.observations(), last)) {
            result.pictures.push_back(
                {toMillis(moment->time), inFolder(fmt::format("{}.png", result.pictures.size() + 1))});
            savePicture(onDisk(result.pictures.back().path), moment->picture.pixels());
        }
    }

    static void noteApis(Result& result, const Evidence& evidence) {
        result.missing = evidence.incidents.missing;
        std::set<std::string> needed;
        for (const std::string& name : result.missing) needed.insert(midp::apiOfMissing(name));
        result.apisNeeded.assign(needed.begin(), needed.end());
        result.apisReferred = evidence.apisReferred;
    }

    void finish(Result& result) {
        try {
            run_.finish();
        } catch (const UsageError& fault) {
            result.failures.emplace_back(fault.what());
        }
        takeFromReport(readJsonFile(run_.options().report), result);
        noteExceptions(result);
        result.reproduce = reproducingScript(case_.id);
        result.log = inFolder("log.txt");
        writeFile(onDisk(result.log), observer_.observations().log);
        result.cpuSeconds = std::round(100.0 * processorTime().count()) / 100;
    }

    static void takeFromReport(const Json& report, Result& result) {
        const Json& first = report.at("phones").at(0);
        first.at("device").get_to(result.device);
        first.at("screen").get_to(result.screen);
        first.at("status").get_to(result.status);
        first.at("time_ms").get_to(result.timeMs);
        first.at("frames").get_to(result.frames);
        first.at("m3g_frames").get_to(result.m3gFrames);
        first.at("frame_hash").get_to(result.frameHash);
        first.at("frames_hash").get_to(result.framesHash);
        std::set<std::string> stacks;
        for (const Json& each : report.at("phones")) {
            for (const Json& exception : each.at("exceptions")) {
                const bool isNew = stacks.insert(exception.value("class", "") + exception.at("stack").dump()).second;
                if (isNew && result.exceptions.size() < kMostStackTraces) result.exceptions.push_back(exception);
            }
            if (&each != &first && each.value("status", "") == "crashed") {
                result.failures.push_back(fmt::format("phone {} crashed", each.value("number", 0)));
            }
        }
        for (const Json& each : report.at("expectations")) {
            ++result.expectations;
            if (each.value("passed", false)) continue;
            const std::string detail = each.value("detail", "");
            result.failures.push_back(fmt::format("line {}: {}: {}", each.value("line", 0), each.value("command", ""),
                                                  detail.empty() ? "never reached" : detail));
        }
    }

    const Case& case_;
    const TestOptions& options_;
    RunObserver observer_;
    std::vector<ChildProcess> stateLoaders_;
    Run run_;
    Session& session_;
};

}  // namespace

Result runTrial(const Case& testCase, const TestOptions& options) {
    return Trial(testCase, options).conduct();
}

}  // namespace softkey::host
