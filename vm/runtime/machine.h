#pragma once

#include "vm/runtime/dispatch_cache.h"
#include "vm/runtime/linker.h"
#include "vm/runtime/probe_handler.h"
#include "vm/runtime/scheduler.h"
#include "vm/vm.h"

namespace softkey::vm {

class Sampler;

struct Initialisation {
    enum class Stage : uint8_t { NotStarted, Running, Done, Failed };
    Stage stage = Stage::NotStarted;
    ThreadId thread = 0;
};

// The guest state that lies outside the heap and the globals.
struct GuestState {
    explicit GuestState(Time bytecodeCost) : scheduler(bytecodeCost) {}

    Scheduler scheduler;
    NativeHeap natives;
    size_t collectNativesAt = 0;
    // The handles of the Vm::state() objects.
    std::vector<std::pair<const NativeType*, uint32_t>> roots;
    // By class id.
    std::vector<Initialisation> initialisations;
    Incidents incidents;
    int64_t dateAtStart = 0;
    uint64_t allocatedAtLastGcCall = 0;
    uint16_t lastHash = 0;
    bool halted = false;
};

// The library's fields and methods that the VM knows by name.
struct KnownMembers {
    explicit KnownMembers(ClassLoader& classes);

    Class& stringClass;
    Class& classClass;
    Class& threadClass;
    Class& throwableClass;
    uint32_t stringValue;
    uint32_t classId;
    uint32_t threadName;
    uint32_t threadPriority;
    uint32_t threadSystem;
    uint32_t throwableMessage;
    uint32_t throwableTrace;
    // No call leads to these three, so they have nowhere to return to.
    Method& initialiseThenRetry;
    Method& runAndEnd;
    Method& runEntryAndEnd;

    bool startsThread(const Method& method) const { return &method == &runAndEnd || &method == &runEntryAndEnd; }
};

// What the interpreter does when the running native returns.
enum class AfterNative : uint8_t {
    Continue,
    Reschedule,  // take the result, then let the scheduler look
    Retry,       // it parked: stay at the call
    Call,        // call Machine::callee with the same arguments
    Abandon,     // it changed the stack: go by what is there now
};

// What Thread.join and a wait for another thread's static initialiser park on.
inline constexpr Signal kThreadEnded = "the end of a thread";
inline constexpr Signal kClassInitialised = "a static initialiser";

// The parts of a VM, open to each other. Everything outside vm/ goes through the Vm class instead.
class Machine {
public:
    Machine(Vm& owner, Environment& world, const NativeTable& natives, const Options& chosen);

    Scheduler& scheduler() { return state.scheduler; }
    Thread& thread() { return state.scheduler.current(); }
    // Null for null.
    Class* classOf(Ref object) const { return classes.byId(heap.header(object).classId); }

    // Raises a Java exception unless the object is of this class. A library could pass a native anything.
    const Class& require(Ref object, const Class& wanted) const;

    Ref newObject(const Class& type) { return heap.allocate(type.id, Heap::aligned(type.instanceBytes)); }
    Ref newArray(const Class& type, int64_t length);
    Ref newMultiArray(const Class& type, std::span<const Slot> lengths);
    Ref mirrorOf(const Class& type);
    // The class that a Class object stands for.
    Class& classNamedBy(Ref mirror) const;
    Slot* internSlotOf(Class& from, unsigned constantIndex);

    bool collectionIsDue() const { return !heap.hasRoom(0) || state.natives.bytes() > state.collectNativesAt; }

    // Translates the method if this is its first call, and pushes its frame.
    CallFrame& pushFrame(Thread& onto, Method& method, size_t offset);
    Thread& startThread(Method& method);
    void endThread();
    // Makes the running native's call go on to this method, with the same arguments.
    void callInstead(Method& method) {
        callee = &method;
        afterNative = AfterNative::Call;
    }

    Initialisation& initialisationOf(const Class& type);
    // Whether the current thread may use the class. If not, it now has a frame that initialises it and comes back.
    bool ensureInitialised(Class& type);
    void setConstantStatics(Class& type);
    // Whether ensureInitialised pushed this frame, which must have a caller.
    bool wasPushedToInitialise(const CallFrame& frame) const;

    // Brings in the guest state that native objects hold elsewhere.
    void prepareCheckpoint();

    Vm& vm;
    Environment& environment;
    const Options options;
    const std::shared_ptr<const ClassLibrary> library;
    Heap heap;
    Globals globals;
    GuestState state;
    ClassLoader classes;
    Linker linker;
    const KnownMembers known;

    bool running = false;
    AfterNative afterNative = AfterNative::Continue;
    Method* callee = nullptr;
    // Still set after a native has thrown.
    const Method* runningNative = nullptr;

    DispatchCache dispatchCache;
    // Instructions that no longer check that a class is initialised, which a restore may make untrue.
    struct Assumption {
        const Code* code;
        Instruction* instruction;
        const Class* type;
    };
    std::vector<Assumption> assumeInitialised;
    uint64_t codeReached = 0;
    Time idleTime{};
    uint64_t restoreCount = 0;

    // These serve those who inspect the machine, and are not guest state. Code has probes if there is a handler.
    ProbeHandler* probeHandler = nullptr;
    std::shared_ptr<Sampler> sampler;
    // The collector follows these objects without keeping them alive. A restore makes them all null.
    std::vector<std::weak_ptr<std::vector<Ref>>> watchLists;
    bool mayCollect = true;

    template <class Visitor>
    void forEachWatched(const Visitor& visit) const {
        for (const auto& each : watchLists) {
            if (const auto list = each.lock()) std::for_each(list->begin(), list->end(), visit);
        }
    }

private:
    void prepare(Method& method);
    bool initialiseWithoutCode(Class& type);
};

// Such as "sleeping (20 ms to go)".
std::string describeState(Machine& machine, const Thread& thread);

}  // namespace softkey::vm
