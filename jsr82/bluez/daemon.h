#pragma once

#include <systemd/sd-bus.h>

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

namespace softkey::bluetooth {

inline constexpr char kAdapterInterface[] = "org.bluez.Adapter1";

// A mirror of bluetoothd's adapters and devices, and a queue of calls to it, over the system's D-Bus. It follows
// bluetoothd through a restart.
class Daemon {
    template <auto kRelease>
    struct Releases {
        void operator()(auto* pointer) const { kRelease(pointer); }
    };

public:
    using MessagePointer = std::unique_ptr<sd_bus_message, Releases<sd_bus_message_unref>>;
    using SlotPointer = std::unique_ptr<sd_bus_slot, Releases<sd_bus_slot_unref>>;
    struct Object {
        bool isAdapter = false;
        std::map<std::string, std::string, std::less<>> texts;
        std::map<std::string, int64_t, std::less<>> numbers;  // booleans too

        std::string text(std::string_view name) const;
        int64_t number(std::string_view name) const;
    };
    using OnError = std::function<void(const std::string& message)>;

    // Waits for the first picture of the objects. Throws SetupError.
    Daemon();
    Daemon(const Daemon&) = delete;
    Daemon& operator=(const Daemon&) = delete;
    ~Daemon();

    bool isRunning() const { return isRunning_; }
    // It grows whenever bluetoothd starts or stops, and so forgets all that it was told.
    int generation() const { return generation_; }

    const std::map<std::string, Object>& objects() const { return objects_; }
    // Takes in replies and changes without waiting. Returns the paths of the devices that were heard on the air.
    std::set<std::string> poll();

    // Calls go one at a time, because bluetoothd answers "busy" to one that overlaps another on the same setting.
    // The arguments are as for sd_bus_message_append.
    template <class... Arguments>
    void call(OnError onError, const std::string& path, const char* interface, const char* method, const char* types,
              Arguments... arguments) {
        Call queued{newCall(path, interface, method), std::move(onError)};
        if (queued.message && sd_bus_message_append(queued.message.get(), types, arguments...) < 0)
            queued.message.reset();
        calls_.push_back(std::move(queued));
    }
    size_t queuedCalls() const { return calls_.size(); }
    void dropUnsentCalls() { calls_.resize(awaitedReply_ ? 1 : 0); }
    // Gives the queued calls five seconds to finish.
    void finishCalls();

    // Has poll() pass the calls to this path to a handler, while the result lasts. Throws SetupError.
    SlotPointer serve(const char* path, sd_bus_message_handler_t handler, void* context);

private:
    struct Call {
        MessagePointer message;
        OnError onError;
    };

    MessagePointer newCall(const std::string& path, const char* interface, const char* method);
    void finishCall(const char* error);
    void changeOwner(bool isRunning);
    void readObjects(sd_bus_message* reply);
    void readSignal(sd_bus_message* signal);
    void readInterfaces(sd_bus_message* message);
    void readProperties(sd_bus_message* message, const std::string& path);

    std::unique_ptr<sd_bus, Releases<sd_bus_close_unref>> bus_;
    std::map<std::string, Object> objects_;
    std::set<std::string> heard_;
    std::deque<Call> calls_;
    SlotPointer awaitedReply_;
    bool isRunning_ = true;
    int generation_ = 0;
};

}  // namespace softkey::bluetooth
