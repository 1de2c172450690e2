#include "host/core/session/phone.h"

#include <utility>

#include <fmt/core.h>

#include "base/text.h"
#include "gfx3d/backends.h"
#include "host/core/settings/time_text.h"
#include "host/core/usage_error.h"
#include "jsr184/bindings.h"
#include "jsr82/bindings.h"
#include "midp/bindings.h"
#include "midp/graphics/surface.h"
#include "midp/handset/profiles.h"
#include "midp/io/connections.h"
#include "midp/lcdui/screen_layers.h"
#include "midp/suite/lifecycle.h"
#include "oem/bindings.h"
#include "oem/micro3d/bindings.h"
#include "vm/bindings.h"
#include "vm/debuggee.h"
#include "vm/handset_timing.h"
#include "vm/value_path.h"

namespace softkey::host {
namespace {

using namespace std::chrono_literals;

// Some games save after they call notifyDestroyed, and handsets gave them a moment.
constexpr Time kGraceAfterExit = 50ms;
// A thread that dies may leave a repaint behind.
constexpr Time kGraceAfterKill = 200ms;
// Phones that started in the same millisecond would seed their Randoms alike.
constexpr int64_t kDateOffsetPerPhone = 137;
constexpr size_t kLongestLine = 64 << 10;
constexpr size_t kMostUnreadOutput = 4 << 20;

}  // namespace

const vm::NativeTable& allNatives() {
    static const vm::NativeTable natives = [] {
        vm::NativeTable table;
        vm::bindVm(table);
        midp::bindMidp(table);
        oem::bindOem(table);
        m3g::bindM3g(table);
        bluetooth::bindBluetooth(table);
        return table;
    }();
    return natives;
}

midp::SavesKey PhoneSetup::savesKey() const {
    // Looking through the classes takes a moment, and tells nothing where there is no folder.
    const midp::Suite& suite = game->suite;
    midp::SavesKey key = dataFolder.empty() ? midp::SavesKey{{suite.vendor(), suite.name()}} : midp::savesKeyOf(suite);
    const midp::SuiteName chosen{settings.get("properties.MIDlet-Vendor").value_or(suite.vendor()),
                                 settings.get("properties.MIDlet-Name").value_or(suite.name())};
    key.insists = chosen != key.claimed;
    key.claimed = chosen;
    return key;
}

const char* toString(PhoneStatus status) {
    constexpr const char* kNames[] = {"running", "exited", "crashed"};
    return kNames[static_cast<int>(status)];
}

Phone::Phone(int number, PhoneSetup setup, Console& console, bluetooth::Network& network, Time now, int64_t date,
             std::shared_ptr<const vm::ClassLibrary> library)
    : number_(number),
      setup_(std::move(setup)),
      console_(console),
      network_(network),
      handset_(std::make_shared<midp::Handset>(setup_.game->handset(setup_.settings))),
      appProperties_(setup_.settings.appProperties()) {
    midp::addIdentity(*handset_, number);
    appProperties_.insert(setup_.game->suite.attributes.begin(), setup_.game->suite.attributes.end());
    makeVm(std::move(library));
    midp::provideSaves(*vm_, savesFolder(), setup_.savesKey());
    if (setup_.heldSaves) midp::setSavesInMemory(*vm_, *setup_.heldSaves);
    vm_->runUntil(now);
    vm_->setDate(date + (number - 1) * kDateOffsetPerPhone);
    midp::launchMidlet(*vm_);
    network_.addPhone(number, *vm_);
}

void Phone::makeVm(std::shared_ptr<const vm::ClassLibrary> library) {
    const midp::Suite& suite = setup_.game->suite;
    if (setup_.midlet < 1 || setup_.midlet > std::ssize(suite.midlets)) {
        throw UsageError(
            fmt::format("{}: there is no MIDlet {}; it has {}", suite.jarPath, setup_.midlet, suite.midlets.size()));
    }
    vm_ = std::make_unique<vm::Vm>(
        static_cast<vm::Environment&>(*this), allNatives(),
        vm::Options{.bytecodeCost = setup_.settings.bytecodeCost(), .library = std::move(library)});
    if (setup_.isDebugged) debuggee_ = std::make_shared<vm::Debuggee>(*vm_);
    vm_->provide(handset_);
    if (setup_.settings.get("timing") != "regular") vm_->provide(std::make_shared<vm::HandsetTiming>());
    vm_->provide(std::make_shared<gfx3d::Backends>(setup_.settings.renderer()));
    setQuality(PictureQuality().under(setup_.settings));
    midp::provideConnections(*vm_, {setup_.settings.allowsNetwork()});
    midp::installMidlet(*vm_, midlet().className, appProperties_);
}

void Phone::setQuality(const PictureQuality& quality) {
    if (quality == quality_) return;
    quality_ = quality;
    vm_->service<gfx3d::Backends>().enhancements = quality.enhancements;
    midp::setRenderScale(*vm_, quality.renderScale);
}

PhoneStatus Phone::status() {
    const midp::MidletPhase phase = midp::midletPhase(*vm_);
    if (phase == midp::MidletPhase::FailedToStart) return PhoneStatus::Crashed;
    if (phase == midp::MidletPhase::Exited || vm_->halted()) return PhoneStatus::Exited;
    if (!observed_.threadKilledAt || vm_->guestThreadCount() > 0) return PhoneStatus::Running;
    // A game that goes on drawing, or that shows a form, lives by its callbacks and can do without the thread.
    const midp::ScreenKind screen = midp::screenSummary(*vm_).kind;
    const bool showsForm = screen != midp::ScreenKind::None && screen != midp::ScreenKind::Canvas;
    return showsForm || frames().frames > observed_.framesAfterKill ? PhoneStatus::Running : PhoneStatus::Crashed;
}

bool Phone::hasSettled() const {
    return observed_.isOff || (observed_.threadKilledAt && vm_->now() > *observed_.threadKilledAt + 1s);
}

uint64_t Phone::m3gFrames() {
    return m3g::frameCount(*vm_) + micro3d::frameCount(*vm_);
}

bool Phone::reachesOutside() {
    return midp::reachesOutside(*vm_);
}

void Phone::runSlice(Time end) {
    isInSlice_ = true;
    vm_->runUntil(end);
}

void Phone::finishSlice(Time end) {
    isInSlice_ = false;
    for (auto& write : std::exchange(heldWrites_, {})) console_.submit(std::move(write));
    if (observed_.isOff) return;
    for (const auto& [path, value] : observed_.frozen) vm::assignValue(*vm_, path, value);
    midp::saveWhatIsDue(*vm_);
    if (const uint64_t killed = vm_->incidents().threadsKilled; killed != observed_.threadsKilled) {
        observed_.threadsKilled = killed;
        observed_.threadKilledAt = end;
    }
    if (observed_.threadKilledAt && end <= *observed_.threadKilledAt + kGraceAfterKill) {
        observed_.framesAfterKill = frames().frames;
    }
    if (!observed_.endedAt && midp::midletPhase(*vm_) != midp::MidletPhase::Running) observed_.endedAt = end;
    watchForStuck(end);
    if (vm_->halted() || (observed_.endedAt && end >= *observed_.endedAt + kGraceAfterExit)) switchOff();
}

void Phone::watchForStuck(Time now) {
    using Ending = StuckWatch::Ending;
    const PhoneStatus current = status();
    Ending ending = current == PhoneStatus::Exited ? Ending::Exited : Ending::None;
    if (current == PhoneStatus::Crashed && (observed_.endedAt || hasSettled())) ending = Ending::Crashed;
    if (observed_.stuckWatch.follow(*vm_, now, ending)) log(vm::LogLevel::Info, "midlet", diagnosis());
}

std::vector<std::string> Phone::absentAttributes() {
    std::vector<std::string> names;
    for (const midp::AbsentAttribute& each : midp::absentAttributes(*vm_)) names.push_back(each.name);
    return names;
}

void Phone::switchOff() {
    vm_->halt();
    midp::finishSaves(*vm_);
    network_.switchOff(number_);
    observed_.isOff = true;
    for (const Console::Stream stream : {Console::Stream::Out, Console::Stream::Error}) {
        if (!observed_.unfinishedLines[static_cast<int>(stream)].empty()) finishLine(stream);
    }
}

void Phone::receive(const Input& input, Time now) {
    using Kind = Input::Kind;
    using Pointer = midp::PointerAction;
    if (observed_.isOff) return;
    if (input.kind == Kind::KeyDown || input.kind == Kind::KeyUp) {
        observed_.keysDown[static_cast<size_t>(input.key)] = input.kind == Kind::KeyDown;
    }
    if (input.kind == Kind::PointerDown || input.kind == Kind::PointerMove) observed_.touch = {input.x, input.y};
    if (input.kind == Kind::KeyDown || input.kind == Kind::PointerDown) observed_.stuckWatch.notePress();
    if (input.kind == Kind::PointerUp) observed_.touch.reset();
    switch (input.kind) {
        case Kind::KeyDown:
        case Kind::KeyUp: return midp::postKey(*vm_, now, input.key, input.kind == Kind::KeyDown);
        case Kind::PointerDown: return midp::postPointer(*vm_, now, Pointer::Press, input.x, input.y);
        case Kind::PointerMove: return midp::postPointer(*vm_, now, Pointer::Drag, input.x, input.y);
        case Kind::PointerUp: return midp::postPointer(*vm_, now, Pointer::Release, input.x, input.y);
        case Kind::Text: return midp::postText(*vm_, now, toUtf16(input.text));
        case Kind::Hide:
        case Kind::Show: return midp::postVisibility(*vm_, now, input.kind == Kind::Show);
        case Kind::RangeOut:
        case Kind::RangeIn: return network_.setInRange(number_, input.kind == Kind::RangeIn);
        case Kind::Set:
        case Kind::Freeze:
        case Kind::Thaw: return cheat(input);
    }
}

void Phone::cheat(const Input& input) {
    if (input.kind == Input::Kind::Thaw) {
        observed_.frozen.erase(input.text);
        return;
    }
    const bool isThere = vm::assignValue(*vm_, input.text, input.value);
    if (input.kind == Input::Kind::Set) {
        if (!isThere) log(vm::LogLevel::Info, "cheats", "there is no number at " + input.text + " just now");
    } else if (observed_.frozen.size() < kMostFrozen || observed_.frozen.contains(input.text)) {
        observed_.frozen[input.text] = input.value;
    } else {
        log(vm::LogLevel::Info, "cheats", fmt::format("at most {} values can be frozen", kMostFrozen));
    }
}

Phone::Checkpoint Phone::checkpoint(bool keepsLayers) {
    Checkpoint checkpoint{nullptr, observed_, quality_.renderScale};
    const auto takeSnapshot = [&] { checkpoint.snapshot = vm_->checkpoint(); };
    if (keepsLayers) {
        takeSnapshot();
    } else {
        midp::withoutLayers(*vm_, takeSnapshot);
    }
    return checkpoint;
}

void Phone::restore(const Checkpoint& checkpoint) {
    vm_->restore(*checkpoint.snapshot);
    observed_ = checkpoint.observed;
    if (checkpoint.renderScale != quality_.renderScale) midp::setRenderScale(*vm_, quality_.renderScale);
}

bool Phone::consumeOutput(std::string_view text) {
    std::string& unread = observed_.unreadOutput;
    const size_t found = unread.find(text);
    if (found != std::string::npos) unread.erase(0, found + text.size());
    return found != std::string::npos;
}

void Phone::logThreads() {
    const std::string dump =
        fmt::format("threads at {}:\n{}", formatDuration(vm_->now() / 1ms * 1ms), vm_->dumpThreads());
    for (const std::string_view line : splitLines(dump)) console_.print(number_, line, Console::Stream::Error);
}

midp::DrawingLog Phone::takeDrawingLog() {
    return std::exchange(vm_->service<midp::DrawingLog>(), {});
}

std::optional<Bytes> Phone::readClass(std::string_view name) {
    return setup_.game->suite.jar->readClass(name);
}

std::optional<Bytes> Phone::readResource(std::string_view path) {
    try {
        return setup_.game->suite.jar->readResource(path);
    } catch (const ZipError& error) {
        log(vm::LogLevel::GameError, "jar", error.what());
        return std::nullopt;
    }
}

std::optional<std::string> Phone::property(std::string_view name) {
    const auto found = handset_->properties.find(name);
    return found == handset_->properties.end() ? network_.property(name) : found->second;
}

void Phone::print(std::string_view text, bool toErrorStream) {
    if (setup_.keepsOutput) {
        observed_.unreadOutput += text;
        if (observed_.unreadOutput.size() > kMostUnreadOutput) observed_.unreadOutput.erase(0, kMostUnreadOutput / 2);
    }
    const Console::Stream stream = toErrorStream ? Console::Stream::Error : Console::Stream::Out;
    std::string& line = observed_.unfinishedLines[static_cast<int>(stream)];
    for (const char c : text) {
        if (c != '\n' && c != '\r') line += c;
        if (c == '\n' || line.size() >= kLongestLine) finishLine(stream);
    }
}

void Phone::finishLine(Console::Stream stream) {
    std::string line = std::exchange(observed_.unfinishedLines[static_cast<int>(stream)], {});
    useConsole([this, line = std::move(line), stream] { console_.print(number_, line, stream); });
}

void Phone::useConsole(std::function<void()> write) {
    if (isInSlice_) {
        heldWrites_.push_back(std::move(write));
    } else {
        console_.submit(std::move(write));
    }
}

void Phone::log(vm::LogLevel level, std::string_view category, std::string_view message) {
    if (level == vm::LogLevel::Error) hostFailure_ = message;
    if (level == vm::LogLevel::Trace && !traces(category)) return;
    const Time now = vm_ ? vm_->now() : Time(0);
    useConsole([this, now, level, category = std::string(category), message = std::string(message)] {
        console_.log(number_, now, level, category, message);
    });
}

}  // namespace softkey::host
