#include "jsr82/bluez/pairing_agent.h"

#include <fmt/core.h>

#include "base/text.h"

namespace softkey::bluetooth {
namespace {

constexpr char kAgentPath[] = "/softkey/agent";
constexpr char kAgentManager[] = "org.bluez.AgentManager1";

}  // namespace

PairingAgent::PairingAgent(Daemon& daemon, PairingOptions options, Notify alert)
    : daemon_(daemon), options_(std::move(options)), alert_(std::move(alert)) {
    const auto onCall = [](sd_bus_message* call, void* self, sd_bus_error* /*error*/) {
        return static_cast<PairingAgent*>(self)->take(call) ? 1 : 0;
    };
    object_ = daemon_.serve(kAgentPath, onCall, this);
}

PairingAgent::~PairingAgent() {
    withdraw();
}

void PairingAgent::enrol() {
    const auto onError = [alert = alert_](const std::string& message) {
        alert("BlueZ will not pass on its pairing questions: " + message);
    };
    daemon_.call(onError, "/org/bluez", kAgentManager, "RegisterAgent", "os", kAgentPath, "DisplayYesNo");
    // A pairing that a socket or a phone begins is put only to the default agent.
    daemon_.call(onError, "/org/bluez", kAgentManager, "RequestDefaultAgent", "o", kAgentPath);
}

std::string PairingAgent::describe(const std::string& devicePath) const {
    constexpr size_t kLongestDeviceName = 60;
    const auto found = daemon_.objects().find(devicePath);
    if (found == daemon_.objects().end()) return "A device";
    const std::string name = excerpt(found->second.text("Name"), kLongestDeviceName);
    const std::string address = found->second.text("Address");
    return name.empty() ? address : name + " (" + address + ")";
}

bool PairingAgent::isPaired(const std::string& devicePath) const {
    const auto found = daemon_.objects().find(devicePath);
    return found != daemon_.objects().end() && found->second.number("Paired") != 0;
}

bool PairingAgent::take(sd_bus_message* call) {
    using Kind = PairingQuestion::Kind;
    if (sd_bus_message_is_method_call(call, "org.bluez.Agent1", nullptr) <= 0) return false;
    const std::string_view method = sd_bus_message_get_member(call);
    if (method == "Cancel" || method == "Release") {
        if (question_) alert_("The pairing with " + question_->device + " was given up before it had an answer");
        withdraw();
        sd_bus_reply_method_return(call, "");
        return true;
    }
    const char* path = "";
    sd_bus_message_read(call, "o", &path);
    const std::string device = describe(path);
    pairingPath_ = isPaired(path) ? "" : path;
    const char* pin = nullptr;
    uint32_t passkey = 0;
    std::string code;
    if (sd_bus_message_read(call, "u", &passkey) > 0) code = fmt::format("{:06}", passkey);
    if (sd_bus_message_read(call, "s", &pin) > 0) code = pin;

    if (method == "RequestPinCode") {
        ask(call, {Kind::Pin, device});
    } else if (method == "RequestConfirmation" || method == "RequestAuthorization") {
        ask(call, {Kind::Pair, device, code});
    } else if (method == "AuthorizeService") {
        ask(call, {Kind::Service, device});
    } else if (method == "DisplayPasskey" || method == "DisplayPinCode") {
        alert_("To pair, type " + code + " on " + device);
        sd_bus_reply_method_return(call, "");
    } else {
        return false;
    }
    return true;
}

void PairingAgent::ask(sd_bus_message* call, PairingQuestion question) {
    withdraw();
    call_.reset(sd_bus_message_ref(call));
    question_ = std::make_shared<PairingQuestion>(std::move(question));
    if (question_->kind == PairingQuestion::Kind::Pin && !options_.pin.empty()) {
        question_->pin = options_.pin;
        question_->state = PairingQuestion::State::Accepted;
        alert_("Answered " + question_->device + " with the PIN that --pin gave");
    } else if (options_.ask) {
        options_.ask(question_);
    } else {
        // Saying yes unseen would let in anyone who is in range.
        question_->state = PairingQuestion::State::Refused;
        alert_("Refused " + question_->device + ", which wants a yes and not a PIN; pair and trust it beforehand");
    }
}

void PairingAgent::withdraw() {
    if (question_) question_->state = PairingQuestion::State::Withdrawn;
    question_.reset();
    call_.reset();
}

void PairingAgent::poll() {
    if (!daemon_.isRunning()) withdraw();
    if (isPaired(pairingPath_)) alert_("Paired with " + describe(std::exchange(pairingPath_, "")));
    if (!question_ || question_->state == PairingQuestion::State::Open) return;
    int result = -1;
    if (question_->state == PairingQuestion::State::Accepted) {
        result = question_->kind == PairingQuestion::Kind::Pin
                     ? sd_bus_reply_method_return(call_.get(), "s", question_->pin.c_str())
                     : sd_bus_reply_method_return(call_.get(), "");
    }
    if (result < 0) sd_bus_reply_method_errorf(call_.get(), "org.bluez.Error.Rejected", "The player refused");
    withdraw();
}

}  // namespace softkey::bluetooth
