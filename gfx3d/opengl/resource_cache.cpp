#include "gfx3d/opengl/resource_cache.h"

#include <utility>

namespace softkey::gfx3d {
namespace {

constexpr uint64_t kIdleJobs = 4096;
// More than the 256 MiB that a phone can hold, so that a game cannot have its textures sent again for every frame.
constexpr size_t kBudget = size_t{320} << 20;
constexpr size_t kMaxEntries = 16384;

// Each round gives the clear texels beside coloured ones their colour. Four reach as far as the filter does.
Bitmap withBledColours(Bitmap bitmap) {
    constexpr int kRounds = 4;
    std::vector<uint8_t> isColoured(bitmap.pixels.size());
    std::ranges::transform(bitmap.pixels, isColoured.begin(), [](Pixel texel) { return alphaOf(texel) > 0; });
    for (int round = 0; round < kRounds; ++round) {
        const std::vector<uint8_t> wasColoured = isColoured;
        for (int y = 0; y < bitmap.height; ++y) {
            for (int x = 0; x < bitmap.width; ++x) {
                if (wasColoured[y * bitmap.width + x]) continue;
                for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
                    const Point from = Point{x, y} + step;
                    if (!bitmap.bounds().contains(from) || !wasColoured[from.y * bitmap.width + from.x]) continue;
                    bitmap.at(x, y) = bitmap.at(from.x, from.y) & ~kOpaque;
                    isColoured[y * bitmap.width + x] = true;
                    break;
                }
            }
        }
    }
    return bitmap;
}

}  // namespace

template <class Values>
void ResourceCache::bindBuffer(GLenum target, const Values& values, const auto& share) {
    Entry& entry = entries_[&values];
    entry.lastJob = job_;
    if (entry.content) return glBindBuffer(target, entry.buffer);
    entry.content = share();
    entry.bytes = values.size() * sizeof values[0];
    bytes_ += entry.bytes;
    glGenBuffers(1, &entry.buffer);
    glBindBuffer(target, entry.buffer);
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

void ResourceCache::bind(const Shared<Bitmap>& bitmap, bool needsMipmaps, bool isBled) {
    Entry& entry = entries_[&*bitmap];
    entry.lastJob = job_;
    TextureCopy& copy = isBled ? entry.bled : entry.exact;
    const bool isNew = copy.name == 0;
    if (isNew) glGenTextures(1, &copy.name);
    glBindTexture(GL_TEXTURE_2D, copy.name);
    if (isNew) {
        entry.content = bitmap.share();
        const size_t bytes = bitmap->pixels.size() * sizeof(Color);
        entry.bytes += bytes;
        bytes_ += bytes;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, bitmap->width, bitmap->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     isBled ? withBledColours(*bitmap).pixels.data() : bitmap->pixels.data());
    }
    if (needsMipmaps && !std::exchange(copy.hasMipmaps, true)) glGenerateMipmap(GL_TEXTURE_2D);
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
    // OpenGL ignores the name 0.
    glDeleteBuffers(1, &entry.buffer);
    glDeleteTextures(1, &entry.exact.name);
    glDeleteTextures(1, &entry.bled.name);
    bytes_ -= entry.bytes;
}

}  // namespace softkey::gfx3d
