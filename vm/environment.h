#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/types.h"

namespace softkey::vm {

enum class LogLevel {
    Trace,          // shown only for the categories that the user asked for
    Info,           // something that the user may want to know, such as an SMS that was not sent
    GameError,      // the game did something wrong
    Unimplemented,  // the game needs something that Softkey lacks
    Error,          // Softkey or the PC failed
};

// All that a VM can see of the world around it.
class Environment {
public:
    virtual ~Environment() = default;

    // A class of the guest program, by a name such as "a/b/C". A damaged entry is a std::exception.
    virtual std::optional<Bytes> readClass(std::string_view name) = 0;
    // A resource of the guest program. The path is from its root, as the guest spelt it.
    virtual std::optional<Bytes> readResource(std::string_view path) = 0;
    // Whether Class.forName should deny this library class, so that a game takes the phone for the chosen handset.
    virtual bool hidesClass(std::string_view /*name*/) { return false; }
    // System.getProperty. "microedition.encoding" also chooses the default encoding.
    virtual std::optional<std::string> property(std::string_view name) = 0;

    // What the guest wrote to System.out or System.err, as UTF-8, in pieces of any size.
    virtual void print(std::string_view text, bool toErrorStream) = 0;
    virtual void log(LogLevel level, std::string_view category, std::string_view message) = 0;
    // Whether Trace messages of this category are wanted.
    virtual bool traces(std::string_view /*category*/) { return false; }
};

}  // namespace softkey::vm
