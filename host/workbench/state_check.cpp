#include "host/workbench/state_check.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <random>

#include "base/hashes.h"
#include "base/os/file_status.h"
#include "base/os/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "host/core/script/script.h"
#include "host/core/settings/time_text.h"
#include "host/run/run.h"
#include "host/run/state_file.h"
#include "host/workbench/result.h"

namespace softkey::host {
namespace {

constexpr int kStatesChecked = 3;
constexpr Time kComparedStretch = std::chrono::seconds(5);
// How closely a failure tells when the frames began to differ.
constexpr Time kHashSpacing = std::chrono::milliseconds(250);

// What the unbroken run did from one saved moment on.
struct Stretch {
    Time start;
    Time end;
    // The path of its files, without an extension.
    std::string stem;
    InputWriter script{start};
    Json expected;
    std::string fault;
};

std::string stemOfState(const std::string& folder, int index) {
    return fmt::format("{}/state-{}", folder, index + 1);
}

std::vector<Stretch> planStretches(const PastRun& run, const Case& testCase, uint32_t seed, const std::string& folder) {
    // The standard fixes what these two give, as it does not for a distribution.
    const std::string words = fmt::format("{} {}", seed, testCase.id);
    std::seed_seq sequence(words.begin(), words.end());
    std::mt19937 random(sequence);
    const Time first = run.start.checkpoint.time;
    const int64_t steps = (run.end - first) / Session::kStep;
    std::vector<Stretch> stretches;
    for (int index = 0; index < kStatesChecked; ++index) {
        const int64_t within = static_cast<int64_t>(random()) % std::max<int64_t>(1, steps / kStatesChecked);
        const Time start = first + (steps * index / kStatesChecked + within) * Session::kStep;
        const Time end = index + 1 == kStatesChecked ? run.end : std::min(run.end, start + kComparedStretch);
        stretches.push_back({start, end, stemOfState(folder, index)});
    }
    return stretches;
}

// By their names in the report.
Json comparedFigures(Session& session) {
    Json phones = Json::array();
    for (const auto& phone : session.phones()) {
        phones.push_back({{"frames", phone->frames().frames},
                          {"frames_hash", formatHash(phone->frames().framesHash)},
                          {"status", toString(phone->status())},
                          {"time_ms", toMillis(session.now())}});
    }
    return phones;
}

void followStretch(Stretch& stretch, Session& session) {
    const Time now = session.now();
    if (now == stretch.start) {
        try {
            writeStateFile(stretch.stem + ".state", session.saveState());
        } catch (const StateError& error) {
            stretch.fault = fmt::format("it could not be saved: {}", error.what());
        }
    }
    if (now < stretch.start || now > stretch.end || (now != stretch.end && now % kHashSpacing != Time(0))) return;
    std::vector<uint64_t> hashes;
    for (const auto& phone : session.phones()) hashes.push_back(phone->frames().framesHash);
    stretch.script.addHashes(now, hashes);
    if (now == stretch.end) stretch.expected = comparedFigures(session);
}

void playThrough(std::vector<Stretch>& stretches, Session& session, RunObserver& observer, const PastRun& run) {
    observer.goBack(session, run.start);
    for (auto next = run.inputs.begin();; observer.observe(session)) {
        for (Stretch& stretch : stretches) followStretch(stretch, session);
        if (session.now() >= run.end) return;
        for (; next != run.inputs.end() && next->time <= session.now(); ++next) {
            session.send(next->phone, next->input);
            for (Stretch& stretch : stretches) {
                if (next->time >= stretch.start && next->time < stretch.end) stretch.script.add(*next);
            }
        }
        session.step();
    }
}

// The end of the first line of its log that holds this text.
std::string fromLog(const Stretch& stretch, std::string_view text) {
    if (!pathExists(stretch.stem + ".txt")) return {};
    const Bytes log = readFile(stretch.stem + ".txt", kLargestStateFile);
    for (const std::string_view line : splitLines(asText(log))) {
        const size_t found = line.find(text);
        if (found != std::string_view::npos) return std::string(line.substr(found + text.size()));
    }
    return {};
}

constexpr std::string_view kRefusalMark = "softkey refused: ";

std::string resumeAndCompare(const Stretch& stretch, ChildProcess& loader, const std::string& renderer) {
    const std::string& stem = stretch.stem;
    writeFile(stem + ".script", stretch.script.text());
    loader.write(renderer);
    const ProcessEnding ending = loader.wait();
    if (ending.reachedCpuLimit) throw OutOfTime();
    if (!ending.succeeded) {
        const std::string refusal = fromLog(stretch, kRefusalMark);
        return refusal.empty() ? "the process that loaded it ended with " + ending.cause : refusal;
    }
    const Json phones = readJsonFile(stem + ".json").at("phones");
    for (size_t index = 0; index < stretch.expected.size(); ++index) {
        for (const auto& [name, value] : stretch.expected[index].items()) {
            const Json& actual = phones.at(index).at(name);
            if (actual == value) continue;
            const std::string when = fromLog(stretch, "first differs from the recording ");
            if (!when.empty()) return "the frames first differ " + when;
            return fmt::format("{} of phone {} is {} and should be {}", name, index + 1, actual.dump(), value.dump());
        }
    }
    return {};
}

}  // namespace

std::vector<ChildProcess> startStateLoaders(const Case& testCase, const TestOptions& options,
                                            const std::string& folder) {
    std::vector<ChildProcess> loaders;
    for (int index = 0; options.checksStates && index < kStatesChecked; ++index) {
        const std::string stem = stemOfState(folder, index);
        // It is told nothing that the state should bring.
        std::vector<std::string> command{options.program,
                                         kResumeCommand,
                                         fmt::format("--time-limit={}s", options.cpuLimit.count()),
                                         "--load-state=" + stem + ".state",
                                         "--script=" + stem + ".script",
                                         "--report=" + stem + ".json",
                                         "--"};
        command.insert(command.end(), testCase.run.games.begin(), testCase.run.games.end());
        loaders.push_back(ChildProcess::pipeTo(command));
    }
    return loaders;
}

std::vector<std::string> checkStates(Session& session, RunObserver& observer, const PastRun& run, const Case& testCase,
                                     uint32_t seed, const std::string& folder, std::vector<ChildProcess>& loaders) {
    const Json original = comparedFigures(session);
    std::vector<Stretch> stretches = planStretches(run, testCase, seed, folder);
    playThrough(stretches, session, observer, run);
    std::vector<std::string> faults;
    if (comparedFigures(session) != original)
        faults.emplace_back("played again while states were saved, the same input gave other frames");

    const std::string renderer = session.phone(1).setup().settings.get("renderer").value_or("software");
    for (size_t index = 0; index < stretches.size(); ++index) {
        const Stretch& stretch = stretches[index];
        const std::string fault =
            stretch.fault.empty() ? resumeAndCompare(stretch, loaders.at(index), renderer) : stretch.fault;
        if (fault.empty()) {
            for (const char* type : {".state", ".script", ".json", ".txt"})
                std::filesystem::remove(stretch.stem + type);
        } else {
            faults.push_back(fmt::format("the state at {}: {}", formatDuration(stretch.start), fault));
        }
    }
    return faults;
}

int resumeForCheck(RunOptions options, std::chrono::seconds cpuLimit) {
    constexpr size_t kLongestLog = 256 << 10;
    becomeWorker(cpuLimit);
    const std::string renderer = readStandardInput();
    if (renderer.empty()) return kExitFine;
    options.settings.set("renderer", renderer);
    options.sandbox.emplace();
    const std::string logPath = std::filesystem::path(options.report).replace_extension(".txt").string();
    std::string log;
    options.headless = true;
    options.threads = 1;
    options.output = [&log](Console::Stream /*stream*/, const std::string& line) {
        if (log.size() < kLongestLog || line.starts_with("softkey: warning")) log += line + '\n';
    };
    int status = kExitFine;
    try {
        // A game that crashed in the unbroken run must crash here too, so that is no failure.
        runHeadless(std::move(options));
    } catch (const std::exception& error) {
        log += fmt::format("{}{}\n", kRefusalMark, error.what());
        status = kExitUnusable;
    }
    writeFile(logPath, log);
    return status;
}

}  // namespace softkey::host
