#pragma once

#include <exception>
#include <map>
#include <set>

#include "base/bitmap.h"
#include "host/core/session/phone.h"
#include "host/extract/asset_folder.h"
#include "midp/asset_listener.h"

namespace softkey::m3g {
class Mesh;
class Node;
}  // namespace softkey::m3g

namespace softkey::host {

struct EmbeddedFile;

// Finds a game's assets, and puts each in the folder as a file that other programs open.
class AssetCollector {
public:
    explicit AssetCollector(AssetFolder& folder) : folder_(folder) {}

    // The JAR's own files, and those that lie unscrambled in its packs. Gives a line for each that cannot be unpacked.
    std::vector<std::string> takeFiles(const midp::Jar& jar);
    // From now on, takes what the game hands to the APIs. The collector must outlive the phone's run.
    void follow(Phone& phone);
    // A failure to write cannot be thrown through the game, so it waits for this.
    void rethrowFault() const;

private:
    template <class Work>
    void guarded(Work work);
    void takeFile(midp::AssetListener::File kind, ByteView bytes, std::string_view name);
    void takeEmbedded(const EmbeddedFile& file, std::string_view stem, const std::string& source);
    void takePixels(midp::AssetListener::Pixels use, const midp::PixelView& pixels, bool hasAlpha, Time now);
    void takePicture(const Bitmap& picture, std::string_view folder, const std::string& source);
    void takeBranch(m3g::Node& node);
    void takeMesh(m3g::Mesh& mesh);

    AssetFolder& folder_;
    std::exception_ptr fault_;
    // These hold quick hashes, since a game hands over the same things again and again.
    std::set<size_t> knownFiles_;
    std::set<size_t> knownPixels_;
    // When each array of pixels was first drawn.
    std::map<size_t, Time> drawnOnce_;
    int drawnPictures_ = 0;
    int64_t mendedPixels_ = 0;
    std::set<size_t> loadedShapes_;
    std::set<std::pair<size_t, size_t>> builtShapes_;
    std::set<std::tuple<uint32_t, uint32_t, int32_t>> drawnMeshes_;
};

}  // namespace softkey::host
