#include "host/extract/asset_collector.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/os/files.h"
#include "base/text.h"
#include "host/extract/embedded_files.h"
#include "jsr184/file/loader.h"
#include "jsr184/file/writer.h"
#include "jsr184/scene/mesh.h"
#include "jsr184/scene_listener.h"
#include "midp/codecs/image_codec.h"
#include "midp/graphics/pixel_view.h"
#include "midp/media/formats/clip.h"

namespace softkey::host {
namespace {

using File = midp::AssetListener::File;
using Pixels = midp::AssetListener::Pixels;

constexpr const char* kFromApi = "handed to an API";

template <class Items>
size_t quickHash(const Items& items) {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0])});
}

size_t shapeHash(const m3g::VertexBuffer& vertices) {
    const m3g::VertexArray* const positions = vertices.arrays[m3g::VertexBuffer::kPosition];
    return positions ? quickHash(*positions->values) : 0;
}

std::string_view soundExtension(ByteView bytes) {
    constexpr std::pair<std::string_view, std::string_view> kByContentType[] = {
        {"midi", "mid"},  {"wav", "wav"}, {"amr-wb", "awb"}, {"amr", "amr"},   {"mpeg", "mp3"},    {"mp4", "m4a"},
        {"3gp", "3gp"},   {"aac", "aac"}, {"smaf", "mmf"},   {"mmf", "mmf"},   {"imelody", "imy"}, {"tone-seq", "jts"},
        {"nokia", "ott"}, {"ogg", "ogg"}, {"flac", "flac"},  {"aiff", "aiff"}, {"basic", "au"}};
    try {
        const std::string type = asciiLower(midp::readClip(bytes)->info().contentType);
        for (const auto& [part, extension] : kByContentType) {
            if (type.find(part) != std::string::npos) return extension;
        }
    } catch (const std::runtime_error&) {
        // Another program may know the format.
    }
    return "bin";
}

}  // namespace

std::vector<std::string> AssetCollector::takeFiles(const midp::Jar& jar) {
    std::vector<std::string> faults;
    std::vector<std::string> packs;
    for (const std::string& name : jar.resourcePaths()) {
        if (folder_.isFull()) break;
        if (hasExtension(name, ".class")) continue;
        try {
            const Bytes bytes = jar.readResource(name).value_or(Bytes());
            folder_.addPlain(name, bytes);
            if (!findEmbeddedFiles(bytes).empty()) packs.push_back(name);
        } catch (const ZipError& error) {
            faults.emplace_back(error.what());
        }
    }
    // The packs come last, so that what is also a plain file keeps its own name.
    for (const std::string& name : packs) {
        const Bytes bytes = jar.readResource(name).value_or(Bytes());
        for (const EmbeddedFile& file : findEmbeddedFiles(bytes))
            takeEmbedded(file, name, fmt::format("/{} at byte {}", name, file.bytes.data() - bytes.data()));
    }
    return faults;
}

template <class Work>
void AssetCollector::guarded(Work work) {
    try {
        if (!fault_ && !folder_.isFull()) work();
    } catch (const FileError&) {
        fault_ = std::current_exception();
    }
}

void AssetCollector::rethrowFault() const {
    if (fault_) std::rethrow_exception(fault_);
}

void AssetCollector::follow(Phone& phone) {
    phone.follower<midp::AssetListener>() = {
        .file = [this](File kind, ByteView bytes,
                       std::string_view name) { guarded([&] { takeFile(kind, bytes, name); }); },
        .pixels = [this, vm = phone.inspect()](
                      Pixels use, const midp::PixelView& pixels,
                      bool hasAlpha) { guarded([&] { takePixels(use, pixels, hasAlpha, vm.now()); }); }};
    phone.follower<m3g::SceneListener>() = {
        .loaded =
            [this](const m3g::LoadedFile& file) {
                for (const m3g::Object3D* object : file.objects) {
                    if (const auto* vertices = dynamic_cast<const m3g::VertexBuffer*>(object))
                        loadedShapes_.insert(shapeHash(*vertices));
                }
            },
        .nodeDrawn = [this](m3g::Node& root) { guarded([&] { takeBranch(root); }); },
        .submeshDrawn =
            [this](m3g::VertexBuffer& vertices, const m3g::Submesh& submesh) {
                m3g::Mesh mesh(vertices, {submesh});
                guarded([&] { takeMesh(mesh); });
            }};
}

void AssetCollector::takeFile(File kind, ByteView bytes, std::string_view name) {
    constexpr ptrdiff_t kHeaderRoom = 128;
    constexpr const char* kPictureExtensions[] = {"png", "jpg", "gif", "bmp", "wbmp"};
    if (!knownFiles_.insert(quickHash(bytes)).second) return;
    // A game may hand over a header of its own with the file, or the whole rest of its pack.
    const std::vector<EmbeddedFile> embedded = findEmbeddedFiles(bytes);
    if (!embedded.empty() && embedded.front().bytes.data() - bytes.data() <= (kind == File::Sound ? kHeaderRoom : 0))
        return takeEmbedded(embedded.front(), name, kFromApi);
    if (kind == File::Sound) return folder_.add("sounds", "sound", soundExtension(bytes), bytes, kFromApi);
    const std::string_view start = asText(bytes).substr(0, 2);
    if (kind == File::Model && (start == "MB" || start == "MT"))
        return folder_.add("models", start == "MB" ? "figure" : "actions", start == "MB" ? "mbac" : "mtra", bytes,
                           kFromApi);
    const std::optional<midp::ImageHeader> header = midp::readImageHeader(bytes);
    if (!header) return folder_.add("models", "scene", "m3g", bytes, kFromApi);
    // A PNG that comes here has no end, and other programs would refuse it.
    if (header->format == midp::ImageFormat::Png) return takeEmbedded({"png", bytes, true}, name, kFromApi);
    folder_.add("pictures", fmt::format("{}x{}", header->width, header->height),
                kPictureExtensions[static_cast<int>(header->format)], bytes, kFromApi);
}

