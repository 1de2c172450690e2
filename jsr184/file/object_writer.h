#pragma once

#include <cstring>
#include <string_view>

#include "jsr184/scene/node.h"

namespace softkey::m3g {

// Writes the format's fundamental types.
struct ByteWriter {
    template <class T>
    void number(T value) {
        bytes.resize(bytes.size() + sizeof value);
        std::memcpy(&bytes[bytes.size() - sizeof value], &value, sizeof value);
    }
    template <class... Values>
    void byte(Values... values) {
        (bytes.push_back(static_cast<uint8_t>(values)), ...);
    }
    template <class... Values>
    void int32(Values... values) {
        (number(static_cast<uint32_t>(values)), ...);
    }
    // The format allows only normal numbers and positive zero.
    template <class... Values>
    void real(Values... values) {
        (number(std::isnormal(static_cast<float>(values)) ? static_cast<float>(values) : 0.0F), ...);
    }
    void raw(ByteView data) { bytes.insert(bytes.end(), data.begin(), data.end()); }
    void byteArray(ByteView data) {
        int32(data.size());
        raw(data);
    }
    void string(std::string_view text) {
        bytes.insert(bytes.end(), text.begin(), text.end());
        byte(0);
    }

    Bytes bytes;
};

// Gives out object indices, writing each object when it is first asked for.
class ObjectIndexer {
public:
    virtual uint32_t indexOf(Object3D* object) = 0;
    // As indexOf, but a node that cannot come first is replaced by a stand-in.
    virtual uint32_t alignmentIndexOf(Node* reference) = 0;
    // The index of the group's stand-in, or 0 if none was needed.
    virtual uint32_t standInOf(const Group& group) = 0;

protected:
    ~ObjectIndexer() = default;
};

Bytes writeObject(Object3D& object, ObjectIndexer& indexer);

}  // namespace softkey::m3g
