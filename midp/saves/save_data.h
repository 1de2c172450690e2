#pragma once

#include <algorithm>

#include "midp/saves/file_tree.h"
#include "midp/saves/stores.h"

namespace softkey::midp {

// All that a game has saved.
struct SaveData {
    Stores stores;
    FileTree files;

    int64_t recordCount() const {
        int64_t count = 0;
        for (const auto& [name, store] : stores.all()) count += std::ssize(store->records);
        return count;
    }
    int64_t fileCount() const {
        return std::ranges::count_if(files.all(), [](const auto& entry) { return !entry.second.isDirectory; });
    }
    bool operator==(const SaveData&) const = default;
};

}  // namespace softkey::midp
