#pragma once

#include "jsr184/scene/object.h"

namespace softkey::m3g {

// A file's objects by index. Index 0 is null, and so is the header's.
struct ObjectTable {
    struct Entry {
        Object3D* object = nullptr;
        bool referenced = false;
    };
    std::vector<Entry> entries{1};
};

// Makes one scene object from its data, through the same checks as the API's.
Object3D& readObject(Heap& heap, ObjectType type, ByteView data, ObjectTable& table, Work& work);

}  // namespace softkey::m3g
