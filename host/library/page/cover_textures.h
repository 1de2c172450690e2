#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "host/library/collection.h"
#include "host/library/covers/cover_pictures.h"
#include "host/window/window.h"

namespace softkey::host {

// The covers that are on the screen or near it. A thread reads them and scales them to the very size that is shown.
class CoverTextures {
public:
    struct Cover {
        // Null until it has been read.
        Texture texture;
        // It is only a colour: the game has neither a picture nor an icon.
        bool isPlain = false;
        // In pixels.
        int width = 0;
        int height = 0;
    };

    CoverTextures(Window& window, const Collection& collection, const std::string& cacheFolder)
        : window_(window), collection_(collection), files_(cacheFolder) {}
    ~CoverTextures();

    // Ask in each frame for all that are wanted, the most urgent first, and then call endFrame.
    const Cover& get(const LibraryEntry& entry, CoverShape shape);
    void endFrame();
    // Takes in those that have been read, and says whether there were any.
    bool collect();
    bool isLoading() const { return isLoading_; }
    // Its picture has changed. The old one is shown until the new one has been read.
    void refresh(const std::string& hash);

private:
    using Key = std::tuple<std::string, int, int>;
    struct Slot {
        Cover cover;
        // Each refresh raises the first, and the second follows when that has been read.
        int wantedEdition = 1;
        int edition = 0;
        uint64_t lastFrame = 0;
    };
    struct Request {
        Key key;
        int edition;
        CoverShape shape;
        // The first of these that can be read is the cover.
        std::vector<std::string> pictures;
        // For its icon. It is empty if there is none to look for.
        std::string gamePath;
        Pixel colour;
    };
    struct Loaded {
        Key key;
        int edition;
        Bitmap picture;
        bool isPlain;
    };

    Request requestFor(const Key& key, const LibraryEntry& entry, CoverShape shape) const;
    static Loaded load(const Request& request);
    void loadRequested();

    Window& window_;
    const Collection& collection_;
    const CoverFiles files_;
    std::map<Key, Slot> slots_;
    uint64_t frame_ = 1;
    std::vector<Request> lacking_;
    bool isLoading_ = false;

    std::mutex mutex_;
    // The most urgent is last.
    std::vector<Request> requests_;
    // Those being read, or waiting to be collected.
    std::set<Key> begun_;
    std::vector<Loaded> loaded_;
    // Last, so that it ends first.
    TaskQueue loader_;
};

}  // namespace softkey::host
