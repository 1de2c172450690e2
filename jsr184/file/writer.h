#pragma once

#include <string>

#include "jsr184/scene/object.h"

namespace softkey::m3g {

struct WriteOptions {
    std::string author;
    bool compress = true;
    // These objects are written as external references, by these names.
    std::map<const Object3D*, std::string> externals;
};

// Writes an .m3g file of these objects and all that they refer to.
//
// The format has no place for the pixels of a mutable image, or for a skeleton's rest pose other than the pose that it
// is in. Nor can it align a node to its ancestor, so the ancestor gains an empty Group to stand for it.
Bytes writeFile(const std::vector<Object3D*>& roots, const WriteOptions& options = {});

}  // namespace softkey::m3g