void AssetCollector::takeEmbedded(const EmbeddedFile& file, std::string_view stem, const std::string& source) {
    const auto stemOr = [stem](std::string_view usual) { return stem.empty() ? usual : stem; };
    if (file.format == "m3g") return folder_.add("models", stemOr("scene"), "m3g", file.bytes, source);
    if (file.format != "png") {
        const std::string_view extension = file.format == "midi" ? "mid" : file.format == "smaf" ? "mmf" : "wav";
        return folder_.add("sounds", stemOr("sound"), extension, file.bytes, source);
    }
    const std::optional<midp::ImageHeader> header = midp::readImageHeader(file.bytes);
    if (!header) return;
    const std::string size = fmt::format("{}x{}", header->width, header->height);
    if (!file.hasBadChecksum) return folder_.add("pictures", stemOr(size), "png", file.bytes, source);
    // A few bytes can stand for a huge picture, and a pack can hold any number.
    constexpr int64_t kMostPixelsMended = int64_t{1} << 28;
    if ((mendedPixels_ += int64_t{header->width} * header->height) > kMostPixelsMended) return;
    try {
        folder_.add("pictures", stemOr(size), "png", midp::encodePng(midp::decodeImage(file.bytes).bitmap), source);
    } catch (const midp::ImageError&) {
        // It is scrambled after all, and will be taken if the game puts it right.
    }
}

void AssetCollector::takePixels(Pixels use, const midp::PixelView& pixels, bool hasAlpha, Time now) {
    constexpr Coordinate kThinnestSprite = 4;
    constexpr int kMostDrawnPictures = 3000;
    constexpr size_t kMostRemembered = 200'000;
    const bool isDrawn = use == Pixels::Drawn;
    if (pixels.bounds().area() > (isDrawn ? midp::kMaxImagePixels / 16 : midp::kMaxImagePixels)) return;
    if (isDrawn && (std::min(pixels.width, pixels.height) < kThinnestSprite || drawnPictures_ == kMostDrawnPictures))
        return;
    Bitmap picture = pixels.toBitmap();
    for (Pixel& pixel : picture.pixels) pixel |= hasAlpha ? 0 : kOpaque;
    const size_t hash = quickHash(picture.pixels) + picture.width;
    if (knownPixels_.contains(hash)) return;
    // A sprite is drawn again later, while most frames of an effect are not.
    if (drawnOnce_.size() == kMostRemembered) drawnOnce_.clear();
    if (isDrawn && now - drawnOnce_.try_emplace(hash, now).first->second < std::chrono::milliseconds(20)) return;
    knownPixels_.insert(hash);
    if (std::ranges::adjacent_find(picture.pixels, std::ranges::not_equal_to()) == picture.pixels.end()) return;
    drawnPictures_ += isDrawn ? 1 : 0;
    takePicture(picture, isDrawn ? "pictures/drawn" : "pictures",
                isDrawn ? "drawn from an array" : "made from an array");
}

void AssetCollector::takePicture(const Bitmap& picture, std::string_view folder, const std::string& source) {
    folder_.add(folder, fmt::format("{}x{}", picture.width, picture.height), "png", midp::encodePng(picture), source);
}

void AssetCollector::takeBranch(m3g::Node& node) {
    if (m3g::Mesh* mesh = m3g::asMesh(node)) takeMesh(*mesh);
    for (m3g::Node* child : node.children()) takeBranch(*child);
}

// Many games keep their models in a format of their own, and build each mesh through the API.
void AssetCollector::takeMesh(m3g::Mesh& mesh) {
    m3g::VertexBuffer& vertices = *mesh.vertices;
    const m3g::TriangleStripArray& triangles = *mesh.submeshes.front().triangles;
    // A mesh whose vertices the game keeps changing is taken only as it first was.
    const auto key = std::tuple(m3g::Heap::handleOf(vertices), m3g::Heap::handleOf(triangles), vertices.vertexCount());
    if (!drawnMeshes_.insert(key).second || loadedShapes_.contains(shapeHash(vertices))) return;
    if (!builtShapes_.emplace(shapeHash(vertices), quickHash(*triangles.triangles)).second) return;
    // Where it stands in the game is no part of the model.
    m3g::Mesh bare(vertices, mesh.submeshes);
    try {
        const Bytes file = m3g::writeFile({mesh.type() == m3g::ObjectType::Mesh ? &bare : &mesh});
        folder_.add("models", "mesh", "m3g", file, "built through the API");
    } catch (const vm::JavaError&) {
        // The format cannot hold it.
    }
}

}  // namespace softkey::host
