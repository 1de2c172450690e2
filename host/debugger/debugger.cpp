#include "host/debugger/debugger.h"

#include <fmt/core.h>

#include <utility>

#include "host/core/settings/option_values.h"
#include "host/core/usage_error.h"

namespace softkey::host {
namespace {

constexpr std::chrono::milliseconds kDebuggerPatience(20);

Socket listenForDebuggers(const std::string& text) {
    const size_t colon = text.rfind(':');
    std::string host = colon == std::string::npos ? "" : text.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    if (host.empty()) host = "127.0.0.1";
    // That is how a JDK is told to listen everywhere.
    if (host == "*") host = "0.0.0.0";
    uint16_t port = 0;
    if (!parseWhole(std::string_view(text).substr(colon + 1), port))
        throw UsageError(fmt::format("--debug takes [ADDRESS:]PORT, such as 5005, not \"{}\"", text));
    try {
        return Socket::listenOn(SocketAddress::lookUp(host, port, SocketAddress::Versions::Ipv4AndIpv6).front(), 4);
    } catch (const SocketError& error) {
        throw UsageError(fmt::format("--debug cannot listen on {}: {}", text, error.what()));
    }
}

}  // namespace

Debugger::Debugger(Session& session, Options options)
    : session_(session),
      options_(std::move(options)),
      listener_(listenForDebuggers(options_.address)),
      debuggee_(session.phone(1).debuggee()) {}

Debugger::~Debugger() {
    endAgent();
}

void Debugger::beforeStep() {
    if (debuggee_ != session_.phone(1).debuggee()) {
        if (agent_)
            say("the debugger was disconnected, since a state brings other classes and objects; attach it again");
        endAgent();
        debuggee_ = session_.phone(1).debuggee();
    }
    if (agent_ && agent_->isDismissed()) endAgent();
    if (!std::exchange(hasBegun_, true)) awaitFirstDebugger();
    takeCaller();
    if (!agent_) return;
    agent_->followPhone();
    serveWhileHeld();
}

void Debugger::awaitFirstDebugger() {
    while (!agent_ && options_.keepsWaiting()) {
        if (connection_) {
            connection_->awaitInput(kDebuggerPatience);
        } else {
            listener_.awaitInput(kDebuggerPatience);
        }
        takeCaller();
    }
    if (agent_) agent_->reportStart();
}

void Debugger::takeCaller() {
    // A caller that has yet to shake hands gives way to the next.
    if (std::optional<Socket> caller = listener_.accept(); caller && !agent_) connection_.emplace(std::move(*caller));
    if (agent_ || !connection_) return;
    connection_->exchange();
    if (!connection_->hasShakenHands()) {
        if (connection_->isClosed()) endAgent();
        return;
    }
    agent_ = std::make_unique<jdwp::Agent>(*debuggee_, static_cast<jdwp::Agent::Host&>(*this));
    debuggee_->listen(agent_.get());
}

void Debugger::send(ByteView packet) {
    if (connection_) connection_->send(packet);
}

void Debugger::serve() {
    if (!connection_) return;
    jdwp::Connection& connection = *connection_;
    connection.exchange();
    while (const std::optional<Bytes> packet = connection.takePacket()) {
        if (!agent_->isDismissed()) agent_->handle(*packet);
    }
    if (connection.isClosed()) agent_->dismiss();
    wantsExit_ |= agent_->wantsExit();
}

void Debugger::serveWhileHeld() {
    serve();
    while (connection_ && !agent_->isDismissed() && (agent_->holdsPhone() || connection_->isBackedUp())) {
        connection_->awaitInput(kDebuggerPatience);
        serve();
        if (!options_.keepsWaiting()) agent_->dismiss();
        // A second debugger is turned away, and not left to wonder.
        listener_.accept();
    }
    if (debuggee_->settle() && options_.isRecorded && !std::exchange(hasToldOfChange_, true))
        say("the debugger has changed the game, which the recording leaves out, so that will not replay exactly");
}

void Debugger::endAgent() {
    if (agent_) {
        agent_->reportDeath();
        // Otherwise its VM has gone.
        if (debuggee_ == session_.phone(1).debuggee()) debuggee_->listen(nullptr);
    }
    if (connection_) {
        if (!connection_->fault().empty()) say("a caller was taken for no debugger, since " + connection_->fault());
        connection_->finish();
    }
    agent_.reset();
    connection_.reset();
}

}  // namespace softkey::host
