#include "gfx3d/opengl/resource_cache.h"

#include <utility>

namespace softkey::gfx3d {
namespace {

constexpr uint64_t kIdleJobs = 4096;
// More than the 256 MiB that a phone can hold, so that a game cannot have its textures sent again for every frame.
constexpr size_t kBudget = size_t{320} << 20;
constexpr size_t kMaxEntries = 16384;

}  // namespace

template <class Values>
void ResourceCache::bindBuffer(GLenum target, const Values& values, const auto& share) {
    Entry& entry = entries_[&values];
    entry.lastJob = job_;
    if (entry.content) return glBindBuffer(target, entry.name);
    entry.content = share();
    entry.bytes = values.size() * sizeof values[0];
    bytes_ += entry.bytes;
    glGenBuffers(1, &entry.name);
    glBindBuffer(target, entry.name);
    glBufferData(target, static_cast<GLsizeiptr>(entry.bytes), values.data(), GL_STATIC_DRAW);
}

void ResourceCache::bind(const Attribute& attribute) {
    if (const auto& stored = attribute.stored) {
        bindBuffer(GL_ARRAY_BUFFER, **stored, [&] { return stored->share(); });
    } else {
        bindBuffer(GL_ARRAY_BUFFER, *attribute.computed, [&] { return attribute.computed; });
    }
}

void ResourceCache::bind(const Shared<TriangleIndices>& triangles) {
    bindBuffer(GL_ELEMENT_ARRAY_BUFFER, *triangles, [&] { return triangles.share(); });
}

void ResourceCache::bind(const Shared<Bitmap>& bitmap, bool needsMipmaps) {
    Entry& entry = entries_[&*bitmap];
    entry.lastJob = job_;
    if (!entry.content) glGenTextures(1, &entry.name);
    glBindTexture(GL_TEXTURE_2D, entry.name);
    if (!entry.content) {
        entry.content = bitmap.share();
        entry.isTexture = true;
        entry.bytes = bitmap->pixels.size() * sizeof(Color);
        bytes_ += entry.bytes;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap->width, bitmap->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     bitmap->pixels.data());
    }
    if (needsMipmaps && !std::exchange(entry.hasMipmaps, true)) glGenerateMipmap(GL_TEXTURE_2D);
}

void ResourceCache::endJob() {
    ++job_;
    uint64_t idleJobs = kIdleJobs;
    do {
        std::erase_if(entries_, [&](const auto& each) {
            const Entry& entry = each.second;
            const bool drop = entry.content.use_count() == 1 || job_ - entry.lastJob > idleJobs;
            if (drop) release(entry);
            return drop;
        });
        idleJobs /= 2;
    } while (bytes_ > kBudget || entries_.size() > kMaxEntries);
}

void ResourceCache::clear() {
    for (const auto& [content, entry] : entries_) release(entry);
    entries_.clear();
}

void ResourceCache::release(const Entry& entry) {
    if (entry.isTexture) {
        glDeleteTextures(1, &entry.name);
    } else {
        glDeleteBuffers(1, &entry.name);
    }
    bytes_ -= entry.bytes;
}

}  // namespace softkey::gfx3d
