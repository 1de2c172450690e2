#include "host/library/page/cover_textures.h"

#include <imgui.h>

#include <algorithm>
#include <utility>

#include "base/os/files.h"
#include "host/core/session/pictures.h"
#include "midp/codecs/image_codec.h"

namespace softkey::host {
namespace {

// Empty if it has none that can be read.
Bitmap iconOfGame(const std::string& path) {
    constexpr int kLargestIcon = 1024;
    try {
        const Bytes file = midp::openSuite(path).readIcon().value_or(Bytes{});
        const std::optional<midp::ImageHeader> header = midp::readImageHeader(file);
        if (header && std::max(header->width, header->height) <= kLargestIcon) return midp::decodeImage(file).bitmap;
        return {};
    } catch (const std::exception&) {
        return {};
    }
}

Pixel colourOfGame(const LibraryEntry& entry) {
    const float hue = static_cast<float>(std::hash<std::string>()(entry.build.name) % 360) / 360;
    const ImVec4 colour = ImColor::HSV(hue, entry.problem.empty() ? 0.5F : 0, 0.62F);
    const auto level = [](float share) { return static_cast<uint32_t>(255 * share); };
    return argb(0xFF, level(colour.x), level(colour.y), level(colour.z));
}

}  // namespace

CoverTextures::~CoverTextures() {
    const std::lock_guard lock(mutex_);
    requests_.clear();
}

const CoverTextures::Cover& CoverTextures::get(const LibraryEntry& entry, CoverShape shape) {
    const Key key{entry.hash(), shape.width, shape.height};
    Slot& slot = slots_[key];
    if (std::exchange(slot.lastFrame, frame_) != frame_ && slot.edition != slot.wantedEdition)
        lacking_.push_back(requestFor(key, entry, shape));
    return slot.cover;
}

CoverTextures::Request CoverTextures::requestFor(const Key& key, const LibraryEntry& entry, CoverShape shape) const {
    // An icon is not worth keeping the other covers waiting while a huge JAR is read.
    constexpr uint64_t kLargestForIcon = 16 << 20;
    Request request{key, slots_.at(key).wantedEdition, shape, {}, {}, colourOfGame(entry)};
    if (!entry.problem.empty()) return request;
    const Marks& marks = collection_.marksOf(entry);
    if (marks.lastPlayed > 0 && !marks.keepsTitleScreen)
        request.pictures.push_back(collection_.markFiles().picturePath(entry.hash()));
    request.pictures.push_back(files_.picturePath(entry.hash()));
    if (entry.bytes <= kLargestForIcon) request.gamePath = entry.path;
    return request;
}

void CoverTextures::endFrame() {
    constexpr size_t kMostKept = 200;
    if (slots_.size() > kMostKept)
        std::erase_if(slots_, [this](const auto& each) { return each.second.lastFrame != frame_; });
    ++frame_;
    isLoading_ = !lacking_.empty();
    std::ranges::reverse(lacking_);
    const std::lock_guard lock(mutex_);
    // What has been scrolled past is no longer read.
    const bool wasIdle = std::exchange(requests_, std::exchange(lacking_, {})).empty();
    if (wasIdle && isLoading_) loader_.post([this] { loadRequested(); });
}

void CoverTextures::loadRequested() {
    std::unique_lock lock(mutex_);
    while (!requests_.empty()) {
        const Request request = std::move(requests_.back());
        requests_.pop_back();
        if (!begun_.insert(request.key).second) continue;
        lock.unlock();
        Loaded loaded = load(request);
        lock.lock();
        loaded_.push_back(std::move(loaded));
    }
}

CoverTextures::Loaded CoverTextures::load(const Request& request) {
    for (const std::string& path : request.pictures) {
        try {
            return {request.key, request.edition, pictureCover(loadPicture(path), request.shape), false};
        } catch (const FileError&) {
            continue;
        }
    }
    const Bitmap icon = request.gamePath.empty() ? Bitmap() : iconOfGame(request.gamePath);
    return {request.key, request.edition, iconCover(icon, request.colour, request.shape), icon.pixels.empty()};
}

bool CoverTextures::collect() {
    std::vector<Loaded> loaded;
    {
        const std::lock_guard lock(mutex_);
        loaded.swap(loaded_);
        for (const Loaded& each : loaded) {
            begun_.erase(each.key);
            std::erase_if(requests_, [&each](const Request& request) { return request.key == each.key; });
        }
    }
    for (const Loaded& each : loaded) {
        const auto slot = slots_.find(each.key);
        if (slot == slots_.end()) continue;
        slot->second.cover = {window_.makeTexture(each.picture), each.isPlain, each.picture.width, each.picture.height};
        slot->second.edition = each.edition;
    }
    return !loaded.empty();
}

void CoverTextures::refresh(const std::string& hash) {
    for (auto& [key, slot] : slots_) slot.wantedEdition += std::get<0>(key) == hash;
}

}  // namespace softkey::host
