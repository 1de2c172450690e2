#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "vm/environment.h"
#include "vm/native/native_object.h"

namespace softkey::vm {

class ClassLibrary;
class Machine;
class NativeTable;
struct Snapshot;

struct Options {
    Time bytecodeCost{20};
    // Collect at every chance, to expose references that were not traced.
    bool stressCollector = false;
    // Null for the one in this program.
    std::shared_ptr<const ClassLibrary> library;
};

// Names something that parked threads wait for. Compared by text.
using Signal = std::string_view;

// An exception that escaped a thread or a callback.
struct UncaughtException {
    Time time;
    std::string thread;
    std::string className;
    std::string message;
    std::vector<std::string> stack;
};

struct Incidents {
    // The first kMaxExceptions only, since some games throw from every frame.
    static constexpr size_t kMaxExceptions = 100;
    std::vector<UncaughtException> exceptions;
    uint64_t exceptionCount = 0;
    // Those of them that ended a thread, as one that escapes a callback does not.
    uint64_t threadsKilled = 0;
    // Platform classes and members that were needed and absent, with dots: "a.b.C" or "a.b.C.name(I)V".
    std::vector<std::string> missing;
};

// One phone's Java machine: what the host drives and what natives may ask of it.
class Vm {
public:
    Vm(Environment& environment, const NativeTable& natives, const Options& options = {});
    Vm(const Vm&) = delete;
    Vm& operator=(const Vm&) = delete;
    ~Vm();

    // ---- Driving it. Call these between slices, never from a native. ----

    // Starts a thread in a static method that takes nothing or a String[]. Throws JavaError if there is none.
    void spawn(std::string_view className, std::string_view methodName);
    // Runs one slice. The clock ends at `end`, or a little after it.
    void runUntil(Time end);
    // When a thread can next run without a signal from outside; kNever if none can.
    Time nextWake() const;
    // Live threads, less those given to softkey.vm.Machine.markSystemThread.
    int guestThreadCount() const;
    // Each thread's state, what it waits for, who holds that, and its stack.
    std::string dumpThreads() const;
    const Incidents& incidents() const;
    // Grows whenever the guest reaches a method or a call that it had not reached before. A restore leaves it alone.
    uint64_t codeReached() const;

    // A snapshot holds all guest state and can be restored any number of times, into the Vm that made it.
    // Pointers to native objects, state() objects among them, do not outlive a restore.
    std::shared_ptr<const Snapshot> checkpoint();
    void restore(const Snapshot& snapshot);
    uint64_t restoreCount() const;
    // Saves all guest state by name, or loads it into a Vm that has its services and has never run. Throws StateError,
    // and a Vm that failed to load must be thrown away.
    void serialize(Archive& archive);
    const std::shared_ptr<const ClassLibrary>& library() const;

    // ---- Time and waiting ----

    Time now() const;
    // Makes System.currentTimeMillis return this value now, and count on from it.
    void setDate(int64_t millisSince1970);
    int64_t date() const;
    // Adds the cost of a native's work to the clock.
    void charge(Time cost);
    // Abandons the running native, which must have had no effect yet and must return at once (its result is ignored).
    // It is called again, with the same arguments, after the signal or at the deadline.
    void park(Signal signal, Time deadline = kNever);
    void signal(Signal signal);
    // Lets the running native finish, then holds its thread until the deadline.
    void holdThreadUntil(Time deadline);
    // Stops every thread for good, once the running native returns. The clock goes on.
    void halt();
    bool halted() const;

    // ---- State kept in C++ ----

    NativeHeap& nativeHeap();
    // This phone's one T (a NativeObject), made on first use. It is guest state: checkpoints copy it.
    template <class T>
    T& state() {
        if (NativeObject* found = findState(T::kNativeType)) return static_cast<T&>(*found);
        return static_cast<T&>(addState(std::make_unique<T>()));
    }
    // Something from outside the guest (a database, a radio, a font cache). Checkpoints leave it alone.
    template <class T>
    void provide(std::shared_ptr<T> service) {
        addService(keyOf<T>(), std::move(service));
    }
    template <class T>
    T* findService() {
        return static_cast<T*>(findService(keyOf<T>()));
    }
    // The provided T. If there is none, one is made where T allows it; otherwise IllegalStateException is raised.
    template <class T>
    T& service() {
        if (T* found = findService<T>()) return *found;
        if constexpr (std::is_default_constructible_v<T>) {
            provide(std::make_shared<T>());
            return *findService<T>();
        } else {
            throwMissingService();
        }
    }
    // Joins a Java object to a native one. Its class, or a superclass, must declare `private int nativeHandle`.
    void attach(Ref peer, NativeObject& object);
    // Null if the Java object has nothing attached.
    NativeObject* attachedTo(Ref peer) const;
    // The object's peer, made without running a constructor if it has none.
    Ref peerOf(NativeObject& object);

    // ---- Java objects. Nothing moves or is freed while a native runs. ----

    Ref newString(std::u16string_view text);
    Ref newString(std::string_view utf8);
    Ref newArray(ElementKind kind, int64_t length);
    Ref newReferenceArray(std::string_view elementClass, int64_t length);
    // These raise NullPointerException, or ClassCastException for an object of another kind.
    std::u16string_view stringValue(Ref string) const;
    struct RawArray {
        void* data;
        size_t length;
    };
    RawArray rawArray(Ref array, ElementKind kind) const;
    bool isInstance(Ref object, std::string_view className);

    // ---- The outside ----

    Environment& environment();
    void log(LogLevel level, std::string_view category, std::string_view message);
    // Names in the log and the report something that the guest needed and Softkey lacks.
    void reportMissing(const std::string& name);

    // The machinery, for the natives of java.lang.
    Machine& machine() { return *machine_; }

private:
    template <class T>
    static const void* keyOf() {
        static constexpr char kKey = 0;
        return &kKey;
    }
    NativeObject* findState(const NativeType& type);
    NativeObject& addState(std::unique_ptr<NativeObject> object);
    void* findService(const void* key);
    void addService(const void* key, std::shared_ptr<void> service);
    [[noreturn]] static void throwMissingService();

    std::vector<std::pair<const void*, std::shared_ptr<void>>> services_;
    std::unique_ptr<Machine> machine_;
};

// The memory that a snapshot holds, not counting what native objects share with the running phone.
size_t snapshotBytes(const Snapshot& snapshot);

}  // namespace softkey::vm
