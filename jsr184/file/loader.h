#pragma once

#include <functional>
#include <string>

#include "jsr184/scene/object.h"

namespace softkey::m3g {

// Gives the data behind an external reference, or nothing if it is absent. The name is a URI or starts with a slash.
using Fetch = std::function<std::optional<Bytes>(const std::string& name)>;

struct LoadedFile {
    // The objects that no other refers to, in the file's order.
    std::vector<Object3D*> roots;
    // All of them, with those of the files that it refers to.
    std::vector<Object3D*> objects;

    // Of the file itself. A picture has no version.
    std::string version;
    std::string author;
    std::map<ObjectType, int> counts;
    std::map<const Object3D*, std::string> externals;
};

bool isUri(std::string_view name);
// The name of what a file called `base` means by `reference`.
std::string resolveName(std::string_view base, std::string_view reference);

// Loads an .m3g file or a picture, told apart by content. `name` is empty for data that has none. Every fault is a
// vm::IoError that names the cause.
LoadedFile load(Heap& heap, ByteView data, const std::string& name, const Fetch& fetch, Work& work);

}  // namespace softkey::m3g
