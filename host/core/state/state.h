#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/archive/state_error.h"
#include "base/bitmap.h"
#include "base/types.h"

namespace softkey::vm {
class ClassLibrary;
}

namespace softkey::host {

// What can be told about a state without its games.
struct StateSummary {
    struct Phone {
        // Of the suite. These are a stranger's text.
        std::string name;
        std::string vendor;
        std::string version;
        std::string jarSha256;
        // Counts from 1.
        int midlet = 1;
        std::string handset;
        // The screen at 1x.
        Bitmap picture;
    };

    // The release of Softkey that took it.
    std::string release;
    // By the PC's clock, in milliseconds since 1970. The core leaves it 0, for the front end to fill in.
    int64_t savedAt = 0;
    Time time{0};
    std::vector<Phone> phones;
};

// A whole session, written down. It is a plain value that any thread may hold. Session::saveState makes one.
struct State {
    StateSummary summary;
    // The class library that the phones ran on, and go on running on.
    std::shared_ptr<const vm::ClassLibrary> library;
    Bytes session;
};

enum class StatePacking {
    Compressed,
    // Quicker and larger. A file's header is always so.
    Plain,
};

// The bytes of a state's file, which docs/reference/states.md describes. These three may be called on any thread.
Bytes encodeState(const State& state, StatePacking packing = StatePacking::Compressed);
// These two throw StateError, whose message names the cause as a clause: "it is damaged: ...". Zeros may follow the
// file.
State decodeState(ByteView file);
StateSummary decodeStateSummary(ByteView file);
// Whether the bytes begin as a state's do.
bool looksLikeState(ByteView file);

}  // namespace softkey::host
