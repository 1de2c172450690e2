#pragma once

#include <filesystem>
#include <optional>

#include "midp/saves/entries.h"

namespace softkey::midp {

// Each reason has its own few copies, so that many of one kind do not push out those of another.
enum class CopyReason { Played, Replaced, Rewound, PutInPlace };

struct GoodCopy {
    std::filesystem::path path;
    int64_t serial = 0;
    CopyReason reason = CopyReason::Played;
    // In seconds since 1970.
    int64_t date = 0;

    // Such as: 2009-11-25 12:00, after playing
    std::string describe() const;
    // Nothing if it has been damaged since.
    std::optional<SavesContents> read() const;
};

// The folder of earlier saves that stands beside a game's file.
class GoodCopies {
public:
    static constexpr int kMostOfEachReason = 5;

    explicit GoodCopies(const std::filesystem::path& savesFile);

    // The newest first.
    std::vector<GoodCopy> list() const;
    // Gives the new copy's path. None is made of saves that hold nothing, or that equal the newest copy. The new one
    // takes the place of `outdated`. Throws SavesError.
    std::optional<std::filesystem::path> keep(const SavesContents& contents, CopyReason reason,
                                              const std::filesystem::path& outdated = {}) const;

private:
    std::filesystem::path folder_;
};

}  // namespace softkey::midp
