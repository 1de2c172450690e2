#pragma once

#include "host/debugger/event_request.h"

namespace softkey::host::jdwp {

// One debugger's dealings with one VM: it answers commands and reports events. It knows no socket.
//
// Threads are suspended one by one, as the protocol has it, but the phone has one clock. So the whole phone stands
// still while any of its threads is suspended.
class Agent final : public vm::Debuggee::Listener {
public:
    class Host {
    public:
        virtual void send(ByteView packet) = 0;
        // Gives the agent the debugger's commands for as long as it holds the phone.
        virtual void serveWhileHeld() = 0;
        virtual void say(const std::string& message) = 0;

    protected:
        ~Host() = default;
    };

    // The caller makes it the debuggee's listener.
    Agent(vm::Debuggee& debuggee, Host& host);

    // Takes a whole packet, and sends the reply.
    void handle(ByteView packet);
    bool holdsPhone() const;
    // Call it between the phone's steps.
    void followPhone();
    // Suspends every thread.
    void reportStart();
    // It does not touch the VM, which may have gone.
    void reportDeath();
    // Lets the phone go, and reports nothing more.
    void dismiss();

    bool isDismissed() const { return isDismissed_; }
    bool wantsExit() const { return wantsExit_; }

private:
    using In = PacketReader&;
    using Out = PacketWriter&;
    using Details = std::function<void(Out)>;

    // agent.cpp
    void perform(int set, int command, In in, Out out);
    void machineCommand(int command, In in, Out out);
    void requestCommand(int command, In in, Out out);
    void suspendAll();
    void resume(uint64_t thread);
    int suspendCountOf(uint64_t thread) const;

    // agent_events.cpp
    bool wantsProbe(const vm::Method& method, int offset) override;
    void atProbe() override;
    void beforeThrow(vm::Ref throwable) override;
    void followClasses();
    template <class Test>
    void dropRequests(const Test& test);
    Occurrence occurrenceHere() const;
    void noteProbe(uint32_t id, EventRequest& request);
    void noteFieldUse(uint32_t id, EventRequest& request);
    // Adds an event to the next report, if the request wants it.
    void note(uint32_t id, EventRequest& request, const Occurrence& occurrence, const Details& details = {});
    void noteAll(EventKind kind, const Occurrence& occurrence, const Details& details = {});
    // Sends what has been noted, and waits if that suspends a thread.
    void report(uint64_t thread);
    void sendEvents(SuspendPolicy policy, size_t count, ByteView events);

    // agent_types.cpp
    void listClasses(Out out, const std::optional<std::string>& signature, bool withGeneric);
    uint32_t statusOf(const vm::Class& type) const;
    void typeCommand(int command, In in, Out out);
    void classCommand(int command, In in, Out out);
    std::vector<vm::Ref> instancesOf(const vm::Class& type) const;

    // agent_objects.cpp
    void objectCommand(int command, In in, Out out);
    void arrayCommand(int command, In in, Out out);
    vm::Variable readFieldOf(vm::Ref object, In in);
    void getFields(vm::Ref object, In in, Out out);
    void setFields(vm::Ref object, In in);
    void describeMonitor(vm::Ref object, Out out);
    // Reads the arguments and the options. The receiver is null for a static method.
    vm::Debuggee::Outcome invoke(uint64_t thread, const vm::Method& method, vm::Ref receiver, In in);
    void writeOutcome(const vm::Debuggee::Outcome& outcome, Out out);

    // agent_threads.cpp
    void listThreads(Out out);
    void threadCommand(int command, In in, Out out);
    void groupCommand(int command, Out out);
    void frameCommand(int command, In in, Out out);
    const vm::Thread& suspendedThread(uint64_t id);
    vm::Ref thisOf(const vm::CallFrame& frame) const;

    vm::Debuggee& debuggee_;
    Host& host_;
    vm::Reflection look_;
    ObjectIds ids_;

    std::map<uint32_t, EventRequest> requests_;
    uint32_t lastId_ = 0;
    // Those of the suspended threads.
    std::map<uint64_t, int> suspendCounts_;
    uint64_t lastEventThread_ = 0;
    size_t knownClasses_ = 0;
    // By thread, the size of its stack at its last probe.
    std::map<vm::ThreadId, size_t> frameCounts_;

    PacketWriter noted_;
    size_t notedCount_ = 0;
    SuspendPolicy notedPolicy_ = SuspendPolicy::None;

    // The current thread stands at a probe or a throw, where it can run a method.
    bool isInThread_ = false;
    bool holdsEvents_ = false;
    bool isDismissed_ = false;
    bool wantsExit_ = false;
};

// Answers a command of the set Method.
void methodCommand(int command, PacketReader& in, PacketWriter& out);

}  // namespace softkey::host::jdwp
