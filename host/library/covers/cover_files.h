#pragma once

#include <optional>
#include <string>

#include "midp/handset/handset.h"

namespace softkey::host {

// What was learnt from running a game unseen for its cover.
struct CoverRun {
    enum class Outcome { Unknown, Works, Fails };

    Outcome outcome = Outcome::Unknown;
    // A clause that says how it fails.
    std::string reason;
    // Of the handset that fits it, if that was found.
    std::optional<midp::ScreenSize> screen;
    std::string maker;
    // As Game::explainHandset gives it.
    std::string handset;

    bool operator==(const CoverRun&) const = default;
};

// The title screens and the runs that took them, by the JARs' hashes. They are a cache.
class CoverFiles {
public:
    explicit CoverFiles(const std::string& cacheFolder) : folder_(cacheFolder + "/covers") {}

    const std::string& folder() const { return folder_; }
    std::string picturePath(const std::string& hash) const { return folder_ + "/" + hash + ".png"; }
    // Nothing if there is none, or it is damaged, or it is a failure in another build of Softkey.
    std::optional<CoverRun> readRun(const std::string& hash) const;
    // Throws FileError.
    void writeRun(const std::string& hash, const CoverRun& run) const;

private:
    std::string runPath(const std::string& hash) const { return folder_ + "/" + hash + ".toml"; }

    std::string folder_;
};

}  // namespace softkey::host
