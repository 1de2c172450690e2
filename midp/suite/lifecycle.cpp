#include "midp/suite/lifecycle.h"

#include "base/archive/archive.h"
#include "base/text.h"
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
    static constexpr const char* kTypeName = "midp.Lifecycle";
    static constexpr size_t kMostAbsentAttributes = 100;

    void serialize(Archive& archive) override {
        archive("phase", phase, MidletPhase::Running, MidletPhase::FailedToStart);
        archive.list("absentAttributes", absentAttributes, [&](AbsentAttribute& each) {
            archive("name", each.name);
            archive("lastAsked", each.lastAsked);
        });
        archive.require(absentAttributes.size() <= kMostAbsentAttributes, "it names too many attributes");
    }

    MidletPhase phase = MidletPhase::Running;
    std::vector<AbsentAttribute> absentAttributes;
};

void noteAbsentAttribute(vm::Vm& vm, std::string name) {
    std::vector<AbsentAttribute>& absent = vm.state<Lifecycle>().absentAttributes;
    std::erase_if(absent, [&](const AbsentAttribute& each) { return each.name == name; });
    if (absent.size() == Lifecycle::kMostAbsentAttributes) absent.erase(absent.begin());
    absent.push_back({std::move(name), vm.now()});
}

std::optional<std::string> appProperty(vm::Vm& vm, const std::string& name) {
    // A name that is absent is compared with every other.
    constexpr ptrdiff_t kMostForFree = 1000;
    const Attributes& properties = vm.service<Installation>().properties;
    if (std::ssize(properties) > kMostForFree) vm.charge(Time{10} * std::ssize(properties));
    std::optional<std::string> value = findAttribute(properties, name);
    if (!value) noteAbsentAttribute(vm, excerpt(name));
    return value;
}

void endMidlet(vm::Vm& vm, bool failedToStart) {
    MidletPhase& phase = vm.state<Lifecycle>().phase;
    if (phase == MidletPhase::Running) phase = failedToStart ? MidletPhase::FailedToStart : MidletPhase::Exited;
}

}  // namespace

void installMidlet(vm::Vm& vm, const std::string& className, Attributes properties) {
    vm.provide(std::make_shared<Installation>(Installation{className, std::move(properties)}));
}

void launchMidlet(vm::Vm& vm) {
    vm.spawn(kLauncherClass, "launch");
}

void destroyMidlet(vm::Vm& vm) {
    vm.spawn(kLauncherClass, "destroy");
}

MidletPhase midletPhase(vm::Vm& vm) {
    return vm.state<Lifecycle>().phase;
}

const std::vector<AbsentAttribute>& absentAttributes(vm::Vm& vm) {
    return vm.state<Lifecycle>().absentAttributes;
}

void bindLifecycle(vm::NativeTable& natives) {
    natives.in(kLauncherClass)
        .bind("midletClassName", [](vm::Vm& vm) { return vm.service<Installation>().className; })
        .bind<&appProperty>("appProperty")
        .bind("pausesWhenHidden", [](vm::Vm& vm) { return vm.service<Handset>().quirks.pauseWhenHidden; })
        .bind<&endMidlet>("end");
}

}  // namespace softkey::midp
