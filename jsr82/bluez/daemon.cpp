#include "jsr82/bluez/daemon.h"

#include <chrono>
#include <system_error>

#include "jsr82/stack/setup.h"

namespace softkey::bluetooth {
namespace {

constexpr char kService[] = "org.bluez";
constexpr char kObjectManager[] = "org.freedesktop.DBus.ObjectManager";
constexpr uint64_t kCallTimeoutMicroseconds = 10'000'000;
constexpr int kMessagesPerPoll = 256;

std::string readText(sd_bus_message* message, char type) {
    const char* text = nullptr;
    return sd_bus_message_read_basic(message, type, static_cast<void*>(&text)) > 0 ? text : "";
}

// Calls `read` inside each entry of the dictionary that comes next.
void forEachEntry(sd_bus_message* message, const std::string& signature, const std::function<void()>& read) {
    if (sd_bus_message_enter_container(message, 'a', ("{" + signature + "}").c_str()) <= 0) return;
    while (sd_bus_message_enter_container(message, 'e', signature.c_str()) > 0) {
        read();
        if (sd_bus_message_exit_container(message) < 0) return;
    }
    sd_bus_message_exit_container(message);
}

template <class Number>
bool readVariant(sd_bus_message* message, const char* type, Number& value) {
    return sd_bus_message_verify_type(message, 'v', type) > 0 && sd_bus_message_read(message, "v", type, &value) > 0;
}

}  // namespace

std::string Daemon::Object::text(std::string_view name) const {
    const auto found = texts.find(name);
    return found == texts.end() ? "" : found->second;
}

int64_t Daemon::Object::number(std::string_view name) const {
    const auto found = numbers.find(name);
    return found == numbers.end() ? 0 : found->second;
}

Daemon::Daemon() {
    sd_bus* bus = nullptr;
    if (const int result = sd_bus_open_system(&bus); result < 0) {
        throw SetupError("there is no system D-Bus (" + std::generic_category().message(-result) + ")");
    }
    bus_.reset(bus);
    const auto onSignal = [](sd_bus_message* signal, void* self, sd_bus_error* /*error*/) {
        static_cast<Daemon*>(self)->readSignal(signal);
        return 0;
    };
    sd_bus_set_method_call_timeout(bus, kCallTimeoutMicroseconds);
    for (const char* rule :
         {"type='signal',sender='org.bluez'",
          "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',arg0='org.bluez'"}) {
        if (const int result = sd_bus_add_match(bus, nullptr, rule, onSignal, this); result < 0)
            throw SetupError("D-Bus will not pass on its signals (" + std::generic_category().message(-result) + ")");
    }

    sd_bus_message* reply = nullptr;
    const int result = sd_bus_call_method(bus, kService, "/", kObjectManager, "GetManagedObjects", nullptr, &reply, "");
    const MessagePointer owner(reply);
    if (result < 0) throw SetupError("bluetoothd does not answer (" + std::generic_category().message(-result) + ")");
    readObjects(reply);
}

Daemon::~Daemon() = default;

void Daemon::finishCalls() {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(5);
    for (poll(); !calls_.empty() && std::chrono::steady_clock::now() < deadline; poll()) {
        if (sd_bus_wait(bus_.get(), 50'000) < 0) break;
    }
    awaitedReply_.reset();
    calls_.clear();
}

Daemon::SlotPointer Daemon::serve(const char* path, sd_bus_message_handler_t handler, void* context) {
    sd_bus_slot* slot = nullptr;
    if (const int result = sd_bus_add_object(bus_.get(), &slot, path, handler, context); result < 0)
        throw SetupError("D-Bus will not take an object (" + std::generic_category().message(-result) + ")");
    return SlotPointer(slot);
}

Daemon::MessagePointer Daemon::newCall(const std::string& path, const char* interface, const char* method) {
    sd_bus_message* message = nullptr;
    sd_bus_message_new_method_call(bus_.get(), &message, kService, path.c_str(), interface, method);
    // A call must not start a bluetoothd that the user has just stopped.
    if (message) sd_bus_message_set_auto_start(message, 0);
    return MessagePointer(message);
}

void Daemon::finishCall(const char* error) {
    awaitedReply_.reset();
    const OnError onError = std::move(calls_.front().onError);
    calls_.pop_front();
    if (error && onError) onError(error);
}

std::set<std::string> Daemon::poll() {
    for (int i = 0; i < kMessagesPerPoll && sd_bus_process(bus_.get(), nullptr) > 0;) ++i;
    if (isRunning_ && sd_bus_is_open(bus_.get()) <= 0) changeOwner(false);
    const auto onReply = [](sd_bus_message* reply, void* self, sd_bus_error* /*error*/) {
        const sd_bus_error* error = sd_bus_message_get_error(reply);
        static_cast<Daemon*>(self)->finishCall(!error ? nullptr : error->message ? error->message : error->name);
        return 0;
    };
    while (!awaitedReply_ && !calls_.empty()) {
        sd_bus_message* message = calls_.front().message.get();
        sd_bus_slot* slot = nullptr;
        if (message) sd_bus_call_async(bus_.get(), &slot, message, onReply, this, 0);
        awaitedReply_.reset(slot);
        if (!awaitedReply_) finishCall("the connection with bluetoothd is broken");
    }
    return std::exchange(heard_, {});
}

void Daemon::changeOwner(bool isRunning) {
    isRunning_ = isRunning;
    ++generation_;
    objects_.clear();
    awaitedReply_.reset();
    calls_.clear();
    if (!isRunning) return;
    const auto onReply = [](sd_bus_message* reply, void* self, sd_bus_error* /*error*/) {
        static_cast<Daemon*>(self)->readObjects(reply);
        return 0;
    };
    const MessagePointer request = newCall("/", kObjectManager, "GetManagedObjects");
    if (request) sd_bus_call_async(bus_.get(), nullptr, request.get(), onReply, this, 0);
}

void Daemon::readObjects(sd_bus_message* reply) {
    forEachEntry(reply, "oa{sa{sv}}", [&] { readInterfaces(reply); });
}

void Daemon::readSignal(sd_bus_message* signal) {
    if (sd_bus_message_is_signal(signal, "org.freedesktop.DBus", "NameOwnerChanged") > 0) {
        sd_bus_message_skip(signal, "ss");
        changeOwner(!readText(signal, 's').empty());
    } else if (sd_bus_message_is_signal(signal, kObjectManager, "InterfacesAdded") > 0) {
        readInterfaces(signal);
    } else if (sd_bus_message_is_signal(signal, "org.freedesktop.DBus.Properties", "PropertiesChanged") > 0) {
        readProperties(signal, sd_bus_message_get_path(signal));
    } else if (sd_bus_message_is_signal(signal, kObjectManager, "InterfacesRemoved") > 0) {
        const std::string path = readText(signal, 'o');
        sd_bus_message_enter_container(signal, 'a', "s");
        for (std::string interface = readText(signal, 's'); !interface.empty(); interface = readText(signal, 's')) {
            if (interface == "org.bluez.Device1" || interface == kAdapterInterface) objects_.erase(path);
        }
    }
}

void Daemon::readInterfaces(sd_bus_message* message) {
    const std::string path = readText(message, 'o');
    forEachEntry(message, "sa{sv}", [&] { readProperties(message, path); });
}

void Daemon::readProperties(sd_bus_message* message, const std::string& path) {
    const std::string interface = readText(message, 's');
    const bool isAdapter = interface == kAdapterInterface;
    if (!isAdapter && interface != "org.bluez.Device1") {
        sd_bus_message_skip(message, "a{sv}");
        return;
    }
    Object& object = objects_[path];
    object.isAdapter = isAdapter;
    forEachEntry(message, "sv", [&] {
        const std::string name = readText(message, 's');
        const char* text = nullptr;
        uint32_t number = 0;
        if (name == "RSSI") heard_.insert(path);
        if (readVariant(message, "s", text)) {
            object.texts[name] = text;
        } else if (readVariant(message, "u", number) || readVariant(message, "b", number)) {
            object.numbers[name] = number;
        } else {
            sd_bus_message_skip(message, "v");
        }
    });
}

}  // namespace softkey::bluetooth
