#pragma once

#include <functional>
#include <memory>
#include <string>

#include "host/core/session/session.h"
#include "host/debugger/agent.h"
#include "host/debugger/connection.h"

namespace softkey::host {

// Lets a Java debugger attach to a session's first phone, which must have been set up to be debugged. It serves one
// debugger at a time, and another may follow. While that holds the phone, the call that steps the session does not
// return, so the session must run on one thread.
class Debugger final : private jdwp::Agent::Host {
public:
    struct Options {
        // [ADDRESS:]PORT
        std::string address;
        // Called many times a second during a wait. If it gives false, the wait ends and the debugger is sent away.
        std::function<bool()> keepsWaiting;
        std::function<void(const std::string& message)> say;
        bool isRecorded = false;
    };

    // Begins to listen. Throws UsageError.
    Debugger(Session& session, Options options);
    Debugger(const Debugger&) = delete;
    Debugger& operator=(const Debugger&) = delete;
    ~Debugger();

    SocketAddress address() const { return listener_.localAddress(); }
    // The first call waits for a debugger.
    void beforeStep();
    bool wantsExit() const { return wantsExit_; }

private:
    void send(ByteView packet) override;
    void serveWhileHeld() override;
    void say(const std::string& message) override { options_.say(message); }

    void awaitFirstDebugger();
    void takeCaller();
    void serve();
    void endAgent();

    Session& session_;
    Options options_;
    Socket listener_;
    std::shared_ptr<vm::Debuggee> debuggee_;
    std::optional<jdwp::Connection> connection_;
    std::unique_ptr<jdwp::Agent> agent_;
    bool hasBegun_ = false;
    bool hasToldOfChange_ = false;
    bool wantsExit_ = false;
};

}  // namespace softkey::host
