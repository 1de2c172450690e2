#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/types.h"

namespace softkey::host {

// The folder that `softkey extract` fills. It holds each content once. Faults are FileErrors.
class AssetFolder {
public:
    explicit AssetFolder(std::string path);

    // A file of the JAR, under its own path where the disk allows that.
    void addPlain(const std::string& name, ByteView bytes);
    // Goes to FOLDER/STEM-HASH.EXTENSION. `source` tells the index where it came from.
    void add(std::string_view folder, std::string_view stem, std::string_view extension, ByteView bytes,
             const std::string& source);

    // Once it is, nothing more is added.
    bool isFull() const;
    void writeIndex() const;
    // Such as "12 files, 80 pictures, 1 sound".
    std::string summary() const;

private:
    struct Entry {
        std::string path;
        std::string source;
        std::string sha256;
        size_t size;
    };

    void write(Entry entry, ByteView bytes);

    std::string path_;
    std::vector<Entry> entries_;
    std::set<std::string> hashes_;
    std::set<std::string> lowerCasePaths_;
    uint64_t bytes_ = 0;
};

}  // namespace softkey::host
