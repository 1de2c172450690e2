#pragma once

#include <epoxy/gl.h>

#include <unordered_map>

#include "gfx3d/commands.h"

namespace softkey::gfx3d {

// The GL buffers and textures that hold copies of arrays and images.
//
// An entry is found by its content's address, and shares ownership of that content. Since content is copied on write,
// a change moves it elsewhere, and so no entry can be stale.
class ResourceCache {
public:
    // Each binds its object: to GL_ARRAY_BUFFER, to GL_ELEMENT_ARRAY_BUFFER, and to the active texture unit.
    void bind(const Attribute& attribute);
    void bind(const Shared<TriangleIndices>& triangles);
    // A bled copy's clear texels take their neighbours' colour, so that a filter gives a cut-out no fringe.
    void bind(const Shared<Bitmap>& bitmap, bool needsMipmaps, bool isBled);

    // Drops what nobody else holds or has long lain unused, and then the oldest while there is still too much.
    void endJob();
    void clear();

private:
    struct TextureCopy {
        GLuint name = 0;
        bool hasMipmaps = false;
    };
    struct Entry {
        std::shared_ptr<const void> content;
        GLuint buffer = 0;
        TextureCopy exact;
        TextureCopy bled;
        size_t bytes = 0;
        uint64_t lastJob = 0;
    };

    template <class Values>
    void bindBuffer(GLenum target, const Values& values, const auto& share);
    void release(const Entry& entry);

    std::unordered_map<const void*, Entry> entries_;
    size_t bytes_ = 0;
    uint64_t job_ = 0;
};

}  // namespace softkey::gfx3d
