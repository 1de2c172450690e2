#include "base/text.h"
#include "vm/lang/natives.h"
#include "vm/runtime/machine.h"

namespace softkey::vm {
namespace {

using Stage = Initialisation::Stage;

SOFTKEY_JAVA_ERROR(InstantiationFault, "java/lang/InstantiationException");

constexpr Time kLookUpCost = std::chrono::microseconds(20);

// The class whose code called the method of java.lang.Class that called this native.
const Class& callerOfClassMethod(Machine& machine) {
    const std::span<const CallFrame> frames = machine.thread().stack.frames();
    return *frames.last(std::min<size_t>(frames.size(), 2)).front().method->owner;
}

std::string toModifiedUtf8(std::u16string_view text) {
    std::string bytes;
    for (const char16_t unit : text) {
        if (unit > 0 && unit < 0x80) {
            bytes += static_cast<char>(unit);
            continue;
        }
        if (unit >= 0x800) bytes += static_cast<char>(0xE0 | unit >> 12);
        bytes += static_cast<char>(unit >= 0x800 ? 0x80 | (unit >> 6 & 0x3F) : 0xC0 | unit >> 6);
        bytes += static_cast<char>(0x80 | (unit & 0x3F));
    }
    return bytes;
}

Ref findForCaller(Vm& vm, std::u16string_view dottedName) {
    Machine& machine = vm.machine();
    vm.charge(kLookUpCost);
    dottedName = dottedName.substr(0, UINT16_MAX);
    const bool wellFormed = dottedName.find(u'/') == std::u16string_view::npos;
    const std::string name = slashed(toModifiedUtf8(dottedName));
    const Viewer viewer = viewerOf(callerOfClassMethod(machine));
    const Class* type = wellFormed ? machine.classes.find(name, viewer) : nullptr;
    if (!type || (viewer == Viewer::Guest && type->isLibrary && machine.environment.hidesClass(name))) {
        throw JavaError("java/lang/ClassNotFoundException", toUtf8(dottedName));
    }
    return machine.mirrorOf(*type);
}

Method& defaultConstructorOf(Class& type) {
    Method* constructor = type.findMethod("<init>", "()V");
    if (!constructor || constructor->access().isStatic() || type.access.isAbstract() || type.access.isInterface()) {
        throw InstantiationFault(dotted(type.name));
    }
    return *constructor;
}

void checkCallerMayInstantiate(Vm& vm, Ref mirror) {
    Class& type = vm.machine().classNamedBy(mirror);
    const AccessFlags access = defaultConstructorOf(type).access();
    const Class& caller = callerOfClassMethod(vm.machine());
    if (caller.isLibrary || &caller == &type) return;
    const bool isOpen = access.isPublic() && (type.isLibrary ? type.isVisibleToGuests() : type.access.isPublic());
    if (isOpen || (!access.isPrivate() && caller.sharesPackageWith(type))) return;
    throw JavaError("java/lang/IllegalAccessException", dotted(type.name));
}

bool beginInitialising(Vm& vm, Ref mirror) {
    Machine& machine = vm.machine();
    Class& type = machine.classNamedBy(mirror);
    if (type.isArray()) return false;
    const Initialisation progress = machine.initialisationOf(type);
    if (progress.stage == Stage::Failed) throw NoClassError(dotted(type.name) + " failed to initialise");
    if (progress.stage == Stage::Running && progress.thread != machine.thread().id) vm.park(kClassInitialised);
    if (progress.stage != Stage::NotStarted) return false;
    machine.setConstantStatics(type);
    machine.initialisationOf(type) = {Stage::Running, machine.thread().id};
    return true;
}

void runInitialiser(Vm& vm, Ref mirror) {
    if (Method* initialiser = vm.machine().classNamedBy(mirror).initialiser()) vm.machine().callInstead(*initialiser);
}

void endInitialising(Vm& vm, Ref mirror, bool succeeded) {
    Machine& machine = vm.machine();
    machine.initialisationOf(machine.classNamedBy(mirror)).stage = succeeded ? Stage::Done : Stage::Failed;
    vm.signal(kClassInitialised);
}

void retryInCaller(Vm& vm) {
    CallStack& stack = vm.machine().thread().stack;
    if (!vm.machine().wasPushedToInitialise(*stack.top)) throw IllegalStateError("there is nothing to try again");
    --stack.top;
    vm.machine().afterNative = AfterNative::Abandon;
}

Ref allocateInstance(Vm& vm, Ref mirror) {
    Machine& machine = vm.machine();
    Class& type = machine.classNamedBy(mirror);
    defaultConstructorOf(type);
    if (machine.ensureInitialised(type)) return machine.newObject(type);
    machine.afterNative = AfterNative::Abandon;
    return kNull;
}

void constructInstance(Vm& vm, Ref object) {
    if (object == kNull) throw NullPointerError();
    vm.machine().callInstead(defaultConstructorOf(*vm.machine().classOf(object)));
}

}  // namespace

void bindClass(NativeTable& natives) {
    natives.in("java/lang/Class")
        .bind<findForCaller>("findForCaller")
        .bind<checkCallerMayInstantiate>("checkCallerMayInstantiate")
        .bind<beginInitialising>("beginInitialising")
        .bind<runInitialiser>("runInitialiser")
        .bind<endInitialising>("endInitialising")
        .bind<retryInCaller>("retryInCaller")
        .bind("getName",
              [](Vm& vm, Ref self) { return fromModifiedUtf8(dotted(vm.machine().classNamedBy(self).name)); })
        .bind("isArray", [](Vm& vm, Ref self) { return vm.machine().classNamedBy(self).isArray(); })
        .bind("isInterface", [](Vm& vm, Ref self) { return vm.machine().classNamedBy(self).access.isInterface(); })
        .bind("isInstance",
              [](Vm& vm, Ref self, Ref object) {
                  const Class& type = vm.machine().classNamedBy(self);
                  return object != kNull && vm.machine().classOf(object)->isAssignableTo(type);
              })
        .bind("isAssignableFrom",
              [](Vm& vm, Ref self, Ref other) {
                  return vm.machine().classNamedBy(other).isAssignableTo(vm.machine().classNamedBy(self));
              })
        .bind("superclass", [](Vm& vm, Ref self) {
            const Class* super = vm.machine().classNamedBy(self).super;
            return super ? vm.machine().mirrorOf(*super) : kNull;
        });
    natives.in("java/lang/Object").bind("getClass", [](Vm& vm, Ref self) {
        if (self == kNull) throw NullPointerError();
        return vm.machine().mirrorOf(*vm.machine().classOf(self));
    });
    natives.in("softkey/vm/Machine").bind<allocateInstance>("allocate").bind<constructInstance>("construct");
}

}  // namespace softkey::vm
