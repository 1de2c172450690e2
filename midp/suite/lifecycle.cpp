#include "midp/suite/lifecycle.h"

#include "midp/handset/handset.h"
#include "vm/native/native_table.h"

namespace softkey::midp {
namespace {

constexpr const char* kLauncherClass = "javax/microedition/midlet/Launcher";

struct Installation {
    std::string className;
    Attributes properties;
};

struct Lifecycle : vm::Native<Lifecycle> {
    MidletPhase phase = MidletPhase::Running;
};

std::optional<std::string> appProperty(vm::Vm& vm, const std::string& name) {
    // A name that is absent is compared with every other.
    constexpr ptrdiff_t kMostForFree = 1000;
    const Attributes& properties = vm.service<Installation>().properties;
    if (std::ssize(properties) > kMostForFree) vm.charge(Time{10} * std::ssize(properties));
    return findAttribute(properties, name);
}

void endMidlet(vm::Vm& vm, bool failedToStart) {
    MidletPhase& phase = vm.state<Lifecycle>().phase;
    if (phase == MidletPhase::Running) phase = failedToStart ? MidletPhase::FailedToStart : MidletPhase::Exited;
}

}  // namespace

void launchMidlet(vm::Vm& vm, const std::string& className, Attributes properties) {
    vm.provide(std::make_shared<Installation>(Installation{className, std::move(properties)}));
    vm.spawn(kLauncherClass, "launch");
}

void destroyMidlet(vm::Vm& vm) {
    vm.spawn(kLauncherClass, "destroy");
}

MidletPhase midletPhase(vm::Vm& vm) {
    return vm.state<Lifecycle>().phase;
}

void bindLifecycle(vm::NativeTable& natives) {
    natives.in(kLauncherClass)
        .bind("midletClassName", [](vm::Vm& vm) { return vm.service<Installation>().className; })
        .bind<&appProperty>("appProperty")
        .bind("pausesWhenHidden", [](vm::Vm& vm) { return vm.service<Handset>().quirks.pauseWhenHidden; })
        .bind<&endMidlet>("end");
}

}  // namespace softkey::midp
