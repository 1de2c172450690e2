// Runs a CLDC program's main method on the bare VM: guest_runner [OPTION...] JAR MAINCLASS
//   --stress      collect at every allocation
//   --rewind      run each slice twice, the first time in silence and with a restore after it
//   --states      go on in a new VM, by way of a state, after each of the first slices and then now and again
//   --watched     as --states, and every other VM has a debugger's probes and a profile
//   --real-time   let System.getProperty("real.nanos") read the PC's clock, for benchmarks

#include <algorithm>
#include <utility>

#include "base/archive/archive.h"
#include "base/os/console.h"
#include "tests/vm/runner/jar_environment.h"
#include "vm/bindings.h"
#include "vm/debuggee.h"
#include "vm/inspector.h"
#include "vm/native/native_table.h"
#include "vm/profile.h"

namespace {

using namespace softkey;
using namespace std::chrono_literals;

constexpr Time kSlice = 5ms;
// Short slices end in all sorts of places.
constexpr Time kShortSlice = 13us;
constexpr int kShortSlices = 60;
constexpr int kSlicesBetweenStates = 200;
constexpr int64_t kDate = 1'259'150'400'000;

class RunnerEnvironment : public testing::JarEnvironment {
public:
    using JarEnvironment::JarEnvironment;

    std::optional<std::string> property(std::string_view name) override {
        if (!realTime || name != "real.nanos") return JarEnvironment::property(name);
        return std::to_string(Time(std::chrono::steady_clock::now().time_since_epoch()).count());
    }
    void print(std::string_view text, bool toErrorStream) override {
        if (!silent) JarEnvironment::print(text, toErrorStream);
    }

    bool realTime = false;
    bool silent = false;
};

// Moves the guest to a new VM, and returns when the old one would have ended the next slice.
Time moveByState(std::unique_ptr<vm::Vm>& vm, std::unique_ptr<vm::Vm> fresh, RunnerEnvironment& environment, Time end) {
    const Bytes state = Archive::save([&](Archive& archive) { vm->serialize(archive); });
    Archive::load(state, [&](Archive& archive) { fresh->serialize(archive); });
    environment.silent = true;
    vm->runUntil(end);
    environment.silent = false;
    return std::exchange(vm, std::move(fresh))->now();
}

int run(std::vector<std::string> words) {
    const auto flag = [&](const char* name) { return std::erase(words, name) > 0; };
    const vm::Options options{.stressCollector = flag("--stress")};
    const bool rewind = flag("--rewind");
    const bool isWatched = flag("--watched");
    const bool usesStates = flag("--states") || isWatched;
    const bool realTime = flag("--real-time");
    if (words.size() != 2) throw std::runtime_error("give a JAR and a main class");
    RunnerEnvironment environment(words[0]);
    environment.realTime = realTime;
    vm::NativeTable natives;
    vm::bindVm(natives);
    auto vm = std::make_unique<vm::Vm>(environment, natives, options);
    int moves = 0;
    vm->setDate(kDate);
    vm->spawn(words[1], "main");
    for (int slice = 0; vm->guestThreadCount() > 0 && !vm->halted(); ++slice) {
        if (vm->nextWake() == kNever) throw std::runtime_error("no thread can run:\n" + vm->dumpThreads());
        const bool isEarly = usesStates && slice < kShortSlices;
        const Time end = vm->nextWake() + (isEarly ? kShortSlice : kSlice);
        std::optional<Time> firstEnding;
        if (rewind) {
            const auto snapshot = vm->checkpoint();
            environment.silent = true;
            vm->runUntil(end);
            firstEnding = vm->now();
            environment.silent = false;
            vm->restore(*snapshot);
        }
        if (isEarly || (usesStates && slice % kSlicesBetweenStates == 0)) {
            auto fresh = std::make_unique<vm::Vm>(environment, natives, options);
            if (isWatched && ++moves % 2 == 1) {
                fresh->provide(std::make_shared<vm::Debuggee>(*fresh));
                vm::Inspector(*fresh).profileInto(std::make_shared<vm::Profile>());
            }
            firstEnding = moveByState(vm, std::move(fresh), environment, end);
        }
        vm->runUntil(end);
        if (firstEnding && vm->now() != firstEnding)
            throw std::runtime_error("a slice ran differently the second time");
    }
    return vm->incidents().exceptionCount > 0 ? 1 : 0;
}

}  // namespace

int main(int count, char** arguments) {
    softkey::connectToTerminal();
    try {
        return run(softkey::programArguments(count, arguments));
    } catch (const std::exception& error) {
        std::cerr << "guest_runner: " << error.what() << '\n';
        return 2;
    }
}
